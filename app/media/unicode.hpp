#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace skewlab {

// What the layout of text needs to know about characters.

/// With accents joined to their letters where Unicode has one character for both, tabs as four spaces, and no
/// control characters.
[[nodiscard]] std::u32string composed(std::string_view text);
/// A joiner, a soft hyphen, a variation selector: it has no shape, and no font need have it.
[[nodiscard]] bool is_invisible(char32_t c);
/// How many characters from the start are seen as one: a letter with its marks, or an emoji with its parts.
[[nodiscard]] std::size_t grapheme_length(std::u32string_view text);

enum class LineBreak : std::uint8_t {
  Never,
  /// After a hyphen or a slash: only for a word that is longer than a line.
  InWord,
  Allowed,
  Must,
};

/// For each character, whether a line may end after it.
[[nodiscard]] std::vector<LineBreak> line_breaks(std::u32string_view paragraph);

struct Directions {
  /// For each character, how deeply it is nested in changes of direction: odd is right to left.
  std::vector<std::uint8_t> levels;
  bool is_mixed = false;
};

/// A paragraph runs the way that its first letter does.
[[nodiscard]] Directions directions_of(std::u32string_view paragraph);

}  // namespace skewlab
