// How far a sprite's picture is shrunk before it is drawn.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "draw/display_list.hpp"

namespace skewlab {

/// The square of how many pixels a unit step along each axis crosses, measured square to the other axis.
[[nodiscard]] inline Vec2 squared_pixels_per_unit(const Affine& matrix, double scale) {
  const double area = scale * determinant(matrix);
  return area * area /
         Vec2{glm::dot(matrix.linear[1], matrix.linear[1]), glm::dot(matrix.linear[0], matrix.linear[0])};
}

/// How many half octaves to shrink each axis of a picture of `size` by. `scale` is pixels to a stage unit.
[[nodiscard]] inline Pixels level_of(const Sprite& sprite, Pixels size, double scale) {
  const Vec2 squared_span = sprite.size * sprite.size * squared_pixels_per_unit(sprite.matrix, scale);
  // The exponent of the squared ratio counts half octaves. The factor leaves 0.92 to 1.3 texels to a pixel.
  const auto level = [](double texels, double squared_pixels) {
    const double ratio = 1.19 * texels * texels / std::max(1.0, squared_pixels);
    return std::max(static_cast<int>(std::bit_cast<std::uint64_t>(ratio) >> 52) - 1023, 0);
  };
  return {level(size.x, squared_span.x), level(size.y, squared_span.y)};
}

/// Does beforehand what drawing the list at this scale would do to its pictures. It needs no context, and any
/// thread may call it.
void shrink_pictures(const DisplayList& list, double scale);

}  // namespace skewlab
