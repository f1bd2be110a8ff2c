#include "media/font.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/number.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "media/bytes.hpp"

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

std::string font_versions() {
  // A font's `head` table starts with its revision and a checksum of the whole file.
  const auto head = [](Face face) { return font_bytes(face).substr(font(face).info.head, 12); };
  const auto revision = [&](Face face) {
    return format_rounded(read_unsigned(head(face), 4, 4, Endian::Big) / 65536.0, 3);
  };
  std::string heads;
  for (const Face face : {Face::Latin, Face::LatinBold, Face::Japanese, Face::JapaneseBold})
    heads += head(face);
  return "Inter " + revision(Face::Latin) + ", M+ " + revision(Face::Japanese) + " (" + fingerprint(heads) +
         ")";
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
  const glm::vec2 move(shift);
  Pixels corner{0};
  Pixels end{0};
  stbtt_GetGlyphBitmapBoxSubpixel(&source.info, glyph.index, scale.x, scale.y, move.x, move.y, &corner.x,
                                  &corner.y, &end.x, &end.y);
  const Pixels size = end - corner;
  // A shifted space has a box of one pixel, which stb_truetype leaves unwritten.
  std::vector<std::uint8_t> coverage(static_cast<std::size_t>(size.x) * size.y);
  stbtt_MakeGlyphBitmapSubpixel(&source.info, coverage.data(), size.x, size.y, size.x, scale.x, scale.y,
                                move.x, move.y, glyph.index);
  if (std::ranges::all_of(coverage, [](std::uint8_t alpha) { return alpha == 0; })) return {};
  GlyphBitmap bitmap{Image(size + 2), corner - 1};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::uint8_t alpha = coverage[y * size.x + x];
      bitmap.image.at(x + 1, y + 1) = {alpha, alpha, alpha, alpha};
    }
  }
  return bitmap;
}

std::string outline_path(GlyphId glyph, double em) {
  const Font& source = font(glyph.face);
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetGlyphShape(&source.info, glyph.index, &vertices);
  std::string path;
  const auto point = [&](int x, int y) {
    path.append(std::to_string(std::lround(x * source.unit * em)))
        .append(" ")
        .append(std::to_string(std::lround(-y * source.unit * em)))
        .append(" ");
  };
  for (int i = 0; i < count; ++i) {
    const stbtt_vertex& v = vertices[i];
    path += v.type == STBTT_vmove ? 'M' : v.type == STBTT_vline ? 'L' : v.type == STBTT_vcurve ? 'Q' : 'C';
    if (v.type == STBTT_vcurve || v.type == STBTT_vcubic) point(v.cx, v.cy);
    if (v.type == STBTT_vcubic) point(v.cx1, v.cy1);
    point(v.x, v.y);
    path.pop_back();
  }
  stbtt_FreeShape(&source.info, vertices);
  return path;
}

}  // namespace skewlab
