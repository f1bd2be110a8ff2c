#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <optional>
#include <span>
#include <vector>

#include "math/contours.hpp"
#include "math/space.hpp"

// 4 × 4 matrices, and what they show of the plane z = 0. As in CSS, and unlike on a menko table, z points at
// the viewer.

namespace skewlab {

using Vec4 = glm::dvec4;
using Mat4 = glm::dmat4;

/// Column by column, as matrix3d() lists them.
[[nodiscard]] std::array<double, 16> cells_of(const Mat4& m);

[[nodiscard]] Mat4 in_space(const Affine& m);
[[nodiscard]] Mat4 moved_by(Vec3 by);
/// `m` with `point` in place of the origin.
[[nodiscard]] inline Mat4 about(Vec3 point, const Mat4& m) { return moved_by(point) * m * moved_by(-point); }
/// For an eye on the z axis. CSS takes a distance of under 1 for 1.
[[nodiscard]] Mat4 seen_from(double distance);

/// What is seen of the plane z = 0. Empty if that is in perspective, or behind the eye.
[[nodiscard]] std::optional<Affine> flattened(const Mat4& m);
/// `m` with no part in z: it neither reads it nor changes it.
[[nodiscard]] Mat4 without_depth(Mat4 m);
/// Whether it is in_space() of an affine map.
[[nodiscard]] bool is_2d(const Mat4& m);
[[nodiscard]] bool is_finite(const Mat4& m);
/// Whether the viewer sees the back of the plane z = 0. A mirror alone does not turn it round.
[[nodiscard]] bool faces_away(const Mat4& m);

/// A map of the plane that keeps lines straight, but not parallel. Some of the plane may lie behind the eye.
struct Projection {
  Projection() = default;
  explicit Projection(const Affine& m);
  explicit Projection(const Mat4& m);

  /// Whether it was made from an affine map.
  [[nodiscard]] bool is_affine() const {
    return matrix[0].z == 0 && matrix[1].z == 0 && matrix[2].z == 1 && fronts.empty();
  }
  /// Empty behind the eye.
  [[nodiscard]] std::optional<Vec2> operator()(Vec2 point) const;
  /// The point that is seen at `seen`. Empty beyond the horizon, and edge-on.
  [[nodiscard]] std::optional<Vec2> source(Vec2 seen) const;
  /// The affine map that agrees with it at and about `point`. Empty behind the eye.
  [[nodiscard]] std::optional<Affine> tangent(Vec2 point) const;

  /// What is seen of a polygon within `area`.
  [[nodiscard]] std::vector<Vec2> polygon(std::span<const Vec2> points, const Rect& area) const;
  /// The same for a line, which may be cut into several.
  [[nodiscard]] std::vector<Polyline> line(const Polyline& whole, const Rect& area) const;
  /// The same before the projection: the part of the polygon that polygon() shows.
  [[nodiscard]] std::vector<Vec2> part_within(std::span<const Vec2> points, const Rect& area) const;
  /// About the most that it enlarges any part of `box` that is seen within `area`, along each axis.
  [[nodiscard]] Vec2 greatest_stretch(const Rect& box, const Rect& area) const;

  /// From (x, y, 1) to (x', y', w), which stands for (x' / w, y' / w). Where w is positive, it is in front of
  /// the eye.
  Mat3 matrix{1};
  /// For a picture that was already in perspective: each times (x, y, 1) must be positive too.
  std::vector<Vec3> fronts;
};

/// The 4 × 4 matrix that maps the plane z = 0 as this 3 × 3 one does.
[[nodiscard]] Mat4 map_in_space(const Mat3& m);
/// The map that takes (0, 0), (1, 0), (1, 1) and (0, 1) to these. Empty unless they make a convex shape.
[[nodiscard]] std::optional<Mat3> square_to(const std::array<Vec2, 4>& corners);

[[nodiscard]] Projection operator*(const Affine& second, Projection first);
[[nodiscard]] Projection operator*(Projection second, const Affine& first);

/// The part of a polygon where dot(side, (x, y, 1)) is not negative.
[[nodiscard]] std::vector<Vec2> clip_to_side(std::span<const Vec2> polygon, Vec3 side);

}  // namespace skewlab
