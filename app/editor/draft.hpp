#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/frame.hpp"
#include "scene/history.hpp"

namespace skewlab {

/// What a change asks of playback.
enum class Cue : std::uint8_t { None, Play, Pause, Restart };

struct Edited {
  Snapshot state;
  Cue cue = Cue::None;
};

/// A copy of the state that one action works on, so that a refusal halfway leaves nothing changed.
class Draft {
 public:
  /// `frame` is what `state` shows.
  Draft(const Snapshot& state, const Frame& frame);

  [[nodiscard]] Edited finish();

  /// Copied when it is first asked for.
  [[nodiscard]] Document& document();
  /// The same, for a change to its entities: throws if the slide shows another scene's.
  [[nodiscard]] Document& own_tree();
  [[nodiscard]] bool shows_other_scene(std::optional<std::size_t> slide) const;
  /// Throws if no slide is shown.
  [[nodiscard]] std::vector<Slide>::iterator shown_slide();
  /// Throws if there is no such entity.
  [[nodiscard]] std::size_t index_of(const std::string& id);
  /// Forgets what --set gave for this property.
  void drop_override(const std::string& id, const PropertyInfo& property);

  const Frame& shown;
  Snapshot next;
  Cue cue = Cue::None;

 private:
  std::optional<Document> document_;
};

/// Throws if there is no such entity.
[[nodiscard]] const Node& node_of(const Frame& frame, const std::string& id);

/// Refuses whatever the scene file could not hold.
[[nodiscard]] inline Value checked(const PropertyInfo& property, const Value& value) {
  return read_value(property, write_value(property, value));
}

}  // namespace skewlab
