// Rotations of a right-handed space, in their several forms.
#pragma once

#include "math/projective.hpp"

namespace skewlab {

/// About x, y or z, for an `axis` of 0, 1 or 2. It is exact at each quarter turn.
[[nodiscard]] Mat3 axis_turn(int axis, Degrees angle);
/// `axis` must have a length of 1.
[[nodiscard]] Mat3 turn_about(Vec3 axis, Degrees angle);
/// Of x, y, z and w, whose length must be 1.
[[nodiscard]] Mat3 turn_of_quaternion(Vec4 quaternion);

/// Of the rotation that is nearest to `m`: x, y, z, and a w that is not negative.
[[nodiscard]] Vec4 quaternion_of(const Mat3& m);
/// The shorter way round, at an even speed.
[[nodiscard]] Vec4 slerped(Vec4 from, Vec4 to, double t);

struct AxisAngle {
  /// With no turn, it is x.
  Vec3 axis{1, 0, 0};
  /// From 0 to 180.
  Degrees angle;
};
[[nodiscard]] AxisAngle axis_angle_of(Vec4 quaternion);

/// The degrees x, y and z of Rx · Ry · Rz, with y from -90 to 90. Where y is at either end, z is 0.
[[nodiscard]] Vec3 euler_of(const Mat3& rotation);

}  // namespace skewlab
