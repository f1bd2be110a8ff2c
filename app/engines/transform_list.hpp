#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engines/quantity.hpp"
#include "math/affine.hpp"

namespace skewlab::engines {

// The lists of functions that CSS and SVG write transforms in. As in CSS, z points at the viewer.

using Mat4 = glm::dmat4;

/// One function, such as rotate(30deg).
struct Step {
  /// As the standard spells it.
  std::string_view name;
  std::vector<Quantity> arguments;
  /// Where it starts in the text.
  std::size_t at = 0;

  /// `size` is the box that percentages are of.
  [[nodiscard]] Mat4 matrix(Vec2 size) const;
};

/// Reads "none", or functions for as long as they come.
[[nodiscard]] std::vector<Step> read_steps(Scanner& in, Syntax syntax);
[[nodiscard]] Mat4 product_of(std::span<const Step> steps, Vec2 size);
[[nodiscard]] Mat4 moved_by(glm::dvec3 by);
/// What is seen of the plane z = 0. Empty if that is in perspective, or behind the eye.
[[nodiscard]] std::optional<Affine> flattened(const Mat4& m);

}  // namespace skewlab::engines
