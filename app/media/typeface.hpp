#pragma once

#include <array>
#include <vector>

#include "media/font.hpp"

namespace skewlab {

/// The fonts that a text is set in. Each character comes from the first that has it: the author's, the
/// embedded ones, the scene's fallbacks, then whatever is installed.
struct Typeface {
  /// Regular and bold.
  using Fonts = std::array<std::vector<const Font*>, 2>;

  Fonts own;
  Fonts fallback;
  /// Live values then have an ASCII minus, as code does.
  bool is_code = false;

  /// One that has all of these characters, which are seen as one. Null if none has.
  [[nodiscard]] const Font* font_for(std::u32string_view grapheme, bool bold) const;

  /// An equal one that lasts as long as the program, so that typefaces can be compared by address.
  [[nodiscard]] const Typeface& kept() const;
  /// The embedded fonts.
  [[nodiscard]] static const Typeface& plain();

  bool operator==(const Typeface&) const = default;
};

}  // namespace skewlab
