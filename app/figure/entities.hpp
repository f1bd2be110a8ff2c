#pragma once

#include "draw/painter.hpp"
#include "scene/frame.hpp"

// What entities themselves look like, without their overlays.
namespace skewlab {

/// Paints one entity under `matrix`, which leads from its own pixels to the stage.
void paint_entity(Painter& painter, const Node& node, const Affine& matrix, double opacity, Theme ink);

/// Paints the entity at `index` and its descendants as if its matrix were `matrix`.
void paint_subtree(Painter& painter, const Frame& frame, std::size_t index, const Affine& matrix,
                   double opacity);

/// Where a label stands on the stage, when its matrix to the stage is `matrix`.
[[nodiscard]] Rect label_box(const Node& node, const Affine& matrix);

/// The entity's rectangle in its own pixels. One with no area takes that of its descendants, or else a square
/// about its anchor.
[[nodiscard]] Rect local_extent(const Frame& frame, std::size_t index);

/// The length, in an entity's own pixels, that the overlays call 1.
[[nodiscard]] double unit_length(const Rect& extent);

}  // namespace skewlab
