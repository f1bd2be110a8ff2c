#pragma once

#include <vector>

#include "math/affine.hpp"

// The directions that a matrix singles out.
namespace skewlab {

/// The semi-axes of the ellipse that the unit circle becomes. They are perpendicular, and their lengths are
/// the singular values.
struct EllipseAxes {
  Vec2 major;
  Vec2 minor;
};
[[nodiscard]] EllipseAxes ellipse_axes(const Mat2& m);

/// A line that the matrix maps onto itself, stretched by `value`.
struct Eigenline {
  Vec2 direction;
  double value = 0;
};
struct Eigenlines {
  /// Two, one (a pure shear) or none (every direction turns). Also none when `every_direction` holds.
  std::vector<Eigenline> lines;
  /// An even scaling keeps every line.
  bool every_direction = false;
};
[[nodiscard]] Eigenlines eigenlines(const Mat2& m);

/// The t, in degrees, at which m * (cos t, sin t) is nearest to `point`. Among equals, the nearest to `hint`.
[[nodiscard]] Degrees nearest_on_ellipse(const Mat2& m, Vec2 point, Degrees hint);

}  // namespace skewlab
