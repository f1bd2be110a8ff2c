#pragma once

#include "menko/setup.hpp"

namespace skewlab::menko {

/// What a card covers, seen from above: a circle, or a rectangle in its own axes.
struct Footprint {
  Shape shape = Shape::Round;
  LocalAxes axes;
  Vec2 half{0};
  /// The radius of a circle that holds it.
  double reach = 0;

  [[nodiscard]] bool contains(Vec2 point) const;
  /// From `point` to the nearest point of it: 0 inside.
  [[nodiscard]] double distance_to(Vec2 point) const;
};

[[nodiscard]] bool overlap_exactly(const Footprint& a, const Footprint& b);

/// Touching does not count.
[[nodiscard]] inline bool overlap(const Footprint& a, const Footprint& b) {
  const Vec2 apart = a.axes.origin - b.axes.origin;
  return glm::dot(apart, apart) < (a.reach + b.reach) * (a.reach + b.reach) && overlap_exactly(a, b);
}

/// A card is in the ring for as long as any of it is.
[[nodiscard]] inline bool in_ring(const Footprint& footprint, double radius) {
  return footprint.distance_to(Vec2{0}) <= radius;
}

}  // namespace skewlab::menko
