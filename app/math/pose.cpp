#include "math/pose.hpp"

#include <algorithm>

namespace skewlab {
namespace {

constexpr std::string_view order_letters = "TRSK";

std::optional<Factor> leading_factor(Placement placement) {
  if (placement == Placement::Anchor) return std::nullopt;
  return placement == Placement::Corner ? Factor::AnchorBack : Factor::Anchor;
}

std::array<double*, 9> numbers_of(Pose& pose) {
  return {&pose.position.x, &pose.position.y, &pose.angle,    &pose.scale.x, &pose.scale.y,
          &pose.skew.x,     &pose.skew.y,     &pose.anchor.x, &pose.anchor.y};
}

}  // namespace

std::string_view symbol(Factor factor) {
  constexpr std::array<std::string_view, 6> symbols{"T", "R", "S", "K", "A", "A⁻¹"};
  return symbols[static_cast<std::size_t>(factor)];
}

std::string_view verb(Factor factor) {
  constexpr std::array<std::string_view, 6> verbs{"move", "rotate", "scale", "skew", "anchor", "back"};
  return verbs[static_cast<std::size_t>(factor)];
}

std::optional<Order> parse_order(std::string_view letters) {
  if (!std::is_permutation(letters.begin(), letters.end(), order_letters.begin(), order_letters.end())) {
    return std::nullopt;
  }
  Order order{};
  std::ranges::transform(letters, order.begin(),
                         [](char letter) { return default_order[order_letters.find(letter)]; });
  return order;
}

std::string format_order(const Order& order) {
  std::string letters;
  for (const Factor factor : order) letters += symbol(factor);
  return letters;
}

std::vector<Factor> factors(const Pose& pose) {
  std::vector<Factor> all;
  if (const auto leading = leading_factor(pose.placement)) all.push_back(*leading);
  for (const Factor factor : pose.order) all.push_back(factor);
  all.push_back(Factor::Anchor);
  return all;
}

std::optional<Affine> factor_matrix(Factor factor, const Pose& pose, Vec2 size) {
  switch (factor) {
    case Factor::Move: return translation(pose.position);
    case Factor::Rotate: return rotation({pose.angle});
    case Factor::Scale: return scaling(pose.scale);
    case Factor::Skew: return skew({pose.skew.x}, {pose.skew.y});
    case Factor::Anchor: return translation(-pose.anchor * size);
    case Factor::AnchorBack: return translation(pose.anchor * size);
  }
  return std::nullopt;
}

Affine reordered_pose_matrix(const Pose& pose, Vec2 size, Vec2 x_axis, Vec2 tangents) {
  Affine middle;
  for (const Factor factor : pose.order) {
    if (factor == Factor::Move) middle.offset = middle * pose.position;
    if (factor == Factor::Rotate) middle.linear = middle.linear * Mat2{x_axis, perpendicular(x_axis)};
    if (factor == Factor::Scale) middle.linear = middle.linear * scaling(pose.scale).linear;
    if (factor == Factor::Skew) middle.linear = middle.linear * Mat2{1, tangents.y, tangents.x, 1};
  }
  return about_anchor(middle, pose, size);
}

std::optional<Affine> pose_matrix(const Pose& pose, Vec2 size) {
  const std::optional<Affine> lean = skew({pose.skew.x}, {pose.skew.y});
  if (!lean) return std::nullopt;
  return reordered_pose_matrix(pose, size, direction({pose.angle}), {lean->linear[1].x, lean->linear[0].y});
}

std::optional<PoseNumber> PoseNumber::of(Pose& pose, const double& number) {
  for (PoseNumber one; one.index_ < numbers_of(pose).size(); ++one.index_) {
    if (&one.in(pose) == &number) return one;
  }
  return std::nullopt;
}

double& PoseNumber::in(Pose& pose) const { return *numbers_of(pose).at(index_); }

double factor_progress(std::size_t index, std::size_t count, double progress) {
  return std::clamp(progress * static_cast<double>(count) - static_cast<double>(count - 1 - index), 0.0, 1.0);
}

std::optional<Affine> partial_factor(Factor factor, const Pose& pose, Vec2 size, double t) {
  // Only a rotation cannot be faded in cell by cell: it would shrink on the way.
  if (factor == Factor::Rotate) return rotation({pose.angle * t});
  const std::optional<Affine> whole = factor_matrix(factor, pose, size);
  if (!whole) return std::nullopt;
  return Affine{Mat2{1 - t} + t * whole->linear, t * whole->offset};
}

std::optional<Affine> partial_matrix(const Pose& pose, Vec2 size, double progress) {
  if (progress >= 1) return pose_matrix(pose, size);
  const std::vector<Factor> all = factors(pose);
  Affine product;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto part = partial_factor(all[i], pose, size, factor_progress(i, all.size(), progress));
    if (!part) return std::nullopt;
    product = product * *part;
  }
  return product;
}

}  // namespace skewlab
