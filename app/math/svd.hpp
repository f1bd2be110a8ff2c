#pragma once

#include "math/space.hpp"

namespace skewlab {

/// m = u · diagonal(s) · transpose(v), where u and v are orthogonal, and s is falling and never negative.
struct Svd {
  Mat3 u{1};
  Vec3 s{0};
  Mat3 v{1};
};

/// Of the top left 2 × 2 or 3 × 3 of `m`, whose other cells must be 0.
///
/// v is always a rotation, so u holds any mirror. The signs of v's columns are free. They change only where a
/// column is square to (1, 1, 1), which no rotation, scale or single skew of a stretched plane leads through.
[[nodiscard]] Svd svd_of(const Mat3& m, int size);

}  // namespace skewlab
