#pragma once

#include "figure/sheet.hpp"

// The drawings that explain an entity's matrix.
namespace skewlab {

/// Those that lie under every entity: `grid` and `ghost`.
void paint_overlays_under(Sheet& sheet, const Frame& frame, std::size_t index);

/// The rest, apart from `factors`; and, for a singular or undefined matrix, a sentence that says so.
void paint_overlays_over(Sheet& sheet, const Frame& frame, std::size_t index);

/// The entity and its descendants, faint and in a dashed outline, as they would be with `pose`.
/// `view` leads from the world to the painter's units. Returns the outline, unless there is no such matrix.
std::optional<std::array<Vec2, 4>> paint_ghost(Painter& painter, const Frame& frame, std::size_t index,
                                               const Pose& pose, const Affine& view, const Pen& pen);

}  // namespace skewlab
