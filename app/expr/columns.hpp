// One expression for many copies at once.
#pragma once

#include <span>

#include "expr/expression.hpp"

namespace skewlab {

/// Fills `results` with what the expression comes to in each of that many rows. `columns` has an entry for
/// each of its references: a number for every row, or null where `inputs` holds for them all. The expression
/// must already be known to give a number.
void evaluate_columns(const Expression& expression, const Expression::Inputs& inputs,
                      std::span<const double* const> columns, std::span<double> results);

}  // namespace skewlab
