#pragma once

#include <map>

#include "scene/document.hpp"

// The scene file's JSON: docs/scene-format.md.
namespace skewlab {

struct ReadScene {
  Document document;
  /// For each image or scene that the file names, where it first does: `talk.json:14: entity "logo"`.
  std::map<std::string, std::string> mentions;
};

/// Finds the document that a slide's `scene` names, to check that slide's `set` against.
using SceneFinder = std::function<const Document&(const std::string& name)>;

/// `file` is the name that errors give.
[[nodiscard]] ReadScene read_scene(const Json& root, const std::string& file, const SceneFinder& find_scene);

/// Only what differs from the defaults, in a stable order.
[[nodiscard]] Json write_scene(const Document& document);

}  // namespace skewlab
