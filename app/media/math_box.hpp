#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "media/text_layout.hpp"

namespace skewlab {

// The boxes that formulas are built of, in the maths font. Lengths are in ems of the formula, with y down.

/// TeX's classes, which decide the spaces between neighbours.
enum class Atom : std::uint8_t {
  Ordinary,
  Operator,
  Binary,
  Relation,
  Open,
  Close,
  Punctuation,
  Inner,
  Space
};

/// TeX's styles.
enum class MathStyle : std::uint8_t { Display, Text, Script, ScriptScript };

[[nodiscard]] double scale_of(MathStyle style);
[[nodiscard]] inline MathStyle script_of(MathStyle style) {
  return style < MathStyle::Script ? MathStyle::Script : MathStyle::ScriptScript;
}

struct MathBox {
  /// Their pens are from the left end of the baseline.
  std::vector<PlacedGlyph> glyphs;
  std::u32string spelling;
  std::vector<MathRule> rules;
  double width = 0;
  double ascent = 0;
  double descent = 0;
  /// How far its last letter leans past its width.
  double lean = 0;
  /// Where an accent goes, if not over its middle.
  std::optional<double> accent_x;
  Atom atom = Atom::Ordinary;
  /// In display style, its scripts go over and under it.
  bool takes_limits = false;

  /// Puts the left end of `part`'s baseline at `at`, and grows to hold it.
  void add(const MathBox& part, Vec2 at);
  void add_rule(const Rect& box);
  /// Gives this colour to what has none yet.
  void paint(Color color);
};

/// The glyph for `shown`, which a search finds as `spelt`. Empty if the font has none.
[[nodiscard]] std::optional<MathBox> math_glyph(char32_t shown, char32_t spelt, MathStyle style);
/// A bracket or big operator of at least this height, centred on the axis.
[[nodiscard]] MathBox stretched(char32_t character, double height, MathStyle style);
/// Side by side, with TeX's spaces between them.
[[nodiscard]] MathBox math_row(std::vector<MathBox> boxes, MathStyle style);
[[nodiscard]] MathBox with_scripts(const MathBox& base, const std::optional<MathBox>& over,
                                   const std::optional<MathBox>& under, MathStyle style);
[[nodiscard]] MathBox fraction_of(const MathBox& over, const MathBox& under, MathStyle style);
[[nodiscard]] MathBox root_of(const MathBox& inside, const std::optional<MathBox>& degree, MathStyle style);
/// `accent` is a combining character, or 0 for a line.
[[nodiscard]] MathBox accented(MathBox base, char32_t accent, MathStyle style);
/// Between brackets that fit. 0 is none.
[[nodiscard]] MathBox fenced(const MathBox& inside, char32_t left, char32_t right, MathStyle style);
/// Rows of cells, centred on the axis. `columns` has l, c or r for each column, and is used again from its
/// start. With `in_pairs`, the two columns of each pair touch. `gaps` is the extra room under each row.
[[nodiscard]] MathBox math_table(const std::vector<std::vector<MathBox>>& rows, std::string_view columns,
                                 bool in_pairs, std::span<const double> gaps, MathStyle style);

}  // namespace skewlab
