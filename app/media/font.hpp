#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "math/geometry.hpp"
#include "media/image.hpp"

// The embedded fonts. Lengths are in ems, with y down from the baseline.
namespace skewlab {

enum class Face : std::uint8_t { Latin, LatinBold, Japanese, JapaneseBold, Code };

/// The font file.
[[nodiscard]] std::string_view font_bytes(Face face);

/// Which releases of the fonts these are: "Inter 3.019, M+ 1.1 (0a1b2c3d4e5f)".
[[nodiscard]] std::string font_versions();

struct GlyphId {
  Face face = Face::Latin;
  /// 0 is the box that stands for a character that the fonts lack.
  int index = 0;
};

/// From the Latin face where it has the character, else from the Japanese one.
[[nodiscard]] GlyphId find_glyph(char32_t character, bool bold);

[[nodiscard]] double advance(GlyphId glyph);
[[nodiscard]] double kerning(GlyphId left, GlyphId right);

struct GlyphBitmap {
  /// White, premultiplied, with one clear pixel all round. Empty for a space.
  Image image;
  /// Its top left corner, in pixels from the pen.
  Pixels corner{0};
};

/// At `em` pixels to the em on each axis, moved by `shift`, a part of a pixel.
[[nodiscard]] GlyphBitmap rasterize(GlyphId glyph, Vec2 em, Vec2 shift);

/// The outline as SVG path data, in whole units at `em` to the em.
[[nodiscard]] std::string outline_path(GlyphId glyph, double em);

}  // namespace skewlab
