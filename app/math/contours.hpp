#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "math/affine.hpp"

namespace skewlab {

struct Segment {
  enum class Verb : std::uint8_t { Move, Line, Quad, Cubic, Close };

  Verb verb = Verb::Move;
  /// Any control points, then the end.
  std::array<Vec2, 3> points{};

  [[nodiscard]] std::size_t count() const {
    return std::array<std::size_t, 5>{1, 1, 2, 3, 0}.at(static_cast<std::size_t>(verb));
  }
  [[nodiscard]] std::span<const Vec2> used() const { return std::span(points).first(count()); }
  [[nodiscard]] std::span<Vec2> used() { return std::span(points).first(count()); }

  bool operator==(const Segment&) const = default;
};

/// Straight lines and Bézier curves, in one or more contours.
using Contours = std::vector<Segment>;

/// With every edge moved outwards by `by`.
[[nodiscard]] Contours thickened(Contours outline, double by);

}  // namespace skewlab
