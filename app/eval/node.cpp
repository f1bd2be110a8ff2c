#include "eval/node.hpp"

namespace skewlab {
namespace {

std::optional<Mat4> lifted(const std::optional<Affine>& m) {
  return m ? std::optional(in_space(*m)) : std::nullopt;
}

}  // namespace

Rect Node::box() const {
  if (size == Vec2{0} && contours) return bounds(*contours);
  return {glm::min(size, 0.0), glm::max(size, 0.0)};
}

std::optional<Mat4> Node::local3d() const { return space != nullptr ? space->local : lifted(local); }
std::optional<Mat4> Node::world3d() const { return space != nullptr ? space->world : lifted(world); }
std::optional<Mat4> Node::reported_matrix3d() const {
  return space != nullptr ? space->reported : lifted(reported_matrix());
}

std::optional<Projection> Node::projection() const {
  if (world) return Projection(*world);
  if (space == nullptr || !space->world) return std::nullopt;
  Projection seen(*space->world);
  for (const Vec4 front : space->fronts) seen.fronts.emplace_back(front.x, front.y, front.w);
  return seen;
}

std::optional<Affine> Node::world_near(Vec2 point) const {
  if (world || space == nullptr || !space->world) return world;
  return projection()->tangent(point);
}

Affine Node::content() const { return content_matrix(size, unit()); }

Affine Node::from_children() const {
  return kind->axes != nullptr ? scaling(kind->axes(*props).unit / unit()) : Affine{};
}

}  // namespace skewlab
