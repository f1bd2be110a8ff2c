#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/note.hpp"
#include "scene/document.hpp"

// The scene file's JSON: docs/scene-format.md.
namespace skewlab {

struct ReadScene {
  Document document;
  /// For each image or scene that the file names, where it first does: `talk.json:14: entity "logo"`.
  std::map<std::string, std::string> mentions;
  /// What it says and no picture shows.
  NoteList notes;
  /// What is wrong with slides that show other scenes. The rest of the talk is sound.
  std::vector<std::string> faults;
};

/// Finds the document that a slide's `scene` names, to check that slide's `set` against. It throws for one
/// that cannot be opened, or gives null to pass over it.
using SceneFinder = std::function<const Document*(const std::string& name)>;

/// `file` is the name that errors give.
[[nodiscard]] ReadScene read_scene(const Json& root, const std::string& file, const SceneFinder& find_scene);

/// Only what differs from the defaults, in a stable order.
[[nodiscard]] Json write_scene(const Document& document);

}  // namespace skewlab
