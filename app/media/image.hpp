#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "base/color.hpp"

namespace skewlab {

/// A size or position in whole pixels.
using Pixels = glm::ivec2;

/// 8-bit RGBA, top row first. Alpha is straight unless a function says otherwise.
struct Image {
  Image() = default;
  explicit Image(Pixels extent, Color fill = transparent)
      : size(extent), pixels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

  [[nodiscard]] Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
  [[nodiscard]] const Color& at(int x, int y) const {
    return pixels[static_cast<std::size_t>(y) * size.x + x];
  }

  bool operator==(const Image&) const = default;

  Pixels size{0};
  std::vector<Color> pixels;
};

void premultiply(Image& image);
void unpremultiply(Image& image);

/// With the pixels of its edge repeated `width` times around it.
[[nodiscard]] Image with_gutter(const Image& image, int width);
/// Paints `layer`, multiplied by `tint`, over `image` with its top left at `corner`. Both are premultiplied.
void paint_over(Image& image, const Image& layer, Pixels corner, Color tint = white);
/// The pixels from `corner` on, which must lie within it.
[[nodiscard]] Image part_of(const Image& image, Pixels corner, Pixels size);
/// A smaller copy of a premultiplied image: each pixel is the mean of the area that it covers.
[[nodiscard]] Image shrunk(const Image& image, Pixels size);

}  // namespace skewlab
