#include "editor/vertices.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "base/number.hpp"
#include "math/decompose.hpp"

namespace skewlab {
namespace {

std::string path_text_of(const Contours& contours) {
  std::string text;
  for (const Segment& segment : contours) {
    text.append(text.empty() ? "" : " ").push_back("MLQCZ"[static_cast<std::size_t>(segment.verb)]);
    for (const Vec2 point : segment.used())
      text += " " + format_rounded(point.x, 6) + " " + format_rounded(point.y, 6);
  }
  return text;
}

}  // namespace

std::vector<Vec2> vertices_of(const Node& node) {
  constexpr std::size_t most = 200;
  const ShapeProps& shape = *node.props->shape;
  if (node.props->kind == EntityKind::Arrow) return {node.size, Vec2{0}};
  if (node.props->kind == EntityKind::Ellipse && std::abs(shape.end_angle - shape.start_angle) < 360 &&
      node.size.x * node.size.y > 0)
    return {(1.0 + direction({shape.end_angle})) * node.size / 2.0,
            (1.0 + direction({shape.start_angle})) * node.size / 2.0};
  // The points of path data with links in it are those links' to move.
  if (node.props->kind != EntityKind::PathShape || node.contours->size() > most ||
      shape.d.find('{') != std::string::npos)
    return {};
  std::vector<Vec2> points;
  for (const Segment& segment : *node.contours)
    points.insert(points.end(), segment.used().begin(), segment.used().end());
  return points;
}

Vertex::Vertex(const Node& node, std::size_t index)
    : props_(*node.props),
      size_(node.size),
      contours_(node.contours),
      points_(vertices_of(node)),
      index_(index) {}

Props Vertex::moved_end(Vec2 to) const {
  const Vec2 tail = index_ == 1 ? to : Vec2{0};
  const Vec2 size = index_ == 1 ? size_ - to : to;
  Props props = props_;
  if (size.x != size_.x) props.width = size.x;
  if (size.y != size_.y) props.height = size.y;
  props.pose = pinned(props_.pose, size, Vec2{0}, pose_matrix(props_.pose, size_).value_or(Affine{}) * tail);
  return props;
}

Props Vertex::moved_arc_end(Vec2 to, bool snap) const {
  Props props = props_;
  ShapeProps& shape = props.shape.reach();
  double& angle = index_ == 0 ? shape.end_angle : shape.start_angle;
  // The arc keeps its direction, and stays short of a whole turn.
  const double other = index_ == 0 ? shape.start_angle : shape.end_angle;
  const double wanted =
      nearest_turn(heading(2.0 * to / size_ - 1.0).value, other + std::copysign(180, angle - other), 360);
  angle = snap ? std::round(wanted / 15) * 15 : std::round(wanted * 100) / 100;
  return props;
}

Props Vertex::moved(Vec2 to, bool snap) const {
  if (props_.kind == EntityKind::Arrow) return moved_end(to);
  if (props_.kind == EntityKind::Ellipse) return moved_arc_end(to, snap);
  Props props = props_;
  ShapeProps& shape = props.shape.reach();
  if (shape.d.empty()) {
    shape.points.at(2 * index_) = to.x;
    shape.points.at(2 * index_ + 1) = to.y;
    return props;
  }
  // Points that coincide, as where a curve closes, move together.
  Contours contours = *contours_;
  for (Segment& segment : contours) std::ranges::replace(segment.used(), start(), to);
  shape.d = path_text_of(contours);
  return props;
}

}  // namespace skewlab
