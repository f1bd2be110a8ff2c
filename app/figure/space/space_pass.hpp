// Drawing a space, with all that stands in it.
#pragma once

#include <functional>
#include <optional>

#include "draw/solids.hpp"
#include "figure/kind_hooks.hpp"

namespace skewlab {

/// `paint_plane` paints a plane or a space that stands in it, with its descendants, as it would outside one.
void paint_space(Sheet& sheet, const Node& space, const std::function<void(const Node&)>& paint_plane);

/// What a camera sees of its space. `to_stage` leads from the square of -1 to 1, whose y points up.
void paint_camera_view(Sheet& sheet, const Node& camera, const Projection& to_stage, double opacity);

/// Adds one entity, where `solids` is placed. It is not told of its descendants.
void add_entity(Solids& solids, const Painter& model, const ShownNode& shown, Sheet* sheet);

/// A space's own axes, or a solid entity in one, by itself. `view` leads from the world to the units wanted.
[[nodiscard]] std::optional<Solids> solid_alone(const Frame& frame, const Node& node, const Affine& view);

/// The space that it is in.
[[nodiscard]] inline SpaceAxes axes_round(const Frame& frame, const Node& node) {
  const Node& space = frame.nodes[node.in_plane->plane];
  return space.kind->space_axes(*space.props);
}

/// Its stroke, or with no `stroke`, its colour.
[[nodiscard]] SolidPen solid_pen(const ShownNode& shown);
/// Kind::paint_solid for a kind that is only Spatial::lines.
void paint_solid_lines(Solids& solids, const ShownNode& shown, Sheet* sheet);
/// What is left of lines in its own units within its space's range.
[[nodiscard]] std::vector<Line3> within_range(const Frame& frame, const Node& node,
                                              std::span<const Line3> lines);

}  // namespace skewlab
