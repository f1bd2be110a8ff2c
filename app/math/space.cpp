#include "math/space.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {

// glm takes its cells column by column.

Mat3 rotation_x(Degrees angle) {
  const Vec2 u = portable_direction(angle);
  return {1, 0, 0, 0, u.x, u.y, 0, -u.y, u.x};
}

Mat3 rotation_y(Degrees angle) {
  const Vec2 u = portable_direction(angle);
  return {u.x, 0, -u.y, 0, 1, 0, u.y, 0, u.x};
}

Mat3 rotation_z(Degrees angle) {
  const Vec2 u = portable_direction(angle);
  return {u.x, u.y, 0, -u.y, u.x, 0, 0, 0, 1};
}

Turns factor_turns(const Mat3& orientation, Degrees z_hint) {
  // The top row is cos y · (cos z, -sin z), then sin y. With cos y at 0, any z will do.
  const Vec2 top{orientation[0].x, -orientation[1].x};
  double z = glm::length(top) > 1e-9 ? heading(top).value : z_hint.value;
  z = std::remainder(nearest_turn(z, z_hint.value, 180), 360);
  const Mat3 rest = orientation * rotation_z({-z});
  return {heading({rest[1].y, rest[1].z}).value, heading({rest[0].x, rest[2].x}).value, z};
}

Mat3 Lens::looking(Degrees orbit, Degrees pitch) {
  return rotation_x({pitch.value - 90}) * rotation_z(orbit);
}

glm::dmat4 Lens::matrix() const {
  glm::dmat4 result{0};
  for (int axis = 0; axis < 3; ++axis) {
    const double w = nearness * attitude[axis].z;
    result[axis] = {to_stage.linear * Vec2(attitude[axis]) + w * to_stage.offset, 0, w};
  }
  result[3] = {to_stage.offset, 0, 1};
  return result;
}

Vec2 Lens::project(Vec3 point) const {
  const Vec3 seen = attitude * point;
  return to_stage * (Vec2(seen) / std::max(1 + nearness * seen.z, 0.01));
}

std::optional<Vec2> Lens::unproject(Vec2 stage, double z) const {
  const Vec2 seen = least_squares(to_stage.linear, stage - to_stage.offset);
  const Mat3 back = glm::transpose(attitude);
  const Vec3 start = back * Vec3{seen, 0};
  const Vec3 along = back * Vec3{seen * nearness, 1};
  if (along.z < 1e-3) return std::nullopt;
  return Vec2(start + along * ((z - start.z) / along.z));
}

}  // namespace skewlab
