#include "figure/entities.hpp"

#include "figure/kind_hooks.hpp"
#include "figure/lattice.hpp"

namespace skewlab {
namespace {

/// Calls `visit(node, matrix from the node's pixels to those of the entity at index)` for each descendant
/// shown. A crowd goes first to `visit_crowd(crowd, matrix from its units)`, which returns whether that will
/// do.
template <typename Visit, typename VisitCrowd>
void for_each_descendant(const Frame& frame, std::size_t index, Visit visit, VisitCrowd visit_crowd) {
  // Each ancestor's end, and the matrix from its children's units.
  std::vector<std::pair<std::size_t, Affine>> open{
      {frame.nodes[index].end, frame.nodes[index].from_children()}};
  for (std::size_t i = index + 1; i < open.front().first;) {
    while (i >= open.back().first) open.pop_back();
    const Crowd* crowd = frame.crowd_of(i);
    if (crowd != nullptr && crowd->first == i && visit_crowd(*crowd, open.back().second)) {
      i = crowd->end;
      continue;
    }
    const Node& node = frame.nodes[i];
    if (!node.local || node.is_in_space()) {
      i = node.end;
      continue;
    }
    const Affine matrix = open.back().second * *node.local;
    if (node.visible && is_finite(matrix)) visit(node, matrix);
    open.emplace_back(node.end, matrix * node.from_children());
    ++i;
  }
}

}  // namespace

ProjectionScope::ProjectionScope(Painter& painter, const Frame& frame, const Node& node,
                                 const Projection& seen, double opacity) {
  if (painter.bend() && node.kind->stays_affine) {
    const std::optional<Affine> near = seen.tangent(node.box().centre());
    const std::optional<Affine> bent =
        near ? painter.bend().tangent(*near * node.box().centre()) : std::nullopt;
    if (bent) shown.emplace(ShownNode{frame, node, *bent * *near, opacity});
    warp_.emplace(painter);
    return;
  }
  if (seen.is_affine() || node.kind->stays_affine) {
    if (const std::optional<Affine> near = seen.tangent(seen.is_affine() ? Vec2{0} : node.box().centre()))
      shown.emplace(ShownNode{frame, node, *near, opacity});
    return;
  }
  // It is painted as if it faced the viewer, in its own pixels.
  shown.emplace(ShownNode{frame, node, scaling(node.unit()), opacity});
  warp_.emplace(painter, seen * scaling(1.0 / node.unit()));
}

std::vector<Vec2> seen_outline(const Projection& seen, const Rect& box) {
  if (!seen.is_affine()) return seen.polygon(box.corners(), Rect{}.grown(1e5));
  const std::array<Vec2, 4> corners = seen.tangent({}).value() * box;
  return {corners.begin(), corners.end()};
}

std::optional<Projection> projection_with(const Frame& frame, const Node& node,
                                          const std::optional<Mat4>& local) {
  const std::optional<Mat4> outer = frame.outer3d(node);
  if (!outer || !local) return std::nullopt;
  const std::optional<Affine> flat = flattened(*outer * *local);
  return flat ? Projection(*flat) : Projection(*outer * *local);
}

std::vector<Vec2> paint_ghost(Painter& painter, const Frame& frame, std::size_t index,
                              const std::optional<Mat4>& local, const Affine& view, const Pen& pen) {
  const std::optional<Projection> world = projection_with(frame, frame.nodes[index], local);
  if (!world) return {};
  const Projection matrix = view * *world;

  const auto paint = [&](const Node& node, const Affine& relative) {
    const Kind& kind = *node.kind;
    // A thin thing needs more ink than a wide one to be seen.
    const bool is_thin =
        kind.sizing == Sizing::Vector || kind.is_marker || (node.contours && !node.props->color);
    if (kind.paint == nullptr || !kind.in_ghosts) return;
    const ProjectionScope projected(painter, frame, node, matrix * relative,
                                    (is_thin ? 0.36 : 0.16) * node.opacity);
    if (projected.shown) kind.paint(painter, *projected.shown);
  };
  paint(frame.nodes[index], Affine{});
  for_each_descendant(frame, index, paint, [&](const Crowd& crowd, const Affine& relative) {
    const std::optional<CrowdPlace> place = place_of(frame, crowd);
    if (!place || !matrix.is_affine()) return false;
    painter.sprites({crowd.sprites.block(), matrix.tangent({}).value() * relative, 0.16 * place->opacity});
    return true;
  });
  std::vector<Vec2> outline = seen_outline(matrix, local_extent(frame, index));
  if (frame.nodes[index].kind->sizing != Sizing::Vector) painter.outline(outline, pen);
  return outline;
}

Rect local_extent(const Frame& frame, std::size_t index) {
  const Node& node = frame.nodes[index];
  if (node.kind->axes != nullptr) return bounds(node.from_children() * node.kind->axes(*node.props).range);
  const Rect own = node.box();
  if (own.size().x > 0 && own.size().y > 0) return own;
  if (node.in_plane != nullptr && own.size() == Vec2{0}) return {Vec2{0}, Vec2{1}};
  std::vector<Vec2> corners;
  for_each_descendant(
      frame, index,
      [&](const Node& descendant, const Affine& relative) {
        if (descendant.box().size() == Vec2{0}) return;
        for (const Vec2 corner : relative* descendant.box()) corners.push_back(corner);
      },
      [&](const Crowd& crowd, const Affine& relative) {
        const bool is_visible = frame.nodes[crowd.model.value_or(*crowd.parent)].visible;
        if (const std::optional<Rect> box =
                is_visible ? crowd.sprites.block()->box_under(relative) : std::nullopt)
          corners.insert(corners.end(), {box->min, box->max});
        return true;
      });
  const Rect around = corners.empty() ? node.box() : bounds(corners);
  const Vec2 size = around.size();
  const Vec2 side = (size == Vec2{0} ? 160.0 : 40.0) / glm::abs(node.unit());
  return Rect::centred(around.centre(), {size.x > 0 ? size.x : side.x, size.y > 0 ? size.y : side.y});
}

double unit_length(const Node& node, const Rect& extent) {
  if (const std::optional<double>& chosen = node.props->overlay_options->basis_length) return *chosen;
  if (node.kind->axes != nullptr) return node.from_children().linear[0].x;
  if (node.in_plane != nullptr) return 1;
  const Vec2 size = extent.size();
  return 0.75 * std::max(std::min(size.x, size.y), std::max(size.x, size.y) / 2);
}

}  // namespace skewlab
