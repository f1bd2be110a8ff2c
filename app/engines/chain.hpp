#pragma once

#include <optional>

#include "engines/transform_list.hpp"

namespace skewlab::engines {

/// A transform as the steps that it was written in, 2D or 3D.
struct Chain {
  Steps steps;
  /// The point that they act about, as transform-origin gives it.
  std::array<Quantity, 3> origin{};
  /// A move after them all that is no step: CSS's `translate`, or our own x and y.
  std::optional<Vec2> position;

  [[nodiscard]] Vec3 pivot(Vec2 size) const {
    return {origin[0].of(size.x), origin[1].of(size.y), origin[2].fixed};
  }
  [[nodiscard]] Mat4 matrix(Vec2 size) const;

  /// The same with an origin that is only shares of the size, as an anchor is. What cannot be that becomes
  /// steps.
  [[nodiscard]] Chain anchored(Vec2 size) const;

  /// Whether a move, an angle, a scale and a skew say all that its steps do.
  [[nodiscard]] bool is_plain() const;
};

}  // namespace skewlab::engines
