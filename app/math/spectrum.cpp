#include "math/spectrum.hpp"

#include <cmath>

namespace skewlab {

EllipseAxes ellipse_axes(const Mat2& m) {
  // |m * (cos t, sin t)|² is a sinusoid in 2t; this is the t of its peak.
  const Degrees twice = heading({glm::dot(m[0], m[0]) - glm::dot(m[1], m[1]), 2 * glm::dot(m[0], m[1])});
  const Vec2 source = direction({twice.value / 2});
  return {m * source, m * perpendicular(source)};
}

Eigenlines eigenlines(const Mat2& m) {
  const double mean = (m[0].x + m[1].y) / 2;
  const Mat2 rest = m - Mat2{mean};
  const double size = glm::length(rest[0]) + glm::length(rest[1]);
  if (size <= 1e-12 * std::abs(mean)) return {.every_direction = true};

  const double discriminant = -glm::determinant(rest);
  const auto line = [&](double root) {
    // By Cayley-Hamilton, the columns of (rest + root) lie on the eigenline of mean + root.
    const Mat2 span = rest + Mat2{root};
    const Vec2 along = glm::normalize(glm::length(span[0]) > glm::length(span[1]) ? span[0] : span[1]);
    return Eigenline{along.x < 0 || (along.x == 0 && along.y > 0) ? -along : along, mean + root};
  };
  if (std::abs(discriminant) <= 1e-12 * size * size) return {{line(0)}};
  if (discriminant < 0) return {};
  return {{line(std::sqrt(discriminant)), line(-std::sqrt(discriminant))}};
}

Degrees nearest_on_ellipse(const Mat2& m, Vec2 point, Degrees hint) {
  constexpr int steps = 360;
  const auto distance = [&](double t) { return glm::distance(m * direction({t}), point); };
  const auto slope = [&](double t) {
    const Vec2 u = direction({t});
    return glm::dot(m * u - point, m * perpendicular(u));
  };
  const double slack = 1e-12 * (glm::length(m[0]) + glm::length(m[1]));
  double best = hint.value;
  for (int i = 0; i < steps; ++i) {
    // Outwards from the hint, on alternate sides.
    const int ring = i / 2;
    double low = hint.value + (i % 2 == 0 ? ring : -ring - 1) * 360.0 / steps;
    double high = low + 360.0 / steps;
    if (slope(low) > 0 || slope(high) < 0) continue;
    for (int round = 0; round < 50; ++round) {
      const double middle = (low + high) / 2;
      (slope(middle) < 0 ? low : high) = middle;
    }
    if (distance(high) < distance(best) - slack) best = high;
  }
  return {best};
}

}  // namespace skewlab
