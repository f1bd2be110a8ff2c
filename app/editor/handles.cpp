#include "editor/handles.hpp"

#include "editor/vertices.hpp"
#include "figure/entities.hpp"
#include "figure/kinds/kind.hpp"

namespace skewlab {
namespace {

/// The half-width and half-height vectors of a box, pushed apart until its handles no longer overlap.
Mat2 spread(Mat2 half, double least) {
  const int major = glm::length(half[0]) >= glm::length(half[1]) ? 0 : 1;
  const Vec2 along = unit_or(half[major], {1, 0});
  half[major] = along * std::max(glm::length(half[major]), least);
  const Vec2 normal = perpendicular(along) * (major == 0 ? 1.0 : -1.0);
  const double height = glm::dot(half[1 - major], normal);
  if (std::abs(height) < least) half[1 - major] += normal * ((height < -1e-6 ? -least : least) - height);
  return half;
}

}  // namespace

std::optional<Factor> factor_of(HandleKind kind) {
  constexpr std::array<std::optional<Factor>, 7> edited{Factor::Move, Factor::Rotate, Factor::Scale,
                                                        Factor::Skew, Factor::Anchor, std::nullopt};
  return edited[static_cast<std::size_t>(kind)];
}

std::vector<Handle> lay_out_handles(const Frame& frame, std::size_t index, const Affine& view,
                                    double ui_scale) {
  const Node& node = frame.nodes[index];
  if (!node.world || !node.visible || node.props->progress < 1 || !traits_of(node.props->kind).has_handles)
    return {};
  const Affine matrix = view * *node.world;
  const Rect extent = local_extent(frame, index);
  const Vec2 centre = matrix * extent.centre();
  const Vec2 pivot = matrix * node.pivot();
  Mat2 half = spread(matrix.linear * scaling(extent.size() / 2.0).linear, 22 * ui_scale);

  std::vector<Handle> handles;
  for (const Vec2 vertex : vertices_of(node))
    handles.push_back({HandleKind::Vertex, {handles.size(), 0}, matrix * vertex});
  // The box stands off from what has handles of its own at its corners.
  if (!handles.empty() || (node.in_plane != nullptr && node.props->overlays.has(Overlay::Basis))) {
    for (const int axis : {0, 1}) half[axis] += glm::normalize(half[axis]) * 16.0 * ui_scale;
  }
  const Vec2 up = node.unit().y < 0 ? half[1] : -half[1];
  if (node.size.x > 0 && node.size.y > 0) handles.push_back({HandleKind::Anchor, Vec2{0}, pivot});
  for (const Vec2 corner : Rect{Vec2{-1}, Vec2{1}}.corners())
    handles.push_back({HandleKind::Scale, corner, centre + half * corner});
  for (const Vec2 edge :
       {Vec2{0, -glm::sign(node.unit().y)}, Vec2{1, 0}, Vec2{0, glm::sign(node.unit().y)}, Vec2{-1, 0}})
    handles.push_back({HandleKind::Skew, edge, centre + half * edge});
  handles.push_back(
      {HandleKind::Rotate, Vec2{0}, centre + up + glm::normalize(up) * rotate_handle_reach * ui_scale});
  if (node.props->overlays.has(Overlay::Basis)) {
    for (const int axis : {0, 1}) {
      const Vec2 arrow = matrix.linear[axis] * unit_length(node, extent);
      const Vec2 shown =
          unit_or(arrow, glm::normalize(half[axis])) * std::max(glm::length(arrow), 40 * ui_scale);
      handles.push_back({HandleKind::Basis, Mat2{1}[axis], pivot + shown});
    }
  }
  return handles;
}

std::optional<Handle> handle_at(std::span<const Handle> handles, Vec2 pointer, double ui_scale) {
  std::optional<Handle> best;
  double nearest = 12 * ui_scale;
  for (const Handle& handle : handles) {
    const double distance = glm::distance(handle.at, pointer);
    if (distance >= nearest - 1e-6) continue;
    nearest = distance;
    best = handle;
  }
  return best;
}

std::optional<std::array<Vec2, 4>> screen_outline(const Frame& frame, std::size_t index, const Affine& view) {
  const Node& node = frame.nodes[index];
  const KindPainter& kind = painter_of(node);
  if (!node.world || kind.paint_stage != nullptr || !kind.has_place) return std::nullopt;
  if (kind.bounds != nullptr) return kind.bounds(frame, node, view);
  return view * *node.world * local_extent(frame, index);
}

std::optional<std::size_t> pick(const Frame& frame, const Affine& view, Vec2 pointer, double ui_scale) {
  for (std::size_t i = frame.nodes.size(); i-- > 0;) {
    const Node& node = frame.nodes[i];
    if (!node.world || !node.visible || node.opacity <= 0) continue;
    const KindPainter& kind = painter_of(node);
    if (kind.contains != nullptr && kind.contains(frame, node, {view, pointer, ui_scale})) return i;
  }
  return std::nullopt;
}

}  // namespace skewlab
