#pragma once

// An entity's matrix as a product, for those who show it and play it.

#include <optional>
#include <string>
#include <vector>

#include "eval/frame.hpp"

namespace skewlab {

/// One matrix of a product.
struct FactorTerm {
  std::string name;
  /// Empty at a skew of 90 degrees.
  std::optional<Mat4> matrix;
  /// Which of the pose's factors, or of the chain's steps, it is.
  std::optional<Factor> factor;
  std::optional<std::size_t> step;
  /// Whether `progress` plays it. If not, it is there from the start.
  bool is_played = true;
  /// How much of it `progress` has applied: 0 to 1.
  double applied = 1;
};

/// What a pose gains in a space.
struct PoseDepth {
  bool is_in_space = false;
  double z = 0;
  double scale = 1;

  /// It acts on z alone, so it may stand on either side of a pose's matrix.
  [[nodiscard]] Mat4 matrix() const { return {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, scale, 0}, {0, 0, z, 1}}; }
};
[[nodiscard]] inline PoseDepth depth_of(const Node& node) {
  return node.is_in_space() ? PoseDepth{true, node.props->space->z, node.props->space->scale_z} : PoseDepth{};
}

/// How much of a product's term `progress` has applied. `place` counts from the left.
[[nodiscard]] double share_applied(std::size_t place, std::size_t count, double progress, StepOrder order);

/// From left to right. Beside a chain, the pose's factors that do nothing are left out, and the entity stays
/// in its place as it is played.
[[nodiscard]] std::vector<FactorTerm> own_terms(const Pose& pose, Vec2 size,
                                                std::span<const engines::Step> steps, double progress,
                                                StepOrder order, const PoseDepth& depth);
[[nodiscard]] std::vector<FactorTerm> own_terms(const Node& node);

/// The product of own_terms(), as far as each is applied.
[[nodiscard]] std::optional<Mat4> own_matrix(const Pose& pose, Vec2 size,
                                             std::span<const engines::Step> steps, double progress = 1,
                                             StepOrder order = StepOrder::Acting,
                                             const PoseDepth& depth = {});

/// From the top of the tree, or its plane, down to the entity.
[[nodiscard]] std::vector<const Node*> ancestry_of(const Frame& frame, const Node& node);
/// The matrix of each of those, with any perspective and flattening between them.
[[nodiscard]] std::vector<FactorTerm> world_terms(const Frame& frame, const Node& node);

/// The product of the whole of each.
[[nodiscard]] std::optional<Mat4> product_of(std::span<const FactorTerm> terms);

/// No more than `most`: those in the middle become one.
[[nodiscard]] std::vector<FactorTerm> folded(std::vector<FactorTerm> terms, std::size_t most);

/// Its angle, scale, skew and steps as one CSS transform list. Its position is left out where that acts last.
[[nodiscard]] std::string live_css(const Node& node, int decimals);

}  // namespace skewlab
