#include "math/bend.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {

void CurveFollower::follow(const Curve& curve, int pieces) {
  constexpr int most_halvings = 14;
  Sample from{0, curve(0)};
  for (int i = 1; i <= pieces; ++i) {
    // The pieces are uneven, so that no period of the curve is in step with them.
    const double t = i == pieces ? 1 : (i + 0.3 * std::sin(i)) / pieces;
    const Sample to{t, curve(t)};
    refine(curve, from, to, most_halvings);
    from = to;
  }
}

void CurveFollower::refine(const Curve& curve, const Sample& from, const Sample& to, int halvings_left) {
  const double t = (from.t + to.t) / 2;
  const Sample middle{t, curve(t)};
  if (!from.point && !middle.point && !to.point) return;
  if (from.point && middle.point && to.point) {
    const Vec3 a = *from.point;
    const Vec3 b = *to.point;
    const Rect box = bounds(std::array<Vec2, 3>{a, *middle.point, b});
    const double length = glm::distance(a, b);
    // Across a jump, the middle lies by one end.
    const bool is_even = glm::distance(*middle.point, (a + b) / 2.0) <= 0.3 * length + tolerance_;
    const bool is_outside =
        glm::any(glm::lessThan(box.max, area_.min)) || glm::any(glm::greaterThan(box.min, area_.max));
    if (is_outside || (is_even && glm::length(glm::cross(*middle.point - a, b - a)) <= tolerance_ * length) ||
        (halvings_left == 0 && length < 100 * tolerance_))
      return add(a, b);
  }
  if (halvings_left == 0) return;
  refine(curve, from, middle, halvings_left - 1);
  refine(curve, middle, to, halvings_left - 1);
}

std::vector<Polyline> CurveFollower::flat_lines() const {
  std::vector<Polyline> flat;
  flat.reserve(lines.size());
  for (const Line3& line : lines) flat.push_back({{line.begin(), line.end()}});
  return flat;
}

void CurveFollower::add(Vec3 from, Vec3 to) {
  if (from == to) return;
  if (lines.empty() || glm::distance(lines.back().back(), from) > tolerance_) lines.push_back({from});
  lines.back().push_back(to);
}

std::optional<Affine> Bend::tangent(Vec2 point) const {
  constexpr double step = 1e-3;
  if (!map) return Affine{};
  const std::optional<Vec2> at = (*this)(point);
  const std::optional<Vec2> across = (*this)(point + Vec2{step, 0});
  const std::optional<Vec2> down = (*this)(point + Vec2{0, step});
  if (!at || !across || !down) return std::nullopt;
  const Mat2 linear = Mat2(*across - *at, *down - *at) / step;
  return Affine{linear, *at - linear * point};
}

std::optional<Vec2> Bend::source(Vec2 seen, Vec2 guess) const {
  if (!map) return seen;
  const auto miss = [&](Vec2 point) { return glm::distance(map(point).value_or(Vec2{INFINITY}), seen); };
  for (int i = 0; i < 50 && miss(guess) > 1e-7; ++i) {
    const std::optional<Affine> near = tangent(guess);
    const std::optional<Affine> back = near ? inverse(*near) : std::nullopt;
    Vec2 step = back ? *back * seen - guess : Vec2{1, 0.5};
    for (int halvings = 0; back && halvings < 20 && miss(guess + step) >= miss(guess); ++halvings) step /= 2;
    guess += step;
  }
  return miss(guess) < 1e-3 ? std::optional(guess) : std::nullopt;
}

std::vector<Polyline> Bend::line(const Polyline& whole, double tolerance, const Rect& area) const {
  constexpr double longest_piece = 20;
  CurveFollower follower(tolerance, area);
  const std::vector<Vec2>& points = whole.points;
  for (std::size_t i = 0; i + (whole.closed ? 0 : 1) < points.size(); ++i) {
    const Vec2 from = points[i];
    const Vec2 to = points[(i + 1) % points.size()];
    follower.follow([&](double t) { return with_z(map(glm::mix(from, to, t))); },
                    1 + static_cast<int>(std::min(glm::distance(from, to) / longest_piece, 1000.0)));
  }
  std::vector<Polyline> lines = follower.flat_lines();
  if (whole.closed && lines.size() == 1 &&
      glm::distance(lines[0].points.front(), lines[0].points.back()) <= tolerance) {
    lines[0].points.pop_back();
    lines[0].closed = true;
  }
  return lines;
}

}  // namespace skewlab
