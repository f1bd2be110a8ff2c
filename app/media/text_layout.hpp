#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "media/font.hpp"

namespace skewlab {

enum class Align : std::uint8_t { Left, Center, Right };

struct TextStyle {
  double size = 32;
  bool bold = false;
  Align align = Align::Left;
  /// The width to wrap to and align in. 0 takes the widest line's.
  double width = 0;

  bool operator==(const TextStyle&) const = default;
};

struct PlacedGlyph {
  GlyphId id;
  /// On the baseline, from the block's top left corner.
  Vec2 pen;
};

struct TextBlock {
  std::string text;
  double font_size = 0;
  Vec2 size{0};
  std::vector<PlacedGlyph> glyphs;
  /// The characters that no font has, each once.
  std::u32string missing;
};

/// A line is this many times the font size high.
inline constexpr double line_height = 1.25;

/// Every digit takes a cell of the same width, so that a changing number does not jitter.
[[nodiscard]] TextBlock layout_text(std::string_view text, const TextStyle& style);

}  // namespace skewlab
