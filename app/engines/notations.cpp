#include "engines/notations.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "engines/code.hpp"

namespace skewlab::engines {

namespace {

std::string with_cells(std::string_view pattern, std::span<const double> cells, std::optional<int> decimals) {
  std::string text(pattern);
  for (std::size_t i = 0; i < cells.size(); ++i)
    text = replace_all(text, std::string{'@', static_cast<char>('a' + i)},
                       decimals ? format_rounded(cells[i], *decimals) : code_number(cells[i]));
  return text;
}

}  // namespace

std::string Notation::code(const Affine& matrix) const {
  return with_cells(pattern, matrix.cells(), decimals);
}

std::string Notation::code(const Mat4& matrix) const {
  // The cells that make a perspective are a few thousandths.
  return with_cells(pattern3d, cells_of(matrix), decimals ? std::optional(*decimals + 3) : std::nullopt);
}

}  // namespace skewlab::engines
