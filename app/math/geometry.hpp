#pragma once

#include <array>
#include <glm/glm.hpp>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "math/angle.hpp"

// Plane geometry. x points right and y down.
namespace skewlab {

using Vec2 = glm::dvec2;

/// An upright rectangle.
struct Rect {
  Vec2 min{0};
  Vec2 max{0};

  [[nodiscard]] static Rect sized(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
  [[nodiscard]] static Rect centred(Vec2 centre, Vec2 size) { return sized(centre - size / 2.0, size); }

  [[nodiscard]] Vec2 size() const { return max - min; }
  [[nodiscard]] Vec2 centre() const { return (min + max) / 2.0; }
  /// The point at these fractions of the width and height.
  [[nodiscard]] Vec2 at(Vec2 fraction) const { return min + fraction * size(); }
  /// Clockwise from the top left.
  [[nodiscard]] std::array<Vec2, 4> corners() const { return {min, {max.x, min.y}, max, {min.x, max.y}}; }
  [[nodiscard]] Rect grown(double margin) const { return {min - margin, max + margin}; }
  [[nodiscard]] bool contains(Vec2 p) const {
    return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y;
  }

  bool operator==(const Rect&) const = default;
};

/// The smallest Rect around one or more points.
[[nodiscard]] Rect bounds(std::span<const Vec2> points);

/// The smallest Rect around both.
[[nodiscard]] inline Rect joined(const Rect& a, const Rect& b) {
  return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}
[[nodiscard]] inline Rect joined(const std::optional<Rect>& a, const Rect& b) {
  return a ? joined(*a, b) : b;
}

/// The area that two rectangles share.
[[nodiscard]] double overlap_area(const Rect& a, const Rect& b);

[[nodiscard]] inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// `v` turned a quarter clockwise.
[[nodiscard]] inline Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

/// `v` at length 1, or `fallback` when it has no direction.
[[nodiscard]] Vec2 unit_or(Vec2 v, Vec2 fallback);

[[nodiscard]] inline Vec2 direction(Degrees angle) {
  const auto [x, y] = cosine_and_sine(angle);
  return {x, y};
}
[[nodiscard]] Degrees heading(Vec2 v);

[[nodiscard]] double distance_to_segment(Vec2 point, Vec2 from, Vec2 to);

/// Whether `point` is inside the convex polygon, or within `slack` of its outline.
[[nodiscard]] bool touches(std::span<const Vec2> outline, Vec2 point, double slack);

/// direction() from additions and multiplications alone, which round alike on every machine. The library's
/// sine and cosine do not, so a simulation that must replay exactly uses this.
[[nodiscard]] Vec2 portable_direction(Degrees angle);

/// `point` turned about `centre`, by the turn that takes the x axis to the unit vector `facing`.
[[nodiscard]] inline Vec2 rotate_about(Vec2 point, Vec2 centre, Vec2 facing) {
  return centre + facing * (point.x - centre.x) + perpendicular(facing) * (point.y - centre.y);
}

/// The coordinates of something that has been moved and turned.
struct LocalAxes {
  Vec2 origin{0};
  /// Its x axis, a unit vector.
  Vec2 facing{1, 0};

  [[nodiscard]] Vec2 to_global(Vec2 local) const { return rotate_about(origin + local, origin, facing); }
  [[nodiscard]] Vec2 to_local(Vec2 global) const {
    return rotate_about(global, origin, {facing.x, -facing.y}) - origin;
  }
};

/// Where the segment from `a` to `b` crosses that from `c` to `d`. Empty when they miss or are parallel.
[[nodiscard]] std::optional<Vec2> segment_crossing(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// The range of t, within `range`, for which origin + t * along lies in `box`.
[[nodiscard]] std::optional<std::pair<double, double>> clip_line(Vec2 origin, Vec2 along, const Rect& box,
                                                                 std::pair<double, double> range);

/// The part of a convex polygon that lies in `box`.
[[nodiscard]] std::vector<Vec2> clip_polygon(std::span<const Vec2> polygon, const Rect& box);

}  // namespace skewlab
