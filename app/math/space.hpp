#pragma once

#include "math/affine.hpp"

// Three dimensions. x points right, y down and z away from the viewer, into the table.
namespace skewlab {

using Vec3 = glm::dvec3;
using Mat3 = glm::dmat3;

///        | 1  0   0 |        |  c  0  s |        | c  -s  0 |
///   Rx = | 0  c  -s |   Ry = |  0  1  0 |   Rz = | s   c  0 |
///        | 0  s   c |        | -s  0  c |        | 0   0  1 |
///
/// They give the same digits on every machine.
[[nodiscard]] Mat3 rotation_x(Degrees angle);
[[nodiscard]] Mat3 rotation_y(Degrees angle);
[[nodiscard]] Mat3 rotation_z(Degrees angle);

/// An orientation as Rx(x)·Ry(y)·Rz(z), in degrees.
struct Turns {
  double x = 0;
  double y = 0;
  double z = 0;

  [[nodiscard]] Mat3 matrix() const { return rotation_x({x}) * rotation_y({y}) * rotation_z({z}); }
};

/// Every orientation has two factorings. This gives the one whose z is nearer to `z_hint`, so that a card
/// which only flips keeps its z.
[[nodiscard]] Turns factor_turns(const Mat3& orientation, Degrees z_hint);

/// A camera that looks at the origin, and where its picture lies on the stage.
struct Lens {
  /// From space to the camera's axes.
  Mat3 attitude{1};
  /// One over the camera's distance. 0 is a view with no perspective.
  double nearness = 0;
  /// From the camera's x and y, at the origin's depth, to the stage.
  Affine to_stage;

  /// Turned by `orbit` about z, and raised `pitch` above the table: 90 looks straight down.
  [[nodiscard]] static Mat3 looking(Degrees orbit, Degrees pitch);

  /// To homogeneous stage coordinates: (x, y, 0, w) stands for (x / w, y / w).
  [[nodiscard]] glm::dmat4 matrix() const;
  [[nodiscard]] Vec2 project(Vec3 point) const;
  /// The point of the plane at this z that is seen at `stage`. Empty above the horizon.
  [[nodiscard]] std::optional<Vec2> unproject(Vec2 stage, double z) const;
  /// A vector from `point` towards the camera.
  [[nodiscard]] Vec3 towards_eye(Vec3 point) const { return -glm::transpose(attitude)[2] - nearness * point; }

  bool operator==(const Lens&) const = default;
};

}  // namespace skewlab
