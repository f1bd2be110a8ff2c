#include "ui/widgets/shaped_text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "media/glyph_bitmap.hpp"
#include "media/unicode.hpp"

namespace skewlab {
namespace {

constexpr char32_t first_stand_in = 0xF000;

std::u32string& stood_in_for() {
  static std::u32string characters;
  return characters;
}

Image picture_of(const TextBlock& block, Color color) {
  constexpr double largest = 2048;
  Image image(Pixels(glm::clamp(glm::ceil(block.size + Vec2{2, 0}), 1.0, largest)));
  for (const PlacedGlyph& glyph : block.glyphs) {
    if (glyph.pen.x > largest || glyph.pen.y > largest) continue;
    if (const GlyphPicture* own = glyph.id.font->picture(glyph.id.index)) {
      const Raster& emoji = own->picture->raster;
      paint_over(
          image,
          emoji.shrunk_to(glm::clamp(Pixels(own->box.size() * block.font_size), Pixels{1}, emoji.size())),
          glyph.pen + own->box.min * block.font_size);
      continue;
    }
    const GlyphBitmap bitmap = rasterize(glyph.id, Vec2{block.font_size}, {glm::fract(glyph.pen.x), 0});
    paint_over(image, bitmap.image, bitmap.corner + Pixels(std::floor(glyph.pen.x), std::round(glyph.pen.y)),
               color);
  }
  unpremultiply(image);
  return image;
}

}  // namespace

bool ShapedTexts::is_needed(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) return false;
  const std::u32string characters = decode_utf8(text);
  for (std::size_t i = 0; i < characters.size(); ++i) {
    const char32_t c = characters[i];
    if (c > 0xFFFF || is_invisible(c) || grapheme_length(std::u32string_view(characters).substr(i)) > 1)
      return true;
    if (c >= 0x80 && Font::embedded(Face::Latin).glyph_for(c) == 0 &&
        Font::embedded(Face::Japanese).glyph_for(c) == 0)
      return true;
  }
  return false;
}

const Texture& ShapedTexts::texture(std::string_view text, const TextStyle& style, Color color) {
  const std::string key = format_color(color) + " " + std::to_string(style.size) + " " +
                          std::to_string(style.width) +
                          (style.typeface != nullptr ? "c"
                           : style.bold              ? "b"
                                                     : " ") +
                          std::string(text);
  std::unique_ptr<Texture>& made = used_[key];
  if (!made) made = std::move(earlier_[key]);
  if (!made) {
    const Image image = picture_of(layout_text(text, style), color);
    made = std::make_unique<Texture>(image.size);
    made->upload(image);
  }
  return *made;
}

void ShapedTexts::next_frame() { earlier_ = std::exchange(used_, {}); }

char32_t for_text_box(char32_t character) {
  if (character <= 0xFFFF && !is_stand_in(character)) return character;
  std::u32string& known = stood_in_for();
  const char32_t stand_in = first_stand_in + std::min(known.find(character), known.size());
  if (!is_stand_in(stand_in)) return character;
  if (stand_in - first_stand_in == known.size()) known += character;
  return stand_in;
}

std::string for_text_box(std::string_view text) {
  std::u32string characters = decode_utf8(text);
  for (char32_t& c : characters) c = for_text_box(c);
  return encode_utf8(characters);
}

std::string from_text_box(std::string_view text) {
  std::u32string characters = decode_utf8(text);
  for (char32_t& c : characters) {
    if (is_stand_in(c) && c - first_stand_in < stood_in_for().size()) c = stood_in_for()[c - first_stand_in];
  }
  return encode_utf8(characters);
}

}  // namespace skewlab
