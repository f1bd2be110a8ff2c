#include "figure/segment.hpp"

#include "eval/live_values.hpp"

namespace skewlab {

std::optional<std::array<Vec2, 2>> segment_of(Frame& frame, const Node& node) {
  std::optional<std::array<Vec2, 2>> ends({Vec2{0}, node.size});
  const Node& original = original_of(frame, node);
  for (const std::size_t end : {0, 1}) {
    const EntityProperty& row = entity_property(end == 0 ? "from" : "to");
    try {
      const std::optional<std::vector<Vec2>> points =
          live_points(frame, node, row, &original, original.projection());
      if (!points) ends.reset();
      if (ends && !points->empty()) ends->at(end) = points->front();
    } catch (const Error& error) {
      add_fault(frame, node, row, error.what());
      ends.reset();
    }
  }
  return ends;
}

Line3 solid_segment_of(Frame& frame, const Node& node) {
  const std::optional<Vec3> from = live_point3d(frame, node, entity_property("from"), Vec3{0});
  const std::optional<Vec3> to =
      live_point3d(frame, node, entity_property("to"), {node.size, node.props->space->depth.value_or(0)});
  return from && to ? Line3{*from, *to} : Line3();
}

Confines confines_of(const Frame& frame, const Node& node) {
  const Affine to_stage = frame.camera * node.world_near({}).value_or(scaling(node.unit()));
  if (node.in_plane == nullptr) return {frame.settings.stage(), to_stage, to_stage};
  const Node& plane = frame.nodes[node.in_plane->plane];
  return {plane.kind->axes(*plane.props).range, node.in_plane->matrix.value_or(Affine{}), to_stage};
}

}  // namespace skewlab
