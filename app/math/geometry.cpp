#include "math/geometry.hpp"

#include <algorithm>
#include <cmath>

#include "math/projective.hpp"

namespace skewlab {

Rect bounds(std::span<const Vec2> points) {
  Rect box{points.front(), points.front()};
  for (const Vec2 point : points) box = {glm::min(box.min, point), glm::max(box.max, point)};
  return box;
}

double overlap_area(const Rect& a, const Rect& b) {
  const Vec2 size = glm::max(glm::min(a.max, b.max) - glm::max(a.min, b.min), 0.0);
  return size.x * size.y;
}

Vec2 unit_or(Vec2 v, Vec2 fallback) {
  const double length = glm::length(v);
  return length > 1e-12 && std::isfinite(length) ? v / length : fallback;
}

Degrees heading(Vec2 v) { return from_radians(std::atan2(v.y, v.x)); }

Vec2 portable_direction(Degrees angle) {
  int quadrant = 0;
  const double x =
      to_radians({std::abs(angle.value) <= 45 ? angle.value : std::remquo(angle.value, 90.0, &quadrant)});
  // Taylor's series, by Horner's rule. Within 45 degrees, the first term left out is under 1e-17.
  constexpr auto reciprocals = [] {
    std::array<double, 18> table{};
    for (std::size_t n = 2; n < table.size(); ++n) table[n] = 1.0 / static_cast<double>(n * (n - 1));
    return table;
  }();
  Vec2 sum{1};
  for (std::size_t n = 16; n >= 2; n -= 2)
    sum = 1.0 - sum * (x * x) * Vec2{reciprocals[n], reciprocals[n + 1]};
  Vec2 result{sum.x, sum.y * x};
  for (int turns = quadrant & 3; turns > 0; --turns) result = perpendicular(result);
  return result;
}

std::optional<Vec2> segment_crossing(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const double spread = cross(b - a, d - c);
  if (spread * spread <= 1e-24 * glm::dot(b - a, b - a) * glm::dot(d - c, d - c)) return std::nullopt;
  const double along_first = cross(c - a, d - c) / spread;
  const double along_second = cross(c - a, b - a) / spread;
  if (along_first < 0 || along_first > 1 || along_second < 0 || along_second > 1) return std::nullopt;
  return a + along_first * (b - a);
}

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  const double squared = glm::dot(along, along);
  const double t = squared > 0 ? std::clamp(glm::dot(point - from, along) / squared, 0.0, 1.0) : 0;
  return glm::distance(point, from + t * along);
}

std::optional<std::pair<double, double>> clip_line(Vec2 origin, Vec2 along, const Rect& box,
                                                   std::pair<double, double> range) {
  for (const int axis : {0, 1}) {
    if (along[axis] == 0) {
      if (origin[axis] < box.min[axis] || origin[axis] > box.max[axis]) return std::nullopt;
      continue;
    }
    const double to_min = (box.min[axis] - origin[axis]) / along[axis];
    const double to_max = (box.max[axis] - origin[axis]) / along[axis];
    range = {std::max(range.first, std::min(to_min, to_max)),
             std::min(range.second, std::max(to_min, to_max))};
  }
  if (range.first < range.second) return range;
  return std::nullopt;
}

std::vector<Vec2> clip_polygon(std::span<const Vec2> polygon, const Rect& box) {
  std::vector<Vec2> kept(polygon.begin(), polygon.end());
  for (const Vec3 side :
       {Vec3{1, 0, -box.min.x}, Vec3{0, 1, -box.min.y}, Vec3{-1, 0, box.max.x}, Vec3{0, -1, box.max.y}})
    kept = clip_to_side(kept, side);
  return kept;
}

bool touches(std::span<const Vec2> outline, Vec2 point, double slack) {
  bool on_left = false;
  bool on_right = false;
  double area = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 next = outline[(i + 1) % outline.size()];
    if (distance_to_segment(point, outline[i], next) <= slack) return true;
    const double turn = cross(next - outline[i], point - outline[i]);
    on_left = on_left || turn < 0;
    on_right = on_right || turn > 0;
    area += turn;
  }
  return on_left != on_right && area != 0;
}

}  // namespace skewlab
