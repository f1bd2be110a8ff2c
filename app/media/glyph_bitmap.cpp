#include "media/glyph_bitmap.hpp"

#include <array>
#include <cstdint>
#include <vector>

#include <stb_truetype.h>

namespace skewlab {

GlyphBitmap rasterize(GlyphId glyph, Vec2 em, Vec2 shift) {
  // stb_truetype takes 16-bit coordinates, which at this many to the em reach four ems from the pen.
  constexpr double fineness = 8000;
  constexpr std::array<unsigned char, 4> verbs{STBTT_vmove, STBTT_vline, STBTT_vcurve, STBTT_vcubic};
  std::vector<stbtt_vertex> vertices;
  std::vector<Vec2> pixels;
  for (const Segment& segment : glyph.font->outline(glyph.index)) {
    std::array<glm::i16vec2, 3> points{};
    for (std::size_t i = 0; i < segment.count(); ++i) {
      points.at(i) = glm::round(glm::clamp(segment.points.at(i), -4.0, 4.0) * fineness);
      pixels.push_back(Vec2(points.at(i)) / fineness * em + shift);
    }
    const glm::i16vec2 end = points.at(segment.count() - 1);
    vertices.push_back({end.x, end.y, points[0].x, points[0].y, points[1].x, points[1].y,
                        verbs.at(static_cast<std::size_t>(segment.verb)), 0});
  }
  if (pixels.empty()) return {};

  const Rect box = bounds(pixels);
  const Pixels corner(glm::floor(box.min));
  const Pixels size = Pixels(glm::floor(box.max)) + 1 - corner;
  std::vector<std::uint8_t> coverage(static_cast<std::size_t>(size.x) * size.y);
  stbtt__bitmap target{size.x, size.y, size.x, coverage.data()};
  const glm::vec2 scale(em / fineness);
  const glm::vec2 move(shift);
  constexpr float flatness = 0.2F;
  stbtt_Rasterize(&target, flatness, vertices.data(), static_cast<int>(vertices.size()), scale.x, scale.y,
                  move.x, move.y, corner.x, corner.y, 0, nullptr);

  GlyphBitmap bitmap{Image(size + 2), corner - 1};
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::uint8_t alpha = coverage[static_cast<std::size_t>(y) * size.x + x];
      bitmap.image.at(x + 1, y + 1) = {alpha, alpha, alpha, alpha};
    }
  }
  return bitmap;
}

}  // namespace skewlab
