#include "menko/footprint.hpp"

#include <algorithm>

namespace skewlab::menko {
namespace {

constexpr double touching = 1e-6;

std::array<Vec2, 4> corners(const Footprint& footprint) {
  std::array<Vec2, 4> points = Rect{-footprint.half, footprint.half}.grown(-touching).corners();
  for (Vec2& point : points) point = footprint.axes.to_global(point);
  return points;
}

}  // namespace

bool Footprint::contains(Vec2 point) const { return distance_to(point) == 0; }

double Footprint::distance_to(Vec2 point) const {
  if (shape == Shape::Round) return std::max(0.0, glm::distance(point, axes.origin) - half.x);
  const Vec2 local = axes.to_local(point);
  return glm::distance(local, glm::clamp(local, -half, half));
}

bool overlap_exactly(const Footprint& a, const Footprint& b) {
  if (a.shape == Shape::Round) return b.distance_to(a.axes.origin) < a.half.x - touching;
  if (b.shape == Shape::Round) return a.distance_to(b.axes.origin) < b.half.x - touching;
  if (a.contains(b.axes.origin) || b.contains(a.axes.origin)) return true;
  const std::array<Vec2, 4> first = corners(a);
  const std::array<Vec2, 4> second = corners(b);
  for (std::size_t i = 0; i < 4; ++i) {
    if (a.contains(second[i]) || b.contains(first[i])) return true;
    for (std::size_t j = 0; j < 4; ++j) {
      if (segment_crossing(first[i], first[(i + 1) % 4], second[j], second[(j + 1) % 4])) return true;
    }
  }
  return false;
}

}  // namespace skewlab::menko
