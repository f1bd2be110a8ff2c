#pragma once

#include "engines/engine.hpp"

// The pieces that engines build their matrices from, and take them apart into.

namespace skewlab::engines {

/// K(u, v): edges slide, and grow longer.
[[nodiscard]] inline Affine shear(double u, double v) { return {{1, v, u, 1}}; }
/// W(p, q): the x axis turns by p and the y axis by q, and edges keep their length.
[[nodiscard]] inline Affine swing(Degrees p, Degrees q) {
  return {{direction(p), perpendicular(direction(q))}};
}

/// The tangent. Throws at 90°.
[[nodiscard]] double slope(double degrees);
[[nodiscard]] inline double ratio(double rise, double run) { return run == 0 ? 0 : rise / run; }
[[nodiscard]] inline double lean(double rise, double run) { return heading({1, ratio(rise, run)}).value; }
[[nodiscard]] inline double radians(double degrees) { return to_radians({degrees}); }
[[nodiscard]] inline Vec2 size_of(const Values& v) { return {v["width"], v["height"]}; }
[[nodiscard]] inline Vec2 fraction(Vec2 point, Vec2 size) {
  return {ratio(point.x, size.x), ratio(point.y, size.y)};
}
[[nodiscard]] inline Vec2 pivot_or_zero(const Placed& own) { return own.pivot.value_or(Vec2{0}); }

/// What is left of the matrix after the rotation, with rounding noise taken for zero.
[[nodiscard]] Mat2 unturned(const Placed& own, double degrees);

struct Swung {
  Vec2 scale;
  /// Degrees.
  double p, q;
};

/// n = W(p, q)·S.
[[nodiscard]] Swung as_swing(const Mat2& n);
/// n = S·K(tan x, 0)·K(0, tan y), as a pose's scale and skew.
[[nodiscard]] Pose as_two_shears(const Mat2& n);

/// For the engines whose pivot lands on x, y.
void land(const Placed& own, const char* pivot, Values& out);
/// Sets the properties of these names, and the scales, to the pose's numbers as they are. `skew` may be null.
void type_plainly(const Pose& pose, const char* angle, const char* skew, Values& out);

}  // namespace skewlab::engines
