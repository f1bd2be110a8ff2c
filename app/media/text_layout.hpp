#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "media/typeface.hpp"

namespace skewlab {

enum class Align : std::uint8_t { Left, Center, Right };

struct TextStyle {
  double size = 32;
  bool bold = false;
  Align align = Align::Left;
  /// The width to wrap to and align in. 0 takes the widest line's.
  double width = 0;
  /// Null is the embedded fonts.
  const Typeface* typeface = nullptr;
  /// A word that has nowhere to break is cut where the line is full. Otherwise it runs over.
  bool cuts_words = false;
  /// What stands between \( and \) is TeX.
  bool has_formulas = true;
  /// The whole text is TeX.
  bool is_formula = false;
  /// Each paragraph is an item of a list, and spaces before it put it under the last. Without this, only one
  /// that starts with a typed bullet hangs from it.
  bool is_list = false;
  /// The block gets TextBlock::cells. Its text is then set as it is typed, with no formulas.
  bool has_cells = false;

  bool operator==(const TextStyle&) const = default;
};

struct PlacedGlyph {
  GlyphId id;
  /// On the baseline, from the block's top left corner.
  Vec2 pen;
  /// How many of TextBlock::spelling it stands for: none, if it belongs to the glyph before.
  std::uint32_t characters = 1;
  /// In a formula: its share of the font size, and any colour of its own.
  double scale = 1;
  std::optional<Color> color;
};

/// A line of a fraction or a root.
struct MathRule {
  Rect box;
  std::optional<Color> color;
  /// How far it drops for each unit to the right. The middle of its box stays in place.
  double slope = 0;

  /// Takes its box to what is drawn.
  [[nodiscard]] Affine slant() const {
    return Affine::from_cells({1, slope, 0, 1, 0, -slope * box.centre().x});
  }
};

/// The room that a character takes, for a caret and a selection. The end of a paragraph has one too.
struct TextCell {
  /// In bytes of the text.
  std::size_t begin = 0;
  std::size_t end = 0;
  Rect box;
  bool is_right_to_left = false;
  std::size_t line = 0;
};

struct TextBlock {
  std::string text;
  double font_size = 0;
  Vec2 size{0};
  /// Line by line, from left to right.
  std::vector<PlacedGlyph> glyphs;
  /// What the glyphs say, in their order.
  std::u32string spelling;
  /// Some of the characters that no font has, each once.
  std::u32string missing;
  /// It has a formula, and so perhaps rules, and glyphs of other sizes and colours.
  bool is_rich = false;
  /// It is a part of a formula that is set smaller than the rest, such as a subscript.
  bool is_script = false;
  std::vector<MathRule> rules;
  /// Where each item of a list starts, leaving out those under another.
  struct Item {
    std::size_t first_glyph = 0;
    std::size_t first_rule = 0;
  };
  std::vector<Item> items;
  /// What is wrong with a formula. The text is then set as it was typed.
  std::optional<std::string> error;
  /// In reading order.
  std::vector<TextCell> cells;
};

/// A line is this many times the font size high.
inline constexpr double line_height = 1.25;

/// Below the top of its line, in font sizes. It puts capitals in the middle.
inline constexpr double text_baseline = 0.985;

[[nodiscard]] TextBlock layout_text(std::string_view text, const TextStyle& style);

}  // namespace skewlab
