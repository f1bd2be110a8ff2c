#include "math/turns.hpp"

#include <cmath>
#include <glm/gtc/quaternion.hpp>

#include "math/svd.hpp"

namespace skewlab {
namespace {

glm::dquat as_quat(Vec4 q) { return {q.w, q.x, q.y, q.z}; }
Vec4 from_quat(const glm::dquat& q) { return {q.x, q.y, q.z, q.w}; }

}  // namespace

Mat3 axis_turn(int axis, Degrees angle) {
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  Mat3 turn{1};
  turn[u][u] = turn[v][v] = cosine(angle);
  turn[u][v] = sine(angle);
  turn[v][u] = 0 - sine(angle);
  return turn;
}

Mat3 turn_about(Vec3 axis, Degrees angle) {
  const Mat3 across{0, axis.z, -axis.y, -axis.z, 0, axis.x, axis.y, -axis.x, 0};
  return Mat3{cosine(angle)} + across * sine(angle) + glm::outerProduct(axis, axis) * (1 - cosine(angle));
}

Mat3 turn_of_quaternion(Vec4 quaternion) { return glm::mat3_cast(as_quat(quaternion)); }

Vec4 quaternion_of(const Mat3& m) {
  Svd parts = svd_of(m, 3);
  // A mirror is taken out along the axis that is stretched least.
  if (glm::determinant(parts.u) < 0) parts.u[2] *= -1;
  const Vec4 q = from_quat(glm::quat_cast(parts.u * glm::transpose(parts.v)));
  return (q.w < 0 ? -q : q) + 0.0;
}

Vec4 slerped(Vec4 from, Vec4 to, double t) {
  return glm::normalize(from_quat(glm::slerp(as_quat(from), as_quat(to), t)));
}

AxisAngle axis_angle_of(Vec4 quaternion) {
  const double length = glm::length(Vec3(quaternion));
  if (length < 1e-12) return {};
  return {Vec3(quaternion) / length, {2 * heading({quaternion.w, length}).value}};
}

Vec3 euler_of(const Mat3& rotation) {
  // The top row is cos y · (cos z, -sin z), then sin y.
  const Vec2 top{rotation[0].x, -rotation[1].x};
  const Degrees z = glm::length(top) > 1e-9 ? heading(top) : Degrees{0};
  const Mat3 rest = rotation * axis_turn(2, {-z.value});
  return Vec3{heading({rest[1].y, rest[1].z}).value, heading({rest[0].x, rest[2].x}).value, z.value} + 0.0;
}

}  // namespace skewlab
