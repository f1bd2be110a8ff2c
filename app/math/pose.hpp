#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "math/affine.hpp"

namespace skewlab {

/// What x and y mean.
enum class Placement : std::uint8_t {
  Corner,   ///< A⁻¹·T·R·S·K·A: they place the untransformed corner, and the anchor is only a pivot.
  Anchor,   ///< T·R·S·K·A: they are where the anchor lands.
  Printed,  ///< A·T·R·S·K·A: what SkewableE's published code computes, with A in place of A⁻¹.
};

enum class Factor : std::uint8_t { Move, Rotate, Scale, Skew, Anchor, AnchorBack };

/// "T", "R", "S", "K", "A" or "A⁻¹".
[[nodiscard]] std::string_view symbol(Factor factor);
/// "move", "rotate", and so on.
[[nodiscard]] std::string_view verb(Factor factor);

/// The four middle factors, from left to right.
using Order = std::array<Factor, 4>;
inline constexpr Order default_order{Factor::Move, Factor::Rotate, Factor::Scale, Factor::Skew};

/// Empty unless `letters` is a permutation of "TRSK".
[[nodiscard]] std::optional<Order> parse_order(std::string_view letters);
[[nodiscard]] std::string format_order(const Order& order);

/// The numbers that people type. Matrices are always derived from them, never the other way by themselves.
struct Pose {
  Vec2 position{0};  ///< Pixels.
  double angle = 0;  ///< Degrees.
  Vec2 scale{1};
  Vec2 skew{0};      ///< Degrees.
  Vec2 anchor{0.5};  ///< Fractions of the size.
  Placement placement = Placement::Corner;
  Order order = default_order;

  bool operator==(const Pose&) const = default;
};

/// One of the nine numbers that every pose has.
class PoseNumber {
 public:
  /// Empty unless `number` is one of this pose's own.
  [[nodiscard]] static std::optional<PoseNumber> of(Pose& pose, const double& number);
  [[nodiscard]] double& in(Pose& pose) const;

 private:
  std::size_t index_ = 0;
};

/// `pose` with no skew, rotation or scale.
[[nodiscard]] inline Pose untransformed(const Pose& pose) {
  return {.position = pose.position, .anchor = pose.anchor, .placement = pose.placement, .order = pose.order};
}

/// Every factor of the pose's matrix, from left to right.
[[nodiscard]] std::vector<Factor> factors(const Pose& pose);

/// One factor's matrix. Empty for a skew of 90 degrees.
[[nodiscard]] std::optional<Affine> factor_matrix(Factor factor, const Pose& pose, Vec2 size);

/// The same, part of the way from the identity at 0.
[[nodiscard]] std::optional<Affine> partial_factor(Factor factor, const Pose& pose, Vec2 size, double t);

/// The product of the four middle factors, with the anchor's on either side.
[[nodiscard]] inline Affine about_anchor(const Affine& middle, const Pose& pose, Vec2 size) {
  // Summing the anchor's two shifts before x, y keeps an unturned entity exactly at x, y.
  const Vec2 pivot = pose.anchor * size;
  Vec2 shift = -(middle.linear * pivot);
  if (pose.placement != Placement::Anchor) shift += pose.placement == Placement::Corner ? pivot : -pivot;
  return {middle.linear, middle.offset + shift};
}

/// The product of the factors. Empty for a skew of 90 degrees.
[[nodiscard]] std::optional<Affine> pose_matrix(const Pose& pose, Vec2 size);

/// The same from direction() of its angle and tangent() of its skews, for a caller that has many poses.
[[nodiscard]] Affine reordered_pose_matrix(const Pose& pose, Vec2 size, Vec2 x_axis, Vec2 tangents);
/// And quicker still in the usual order, though a zero may have the other sign.
[[nodiscard]] inline Affine pose_matrix(const Pose& pose, Vec2 size, Vec2 x_axis, Vec2 tangents) {
  if (pose.order != default_order) return reordered_pose_matrix(pose, size, x_axis, tangents);
  const Vec2 across = x_axis * pose.scale.x;
  const Vec2 down = Vec2{-x_axis.y, x_axis.x} * pose.scale.y;
  return about_anchor({{across + down * tangents.y, across * tangents.x + down}, pose.position}, pose, size);
}

/// The factors applied one by one, rightmost first: the identity at `progress` 0, pose_matrix() at 1.
/// Each factor takes an equal share of the way.
[[nodiscard]] std::optional<Affine> partial_matrix(const Pose& pose, Vec2 size, double progress);

/// How much of the factor at `index` (from the left, of `count`) has been applied at `progress`: 0 to 1.
[[nodiscard]] double factor_progress(std::size_t index, std::size_t count, double progress);

}  // namespace skewlab
