#include "media/font.hpp"

#include <stb_truetype.h>

#include <array>

#include "base/resources.hpp"

namespace skewlab {
namespace {

constexpr std::array<std::string_view, 5> face_files{"fonts/latin", "fonts/latin_bold", "fonts/japanese",
                                                     "fonts/japanese_bold", "fonts/code"};

struct Font {
  stbtt_fontinfo info{};
  /// Ems to a font unit.
  double unit = 0;
};

const Font& font(Face face) {
  static const auto fonts = [] {
    std::array<Font, face_files.size()> loaded;
    for (std::size_t i = 0; i < loaded.size(); ++i) {
      const auto* data = reinterpret_cast<const unsigned char*>(font_bytes(static_cast<Face>(i)).data());
      stbtt_InitFont(&loaded[i].info, data, 0);
      loaded[i].unit = stbtt_ScaleForMappingEmToPixels(&loaded[i].info, 1);
    }
    return loaded;
  }();
  return fonts[static_cast<std::size_t>(face)];
}

}  // namespace

std::string_view font_bytes(Face face) {
  return find_resource(face_files[static_cast<std::size_t>(face)]).value();
}

GlyphId find_glyph(char32_t character, bool bold) {
  for (const Face face : {bold ? Face::LatinBold : Face::Latin, bold ? Face::JapaneseBold : Face::Japanese}) {
    if (const int index = stbtt_FindGlyphIndex(&font(face).info, static_cast<int>(character)))
      return {face, index};
  }
  return {};
}

double advance(GlyphId glyph) {
  int width = 0;
  stbtt_GetGlyphHMetrics(&font(glyph.face).info, glyph.index, &width, nullptr);
  return width * font(glyph.face).unit;
}

double kerning(GlyphId left, GlyphId right) {
  if (left.face != right.face) return 0;
  return stbtt_GetGlyphKernAdvance(&font(left.face).info, left.index, right.index) * font(left.face).unit;
}

GlyphBitmap rasterize(GlyphId glyph, Vec2 em, Vec2 shift) {
  const Font& source = font(glyph.face);
  const glm::vec2 scale(em * source.unit);
  Pixels size{0};
  Pixels corner{0};
  unsigned char* coverage = stbtt_GetGlyphBitmapSubpixel(
      &source.info, scale.x, scale.y, static_cast<float>(shift.x), static_cast<float>(shift.y), glyph.index,
      &size.x, &size.y, &corner.x, &corner.y);
  if (coverage == nullptr) return {};
  GlyphBitmap bitmap{Image(size + 2), corner - 1};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::uint8_t alpha = coverage[y * size.x + x];
      bitmap.image.at(x + 1, y + 1) = {alpha, alpha, alpha, alpha};
    }
  }
  stbtt_FreeBitmap(coverage, nullptr);
  return bitmap;
}

}  // namespace skewlab
