#pragma once

#include <array>
#include <cmath>
#include <optional>

#include "math/geometry.hpp"

namespace skewlab {

using Mat2 = glm::dmat2;

/// A map of the plane, written [a, b, c, d, e, f]. Column vectors, y down.
///
///   | a  c  e |      x' = a x + c y + e
///   | b  d  f |      y' = b x + d y + f
///   | 0  0  1 |
///
/// In a product the rightmost factor acts first.
struct Affine {
  /// Its columns, (a, b) and (c, d), are where the x and y axes go.
  Mat2 linear{1};
  /// (e, f): where the origin goes.
  Vec2 offset{0};

  [[nodiscard]] static Affine from_cells(const std::array<double, 6>& m) {
    return {{m[0], m[1], m[2], m[3]}, {m[4], m[5]}};
  }
  [[nodiscard]] std::array<double, 6> cells() const {
    return {linear[0].x, linear[0].y, linear[1].x, linear[1].y, offset.x, offset.y};
  }

  bool operator==(const Affine&) const = default;
};

[[nodiscard]] inline Vec2 operator*(const Affine& m, Vec2 point) { return m.linear * point + m.offset; }
[[nodiscard]] inline Affine operator*(const Affine& second, const Affine& first) {
  return {second.linear * first.linear, second * first.offset};
}
/// Where the corners of `box` go.
[[nodiscard]] std::array<Vec2, 4> operator*(const Affine& m, const Rect& box);

[[nodiscard]] inline Affine translation(Vec2 by) { return {Mat2{1}, by}; }
[[nodiscard]] inline Affine scaling(Vec2 by) { return {{by.x, 0, 0, by.y}}; }
[[nodiscard]] Affine rotation(Degrees angle);

/// Skew on both axes at once.
///
///   K = | 1      tan x |      det K = 1 - tan x * tan y
///       | tan y  1     |
///
/// Not skewX(x) * skewY(y), whose determinant is always 1.
/// Empty at 90 + 180n degrees, where the tangent has no value.
[[nodiscard]] std::optional<Affine> skew(Degrees x, Degrees y);

/// The factor by which areas grow; negative for a mirror.
[[nodiscard]] inline double determinant(const Affine& m) { return cross(m.linear[0], m.linear[1]); }

[[nodiscard]] inline double sum_of_squares(const Mat2& m) {
  return glm::dot(m[0], m[0]) + glm::dot(m[1], m[1]);
}

/// Whether `m` flattens the plane: |det| <= 1e-12 (a² + b² + c² + d²).
[[nodiscard]] inline bool is_singular(const Affine& m) {
  return std::abs(determinant(m)) <= 1e-12 * sum_of_squares(m.linear);
}

[[nodiscard]] inline bool is_finite(const Affine& m) {
  return std::isfinite(sum_of_squares(m.linear) + glm::dot(m.offset, m.offset));
}

/// Empty when `m` is singular.
[[nodiscard]] std::optional<Affine> inverse(const Affine& m);

/// The shortest v that brings m * v nearest to `wanted`. It has an answer for a singular `m` too.
[[nodiscard]] Vec2 least_squares(const Mat2& m, Vec2 wanted);

/// Scales `content` evenly to the largest size that fits in `frame`, and centres it there.
[[nodiscard]] Affine fit_inside(const Rect& content, const Rect& frame);

}  // namespace skewlab
