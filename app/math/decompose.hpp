#pragma once

#include <optional>

#include "math/pose.hpp"

namespace skewlab {

/// The pose nearest to `present` whose matrix is `wanted`. The anchor, placement and order are kept.
///
/// Angle, two scales and two skews are one number too many for a matrix, so the answers form a curve. This
/// takes the point on it that keeps as many of the five as it can and moves the others least, summing the
/// changes in radians and scale factors. Empty when no pose has that matrix, which needs a singular matrix
/// and an order that does not start with T.
[[nodiscard]] std::optional<Pose> decompose_near(const Affine& wanted, Vec2 size, const Pose& present);

/// The same with no present values to go by: skewY is 0, scaleY is positive and a mirror goes into scaleX.
/// Only the anchor, placement and order of `layout` are read.
[[nodiscard]] std::optional<Pose> decompose(const Affine& wanted, Vec2 size, const Pose& layout = {});

/// `pose` with x and y changed so that the point `local` lands on `target`, or as near as it can.
[[nodiscard]] Pose pinned(Pose pose, Vec2 size, Vec2 local, Vec2 target);

}  // namespace skewlab
