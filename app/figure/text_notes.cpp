#include "figure/text_notes.hpp"
#include "platform/system.hpp"

#include <algorithm>

namespace skewlab {

void note_missing(Sheet& sheet, const TextBlock& block, const std::string& subject) {
  constexpr std::size_t most = 12;
  if (block.missing.empty()) return;
  std::string codes;
  for (const char32_t c : block.missing.substr(0, most)) {
    codes += codes.empty() ? "U+" : ", U+";
    for (int shift = c > 0xFFFF ? 16 + 4 * static_cast<int>(c > 0xFFFFF) : 12; shift >= 0; shift -= 4)
      codes += "0123456789ABCDEF"[c >> shift & 15];
  }
  sheet.notes.add(
      {subject + ": the fonts lack " + codes + (block.missing.size() > most ? " and more" : "") + " (" +
       in_quotes(encode_utf8(block.missing.substr(0, most))) + "); a box is drawn instead." +
       (in_browser ? " Only the desktop program reads installed fonts: name a font file that has them."
                   : "")});
}

bool is_cut_off(const TextBlock& block, const Affine& matrix, const Rect& stage) {
  // The middle of a letter: its box has room round it that may well lie outside.
  const Vec2 middle = Vec2{0.2, -0.3} * block.font_size;
  return std::ranges::any_of(
      block.glyphs, [&](const PlacedGlyph& glyph) { return !stage.contains(matrix * (glyph.pen + middle)); });
}

}  // namespace skewlab
