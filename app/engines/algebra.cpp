#include "engines/algebra.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/error.hpp"

namespace skewlab::engines {

double slope(double degrees) {
  if (const std::optional<double> value = tangent({degrees})) return *value;
  throw Error("a skew of 90° has no matrix.");
}

Mat2 unturned(const Placed& own, double degrees) {
  Mat2 n = rotation({-degrees}).linear * own.matrix.linear;
  for (const int column : {0, 1}) {
    for (const int row : {0, 1})
      n[column][row] = std::abs(n[column][row]) < 1e-13 * glm::length(n[column]) ? 0 : n[column][row];
  }
  return n;
}

Swung as_swing(const Mat2& n) {
  const Vec2 scale{std::copysign(glm::length(n[0]), n[0].x + 0.0),
                   std::copysign(glm::length(n[1]), n[1].y + 0.0)};
  return {scale, scale.x == 0 ? 0 : heading(n[0] / scale.x).value,
          scale.y == 0 ? 0 : heading(-perpendicular(n[1]) / scale.y).value};
}

Pose as_two_shears(const Mat2& n) {
  const double scale_x = n[0].x - n[1].x * ratio(n[0].y, n[1].y);
  return {.scale = {scale_x, n[1].y}, .skew = {lean(n[1].x, scale_x), lean(n[0].y, n[1].y)}};
}

void land(const Placed& own, const char* pivot, Values& out) {
  out.set_pair(pivot, pivot_or_zero(own));
  out.set_pair("", own.matrix * pivot_or_zero(own));
}

void type_plainly(const Pose& pose, const char* angle, const char* skew, Values& out) {
  out.set(angle, pose.angle);
  out.set_pair("scale", pose.scale);
  if (skew != nullptr) out.set_pair(skew, pose.skew);
}

}  // namespace skewlab::engines
