#include "math/solid_geometry.hpp"

#include <algorithm>
#include <utility>

namespace skewlab {

std::vector<Line3> Box3::edges() const {
  std::vector<Line3> all;
  for (int from = 0; from < 8; ++from) {
    for (const int bit : {1, 2, 4}) {
      if ((from & bit) == 0) all.push_back({corner(from), corner(from | bit)});
    }
  }
  return all;
}

std::array<Vec4, 6> Box3::sides(const Mat4& to_box) const {
  const Mat4 rows = glm::transpose(to_box);
  // What lies along a side is within it.
  const double slack = 1e-9 * glm::distance(min, max);
  std::array<Vec4, 6> all{};
  for (int axis = 0; axis < 3; ++axis) {
    all.at(axis) = rows[axis] - (min[axis] - slack) * rows[3];
    all.at(axis + 3) = (max[axis] + slack) * rows[3] - rows[axis];
  }
  return all;
}

Vec3 normal_of(std::span<const Vec3> polygon) {
  Vec3 sum{0};
  for (std::size_t i = 2; i < polygon.size(); ++i)
    sum += glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  return sum;
}

Line3 clip_polygon(Line3 polygon, std::span<const Vec4> sides) {
  for (const Vec4 side : sides) {
    const auto height = [&](Vec3 point) { return glm::dot(side, Vec4{point, 1}); };
    if (std::ranges::all_of(polygon, [&](Vec3 point) { return height(point) >= 0; })) continue;
    const Line3 whole = std::exchange(polygon, {});
    for (Vec3 from = whole.back(); const Vec3 to : whole) {
      if ((height(from) >= 0) != (height(to) >= 0))
        polygon.push_back(glm::mix(from, to, height(from) / (height(from) - height(to))));
      if (height(from = to) >= 0) polygon.push_back(to);
    }
  }
  return polygon;
}

std::vector<Line3> clip_line(std::span<const Vec3> line, std::span<const Vec4> sides) {
  std::vector<Line3> pieces;
  bool runs_on = false;
  for (std::size_t i = 1; i < line.size(); ++i) {
    double first = 0;
    double last = 1;
    for (const Vec4 side : sides) {
      const double start = glm::dot(side, Vec4{line[i - 1], 1});
      const double end = glm::dot(side, Vec4{line[i], 1});
      if (start < 0) first = std::max(first, end < 0 ? 2 : start / (start - end));
      if (start >= 0 && end < 0) last = std::min(last, start / (start - end));
    }
    if (first < last && !runs_on) pieces.push_back({glm::mix(line[i - 1], line[i], first)});
    if (first < last) pieces.back().push_back(glm::mix(line[i - 1], line[i], last));
    runs_on = first < last && last == 1;
  }
  return pieces;
}

std::vector<Vec2> convex_hull(std::vector<Vec2> points) {
  std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 3) return points;
  std::vector<Vec2> hull;
  // Andrew's monotone chain: along one side, and back along the other.
  for (int side = 0; side < 2; ++side, std::ranges::reverse(points)) {
    const std::size_t start = hull.size();
    for (const Vec2 point : points) {
      while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
  }
  return hull;
}

}  // namespace skewlab
