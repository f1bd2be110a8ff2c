// Curves and maps of the plane that are known only by their values.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "math/solid_geometry.hpp"

namespace skewlab {

/// Empty where it has no value. In the plane, its z is 0.
using Curve = std::function<std::optional<Vec3>(double)>;
[[nodiscard]] inline std::optional<Vec3> with_z(const std::optional<Vec2>& point) {
  return point ? std::optional(Vec3{*point, 0}) : std::nullopt;
}

/// Follows curves with straight pieces, each halved until it lies on its curve. The line breaks at gaps and
/// jumps.
class CurveFollower {
 public:
  /// Outside `area`, the pieces stay coarse.
  CurveFollower(double tolerance, const Rect& area) : tolerance_(tolerance), area_(area) {}

  /// From 0 to 1, in at least so many pieces. Where it starts at the end of the last curve, it joins that.
  void follow(const Curve& curve, int pieces);

  /// `lines` without their z.
  [[nodiscard]] std::vector<Polyline> flat_lines() const;

  std::vector<Line3> lines;

 private:
  struct Sample {
    double t = 0;
    std::optional<Vec3> point;
  };
  void refine(const Curve& curve, const Sample& from, const Sample& to, int halvings_left);
  void add(Vec3 from, Vec3 to);

  double tolerance_;
  Rect area_;
};

/// A map of the plane that need not keep lines straight. Its units are about a pixel.
struct Bend {
  /// Empty where it has no value. A null one is no bend at all.
  std::function<std::optional<Vec2>(Vec2)> map;

  explicit operator bool() const { return map != nullptr; }
  [[nodiscard]] std::optional<Vec2> operator()(Vec2 point) const { return map ? map(point) : point; }
  /// The affine map that agrees with it at and about `point`.
  [[nodiscard]] std::optional<Affine> tangent(Vec2 point) const;
  /// A point that it takes to `seen`, found by Newton's method from `guess`.
  [[nodiscard]] std::optional<Vec2> source(Vec2 seen, Vec2 guess) const;
  /// It may be cut into several. A closed line stays closed only if it is whole.
  [[nodiscard]] std::vector<Polyline> line(const Polyline& whole, double tolerance, const Rect& area) const;
};

}  // namespace skewlab
