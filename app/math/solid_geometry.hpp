// Boxes, lines and polygons in three dimensions.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "math/projective.hpp"

namespace skewlab {

using Line3 = std::vector<Vec3>;

struct Box3 {
  Vec3 min{0};
  Vec3 max{0};

  /// Bit 0 of `index` chooses its x, bit 1 its y, and bit 2 its z.
  [[nodiscard]] Vec3 corner(int index) const {
    return glm::mix(min, max, glm::bvec3((index & 1) != 0, (index & 2) != 0, (index & 4) != 0));
  }
  [[nodiscard]] std::vector<Line3> edges() const;
  /// The six half-spaces that make it, in the coordinates that `to_box` leads from.
  [[nodiscard]] std::array<Vec4, 6> sides(const Mat4& to_box) const;
};

/// With the divide by w.
[[nodiscard]] inline Vec3 mapped(const Mat4& m, Vec3 point) {
  const Vec4 image = m * Vec4{point, 1};
  return Vec3(image) / image.w;
}

/// Square to a polygon, on the side from which it runs anticlockwise, and twice as long as its area.
[[nodiscard]] Vec3 normal_of(std::span<const Vec3> polygon);

// These keep what lies where dot(side, (x, y, z, 1)) is not negative, for every side.
[[nodiscard]] Line3 clip_polygon(Line3 polygon, std::span<const Vec4> sides);
[[nodiscard]] std::vector<Line3> clip_line(std::span<const Vec3> line, std::span<const Vec4> sides);

/// The smallest convex polygon round the points.
[[nodiscard]] std::vector<Vec2> convex_hull(std::vector<Vec2> points);

}  // namespace skewlab
