#pragma once

#include "media/font.hpp"

namespace skewlab {

struct GlyphBitmap {
  /// White, premultiplied, with one clear pixel all round. Empty for a space.
  Image image;
  /// Its top left corner, in pixels from the pen.
  Pixels corner{0};
};

/// At `em` pixels to the em on each axis, moved by `shift`, a part of a pixel.
[[nodiscard]] GlyphBitmap rasterize(GlyphId glyph, Vec2 em, Vec2 shift);

}  // namespace skewlab
