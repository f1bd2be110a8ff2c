#include "engines/notations.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "engines/code.hpp"

namespace skewlab::engines {

std::string Notation::code(const Affine& matrix) const {
  std::string text(pattern);
  for (std::size_t i = 0; i < 6; ++i) {
    const double cell = matrix.cells()[i];
    text = replace_all(text, std::string{'@', static_cast<char>('a' + i)},
                       decimals ? format_rounded(cell, *decimals) : code_number(cell));
  }
  return text;
}

}  // namespace skewlab::engines
