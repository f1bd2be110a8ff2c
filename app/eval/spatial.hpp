#pragma once

// Placing the entities that have a chain of transforms, or that stand in 3D. The rules are CSS's.

#include <functional>

#include "eval/frame.hpp"
#include "eval/scope.hpp"

namespace skewlab {

/// Whether it needs a Spatial. Its parent must be placed.
[[nodiscard]] bool is_spatial(const Frame& frame, const Node& node);

/// Gives it a Spatial, and sets its affine matrices from that. `node.local` must be that of its pose alone.
void place_in_space(Frame& frame, Node& node);

/// The steps of a chain, with its links worked out. Throws for a fault. If a link has no answer, it tells
/// `unanswered` and takes that as 0, or as no step.
[[nodiscard]] engines::Steps chain_steps(
    const Frame& frame, const Node& node, const ParsedText& chain,
    const std::function<void(const Expression&, const ExprValue&)>& unanswered = {});

/// The matrix of its `perspective`, in its own units.
[[nodiscard]] Mat4 eye_of(const Node& node);

/// Where an entity stands before the eye, which is on the z axis and looks at the screen z = 0.
struct Optics {
  /// From the entity's units.
  Mat4 matrix{1};
  /// Of the eye. Empty without a perspective; the origin is then that of whatever it is flattened onto.
  std::optional<double> distance;
};

/// By the nearest perspective that reaches it: a step of its own or of an ancestor, or an ancestor's
/// `perspective`. It must have a matrix.
[[nodiscard]] Optics optics_of(const Frame& frame, const Node& node);

/// Whether it has a 3D step, or stands where one would show its depth.
[[nodiscard]] bool is_in_3d(const Frame& frame, const Node& node);

/// Whether this matrix moves points into depth or out of it, which its flat picture does not tell.
[[nodiscard]] inline bool mixes_depth(const std::optional<Mat4>& m) {
  return m && ((*m)[0].z != 0 || (*m)[1].z != 0 || (*m)[2].x != 0 || (*m)[2].y != 0);
}

/// Whether the entity at `a` is painted over that at `b`, where both are seen at this point of the world.
[[nodiscard]] bool is_in_front(const Frame& frame, std::size_t a, std::size_t b, Vec2 point);

/// How near the viewer its plane is, at each point of the world: dot(this, (x, y, 1)). Empty edge-on.
[[nodiscard]] std::optional<Vec3> nearness_of(const Mat4& world);

/// From the units of a space to the world, whose z points at the viewer.
[[nodiscard]] std::optional<Mat4> space_to_world(const Node& space);

}  // namespace skewlab
