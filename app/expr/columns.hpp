// One expression for many copies at once.
#pragma once

#include <span>

#include "expr/expression.hpp"

namespace skewlab {

/// How a number differs among the copies of a grid.
enum class Varies : std::uint8_t { Never, WithColumn, WithRow, WithBoth };

/// Some copies that follow each other, row by row.
struct GridRange {
  std::size_t columns = 1;
  std::size_t first = 0;
};

/// Fills `results` with what the expression comes to in each of that many copies. `references` has an entry
/// for each of its own: WithColumn stands for i, WithRow for j, and Never for the value in `inputs`. The
/// expression must already be known to give a number.
void evaluate_copies(const Expression& expression, const Expression::Inputs& inputs,
                     std::span<const Varies> references, GridRange grid, std::span<double> results);

}  // namespace skewlab
