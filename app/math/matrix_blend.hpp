#pragma once

#include "math/projective.hpp"

namespace skewlab {

/// From `from` at 0 to `to` at 1, as CSS blends two matrices: each is taken apart into a perspective, a move,
/// a turn, a skew and a scale, and the turn goes the shorter way. If either is singular, it changes halfway.
[[nodiscard]] Mat4 blended(const Mat4& from, const Mat4& to, double t);

}  // namespace skewlab
