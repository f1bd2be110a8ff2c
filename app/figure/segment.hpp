// What an arrow and a line share.
#pragma once

#include <array>
#include <optional>

#include "eval/frame.hpp"

namespace skewlab {

/// Its `from` and its `to`, in its own units: unset, its origin and its size. Empty if one has no answer, or
/// has a fault, which the frame is then told of.
[[nodiscard]] std::optional<std::array<Vec2, 2>> segment_of(Frame& frame, const Node& node);

/// What an endless entity stops at: its plane's range, or else the stage.
struct Confines {
  Rect area;
  /// From the entity's own units to those of the area, and to the stage.
  Affine to_area;
  Affine to_stage;
};
[[nodiscard]] Confines confines_of(const Frame& frame, const Node& node);

/// segment_of() in a space, as a line of two points. It is empty where that would be.
[[nodiscard]] Line3 solid_segment_of(Frame& frame, const Node& node);

}  // namespace skewlab
