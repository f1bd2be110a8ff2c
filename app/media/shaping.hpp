#pragma once

#include <cstdint>
#include <vector>

#include "media/typeface.hpp"

namespace skewlab {

struct ShapedGlyph {
  GlyphId id;
  /// In ems, from its cluster's pen.
  Vec2 offset{0};
};

/// The least that a line can be broken or reordered into: a letter with its marks, a ligature, a syllable.
struct Cluster {
  /// In the paragraph's characters.
  std::size_t start = 0;
  std::size_t end = 0;
  /// In Shaped::glyphs, from left to right.
  std::size_t first_glyph = 0;
  std::size_t glyph_count = 0;
  /// In ems.
  double width = 0;
  /// Odd is right to left.
  std::uint8_t level = 0;
};

struct Shaped {
  /// In reading order.
  std::vector<Cluster> clusters;
  std::vector<ShapedGlyph> glyphs;
  /// The characters that no font has.
  std::u32string missing;
};

/// For each character, the font that sets it; null if none can.
[[nodiscard]] std::vector<const Font*> fonts_for(std::u32string_view paragraph, const Typeface& typeface,
                                                 bool bold);
/// Every digit takes a cell of the same width, so that a changing number does not jitter.
[[nodiscard]] Shaped shape(std::u32string_view paragraph, const Typeface& typeface, bool bold);

}  // namespace skewlab
