#include "math/affine.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {

std::array<Vec2, 4> operator*(const Affine& m, const Rect& box) {
  std::array<Vec2, 4> corners = box.corners();
  for (Vec2& corner : corners) corner = m * corner;
  return corners;
}

Affine rotation(Degrees angle) {
  const Vec2 x_axis = direction(angle);
  return {{x_axis, perpendicular(x_axis)}};
}

std::optional<Affine> skew(Degrees x, Degrees y) {
  const std::optional<double> tan_x = tangent(x);
  const std::optional<double> tan_y = tangent(y);
  if (!tan_x || !tan_y) return std::nullopt;
  return Affine{{1, *tan_y, *tan_x, 1}};
}

std::optional<Affine> inverse(const Affine& m) {
  if (is_singular(m)) return std::nullopt;
  const Mat2 linear = glm::inverse(m.linear);
  const Affine result{linear, -(linear * m.offset)};
  return is_finite(result) ? std::optional(result) : std::nullopt;
}

Vec2 least_squares(const Mat2& m, Vec2 wanted) {
  if (const std::optional<Affine> back = inverse(Affine{m})) return *back * wanted;
  // The pseudo-inverse of a matrix of rank 1 is its transpose over its sum of squares.
  const double size = sum_of_squares(m);
  return size > 1e-200 ? glm::transpose(m) * wanted / size : Vec2{0};
}

Affine fit_inside(const Rect& content, const Rect& frame) {
  const Vec2 ratio = frame.size() / content.size();
  const double scale = std::min(ratio.x, ratio.y);
  return {Mat2{scale}, frame.centre() - scale * content.centre()};
}

}  // namespace skewlab
