#pragma once

#include "draw/painter.hpp"
#include "scene/frame.hpp"

// An entity together with its descendants.
namespace skewlab {

/// The entity and its descendants, faint and in a dashed outline, as they would be with `pose`.
/// `view` leads from the world to the painter's units. Returns the outline, unless there is no such matrix.
std::optional<std::array<Vec2, 4>> paint_ghost(Painter& painter, const Frame& frame, std::size_t index,
                                               const Pose& pose, const Affine& view, const Pen& pen);

/// The entity's rectangle in its own units. One with no area takes the unit square if it is in a plane, else
/// the box round its descendants, or else a square about its anchor.
[[nodiscard]] Rect local_extent(const Frame& frame, std::size_t index);

/// The length, in an entity's own units, that the overlays call 1.
[[nodiscard]] double unit_length(const Node& node, const Rect& extent);

}  // namespace skewlab
