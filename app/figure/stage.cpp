#include "figure/stage.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "eval/terms.hpp"
#include "figure/entities.hpp"
#include "figure/kind_hooks.hpp"

namespace skewlab {
namespace {

Rect holding(const Rect& box, std::span<const Vec2> points) {
  return points.empty() ? box : joined(box, bounds(points));
}

/// With the ghost, and the circle that the arrows, arcs and ellipse lie in.
Rect with_overlays(Rect box, const Frame& frame, std::size_t index) {
  const Node& node = frame.nodes[index];
  if (!node.world) return box;
  const Rect extent = local_extent(frame, index);
  const Affine matrix = frame.camera * *node.world;
  const Flags overlays = node.props->overlays;
  const double length = unit_length(node, extent) * frame.camera.linear[0].x;
  const double unit = length * node.unit().x;
  const Vec2 origin = matrix * node.pivot();
  const Mat2 basis = node.world->linear * length;
  box = holding(box, matrix * extent);
  if (const auto ghost =
          projection_with(frame, node, own_matrix(untransformed(node.props->pose), node.size, {}));
      ghost && overlays.has(Overlay::Ghost))
    box = holding(box, seen_outline(frame.camera * *ghost, extent));
  if (overlays.has(Overlay::Basis)) box = holding(box, std::array{origin + basis[0], origin + basis[1]});
  if (overlays.has(Overlay::Angles) || overlays.has(Overlay::Ellipse))
    box = holding(box, circle_points(origin, 1.1 * unit));
  if (overlays.has(Overlay::Ellipse) || overlays.has(Overlay::Eigen))
    box = holding(box, ellipse_points({basis, origin}));
  return box;
}

}  // namespace

Rect stage_of(const Frame& frame) {
  Rect box = frame.settings.stage();
  if (!frame.settings.grow) return box;
  for (const Crowd& crowd : frame.crowds) {
    if (const std::optional<Rect> part = box_of(frame, crowd, frame.camera))
      box = holding(box, part->corners());
  }
  for (const Node& node : frame.distinct_nodes()) {
    if (!node.is_seen()) continue;
    if (!node.world) {
      // What passes the eye has no end.
      const Rect reach = frame.settings.stage().grown(2 * glm::length(frame.settings.stage().size()));
      box = holding(box, (frame.camera * *node.projection()).polygon(node.box().corners(), reach));
      continue;
    }
    const auto outline = node.kind->bounds;
    if (node.kind->axes != nullptr)
      box = holding(box, bounds(frame.camera * *node.world * local_extent(frame, &node - frame.nodes.data()))
                             .grown(50)
                             .corners());
    box = holding(box, outline != nullptr ? outline(frame, node, frame.camera)
                                          : frame.camera * *node.world * node.box());
  }
  for (const std::size_t index : frame.explained) box = with_overlays(box, frame, index);

  const auto shows = [&](Overlay overlay) {
    return std::ranges::any_of(
        frame.explained, [&](std::size_t index) { return frame.nodes[index].props->overlays.has(overlay); });
  };
  // Margins are in the units of a 1280 × 720 stage, of which the drawing is to take about 900 × 480.
  const double unit = std::max({0.6, box.size().x / 900, box.size().y / 480});
  if (!frame.explained.empty()) {
    box = Rect::centred(box.centre(), glm::max(box.size(), Vec2{480, 360} * unit));
    box = {
        box.min - Vec2{90, 70} * unit,
        box.max + Vec2{shows(Overlay::Matrix) || shows(Overlay::Matrix3d) || shows(Overlay::Side) ? 330 : 90,
                       shows(Overlay::Factors) ? 220 : 60} *
                      unit};
    if (shows(Overlay::Factors))
      box = Rect::centred(box.centre(), {std::max(box.size().x, 1180 * unit), box.size().y});
  }
  if (!frame.settings.title.empty()) box.min.y -= 100 * unit;
  if (!frame.settings.caption.empty()) box.max.y += 90 * unit;
  constexpr double farthest = 1e12;
  return {glm::max(glm::floor(box.min + 1e-6), -farthest), glm::min(glm::ceil(box.max - 1e-6), farthest)};
}

}  // namespace skewlab
