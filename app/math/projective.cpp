#include "math/projective.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_access.hpp>
#include <glm/matrix.hpp>

namespace skewlab {
namespace {

Mat3 homogeneous(const Affine& m) { return {Vec3{m.linear[0], 0}, Vec3{m.linear[1], 0}, Vec3{m.offset, 1}}; }

Mat3 without_z(const Mat4& m) {
  const auto column = [&](int i) { return Vec3{m[i].x, m[i].y, m[i].w}; };
  return {column(0), column(1), column(3)};
}

/// The half-planes, before the projection, that together are what is seen within `area`.
std::vector<Vec3> sides_of(const Projection& projection, const Rect& area) {
  const Mat3 rows = glm::transpose(projection.matrix);
  // The eye's own place has no picture, so the first side stands a little in front of it.
  const Vec3 near = rows[2] - Vec3{0, 0, 1e-9 * glm::length(rows[2])};
  std::vector<Vec3> sides{near, rows[0] - area.min.x * rows[2], area.max.x * rows[2] - rows[0],
                          rows[1] - area.min.y * rows[2], area.max.y * rows[2] - rows[1]};
  sides.insert(sides.end(), projection.fronts.begin(), projection.fronts.end());
  return sides;
}

Vec2 seen_within(const Mat3& matrix, Vec2 point, const Rect& area) {
  const Vec3 seen = matrix * Vec3{point, 1};
  return glm::clamp(Vec2(seen) / std::max(seen.z, 1e-300), area.min, area.max);
}

}  // namespace

std::array<double, 16> cells_of(const Mat4& m) {
  std::array<double, 16> cells{};
  for (int i = 0; i < 16; ++i) cells.at(i) = m[i / 4][i % 4];
  return cells;
}

Mat4 in_space(const Affine& m) {
  Mat4 result(m.linear);
  result[3] = {m.offset, 0, 1};
  return result;
}

Mat4 moved_by(Vec3 by) {
  Mat4 result{1};
  result[3] = {by, 1};
  return result;
}

Mat4 seen_from(double distance) {
  Mat4 result{1};
  result[2].w = -1 / std::max(distance, 1.0);
  return result;
}

std::optional<Affine> flattened(const Mat4& m) {
  const double w = m[3][3];
  if (w <= 0 || std::abs(m[0][3]) + std::abs(m[1][3]) > 1e-15 * w) return std::nullopt;
  return Affine{Mat2(m) / w + 0.0, Vec2(m[3]) / w + 0.0};
}

Mat4 without_depth(Mat4 m) {
  for (int i = 0; i < 4; ++i) m[i][2] = m[2][i] = i == 2 ? 1 : 0;
  return m;
}

bool is_2d(const Mat4& m) { return m == in_space({Mat2(m), Vec2(m[3])}); }

bool is_finite(const Mat4& m) {
  double sum = 0;
  for (int i = 0; i < 4; ++i) sum += glm::dot(m[i], m[i]);
  return std::isfinite(sum);
}

bool faces_away(const Mat4& m) { return glm::determinant(without_z(m)) * glm::determinant(m) < 0; }

Projection::Projection(const Affine& m) : matrix(homogeneous(m)) {}
Projection::Projection(const Mat4& m) : matrix(without_z(m)) {}

std::optional<Vec2> Projection::operator()(Vec2 point) const {
  const Vec3 seen = matrix * Vec3{point, 1};
  const auto is_behind = [&](Vec3 front) { return glm::dot(front, Vec3{point, 1}) <= 0; };
  if (!(seen.z > 1e-100) || std::ranges::any_of(fronts, is_behind)) return std::nullopt;
  return Vec2(seen) / seen.z + 0.0;
}

std::optional<Vec2> Projection::source(Vec2 seen) const {
  const Vec3 back = glm::inverse(matrix) * Vec3{seen, 1};
  const Vec2 point = Vec2(back) / back.z;
  if (!std::isfinite(point.x + point.y) || !(*this)(point)) return std::nullopt;
  return point;
}

std::optional<Affine> Projection::tangent(Vec2 point) const {
  const std::optional<Vec2> seen = (*this)(point);
  if (!seen) return std::nullopt;
  const double w = (matrix * Vec3{point, 1}).z;
  const Mat2 linear{(Vec2(matrix[0]) - *seen * matrix[0].z) / w, (Vec2(matrix[1]) - *seen * matrix[1].z) / w};
  return Affine{linear, *seen - linear * point};
}

std::vector<Vec2> Projection::part_within(std::span<const Vec2> points, const Rect& area) const {
  std::vector<Vec2> kept(points.begin(), points.end());
  for (const Vec3 side : sides_of(*this, area)) kept = clip_to_side(kept, side);
  return kept;
}

std::vector<Vec2> Projection::polygon(std::span<const Vec2> points, const Rect& area) const {
  std::vector<Vec2> kept = part_within(points, area);
  for (Vec2& point : kept) point = seen_within(matrix, point, area);
  return kept;
}

std::vector<Polyline> Projection::line(const Polyline& whole, const Rect& area) const {
  const std::vector<Vec3> sides = sides_of(*this, area);
  const std::vector<Vec2>& points = whole.points;
  std::vector<Polyline> pieces;
  bool is_cut = false;
  bool runs_on = false;
  for (std::size_t i = 0; i + (whole.closed ? 0 : 1) < points.size(); ++i) {
    const Vec2 from = points[i];
    const Vec2 to = points[(i + 1) % points.size()];
    double first = 0;
    double last = 1;
    for (const Vec3 side : sides) {
      const double start = glm::dot(side, Vec3{from, 1});
      const double end = glm::dot(side, Vec3{to, 1});
      if (start < 0) first = std::max(first, end < 0 ? 2 : start / (start - end));
      if (start >= 0 && end < 0) last = std::min(last, start / (start - end));
    }
    is_cut = is_cut || first > 0 || last < 1;
    if (first < last) {
      if (!runs_on) pieces.push_back({{seen_within(matrix, glm::mix(from, to, first), area)}});
      pieces.back().points.push_back(seen_within(matrix, glm::mix(from, to, last), area));
    }
    runs_on = first < last && last == 1;
  }
  if (whole.closed && !is_cut && !pieces.empty()) {
    pieces.front().points.pop_back();
    pieces.front().closed = true;
  }
  return pieces;
}

Vec2 Projection::greatest_stretch(const Rect& box, const Rect& area) const {
  Vec2 most{0};
  for (const Vec2 corner : part_within(box.corners(), area)) {
    if (const std::optional<Affine> near = tangent(corner))
      most = glm::max(most, {glm::length(near->linear[0]), glm::length(near->linear[1])});
  }
  return most;
}

Projection operator*(const Affine& second, Projection first) {
  first.matrix = homogeneous(second) * first.matrix;
  return first;
}

Projection operator*(Projection second, const Affine& first) {
  second.matrix *= homogeneous(first);
  for (Vec3& front : second.fronts) front = front * homogeneous(first);
  return second;
}

std::vector<Vec2> clip_to_side(std::span<const Vec2> polygon, Vec3 side) {
  std::vector<Vec2> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 from = polygon[i];
    const Vec2 to = polygon[(i + 1) % polygon.size()];
    const double start = glm::dot(side, Vec3{from, 1});
    const double end = glm::dot(side, Vec3{to, 1});
    if (start >= 0) kept.push_back(from);
    if ((start >= 0) != (end >= 0)) kept.push_back(glm::mix(from, to, start / (start - end)));
  }
  return kept;
}

Mat4 map_in_space(const Mat3& m) {
  const auto column = [&](int i) { return Vec4{m[i].x, m[i].y, 0, m[i].z}; };
  return {column(0), column(1), Vec4{0, 0, 1, 0}, column(2)};
}

std::optional<Mat3> square_to(const std::array<Vec2, 4>& corners) {
  const auto [p, q, r, s] = corners;
  // With these weights, q + s = p + r holds in homogeneous coordinates, as it does for the square.
  const Vec2 weights = glm::inverse(Mat2{q - r, s - r}) * (p - r);
  if (!(weights.x > 1e-9 && weights.y > 1e-9 && weights.x + weights.y - 1 > 1e-9 &&
        weights.x + weights.y < 1e9))
    return std::nullopt;
  const Vec3 origin{p, 1};
  return Mat3{weights.x * Vec3{q, 1} - origin, weights.y * Vec3{s, 1} - origin, origin};
}

}  // namespace skewlab
