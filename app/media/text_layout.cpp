#include "media/text_layout.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace skewlab {
namespace {

/// Puts capitals in the middle of the line.
constexpr double baseline = 0.985;

bool is_digit(char32_t c) { return c >= U'0' && c <= U'9'; }

/// Control characters, zero-width spaces and joiners, and variation selectors.
bool is_invisible(char32_t c) {
  return c < U' ' || (c >= 0x200B && c <= 0x200F) || (c >= 0xFE00 && c <= 0xFE0F);
}

/// Lines break after a space, and between Japanese characters unless that would strand punctuation.
bool may_break(char32_t before, char32_t after) {
  constexpr std::u32string_view never_first = U" 、。，．」』）！？ーっゃゅょッャュョ";
  constexpr std::u32string_view never_last = U"「『（";
  constexpr char32_t first_cjk = 0x2E80;
  if (never_first.find(after) != std::u32string_view::npos ||
      never_last.find(before) != std::u32string_view::npos) {
    return false;
  }
  return before == U' ' || before >= first_cjk || after >= first_cjk;
}

struct Line {
  std::vector<PlacedGlyph> glyphs;
  double width = 0;
};

/// Takes from the front of `rest` as much as fits on a line.
Line take_line(std::u32string_view& rest, const TextStyle& style) {
  const double digit_cell = advance(find_glyph(U'0', style.bold)) * style.size;
  Line line;
  std::size_t break_at = 0;
  double width_at_break = 0;
  double pen = 0;
  std::size_t count = 0;
  for (; count < rest.size(); ++count) {
    const char32_t c = rest[count];
    const GlyphId id = find_glyph(c, style.bold);
    const double natural = advance(id) * style.size;
    const double cell = is_digit(c) ? digit_cell : natural;
    if (count > 0) {
      if (may_break(rest[count - 1], c)) {
        break_at = count;
        width_at_break = line.width;
      }
      if (!is_digit(c) && !is_digit(rest[count - 1])) pen += kerning(line.glyphs.back().id, id) * style.size;
    }
    if (style.width > 0 && c != U' ' && pen + cell > style.width + 1e-6 && break_at > 0) {
      count = break_at;
      line.glyphs.resize(count);
      line.width = width_at_break;
      break;
    }
    line.glyphs.push_back({id, {pen + (cell - natural) / 2, 0}});
    pen += cell;
    if (c != U' ') line.width = pen;
  }
  rest.remove_prefix(count);
  return line;
}

}  // namespace

TextBlock layout_text(std::string_view text, const TextStyle& style) {
  TextBlock block{std::string(text), style.size, {style.width, 0}};
  std::vector<Line> lines;
  for (const std::string_view paragraph : split(text, '\n')) {
    std::u32string characters = decode_utf8(replace_all(paragraph, "\t", "    "));
    std::erase_if(characters, is_invisible);
    for (const char32_t c : characters) {
      if (find_glyph(c, false).index == 0 && block.missing.find(c) == std::u32string::npos)
        block.missing += c;
    }
    std::u32string_view rest = characters;
    do {
      lines.push_back(take_line(rest, style));
      if (style.width <= 0) block.size.x = std::max(block.size.x, lines.back().width);
    } while (!rest.empty());
  }
  for (const Line& line : lines) {
    const Vec2 start{(block.size.x - line.width) * static_cast<int>(style.align) / 2,
                     block.size.y + baseline * style.size};
    for (const PlacedGlyph& glyph : line.glyphs) block.glyphs.push_back({glyph.id, start + glyph.pen});
    block.size.y += line_height * style.size;
  }
  return block;
}

}  // namespace skewlab
