#pragma once

#include <string>
#include <string_view>

namespace skewlab {

/// A text with its TeX written out on one line, for a screen reader: "x^2 = (a + b)/2", or for a matrix
/// "[1, 0; 0, 1]". With `is_formula`, all of it is TeX.
[[nodiscard]] std::string plain_words(std::string_view text, bool is_formula);

}  // namespace skewlab
