// Another entity's matrix, as the formula that matrix_tex() writes.
#include "figure/formulas.hpp"

namespace skewlab {

const KindPainter matrix_kind = formula_painter;

}  // namespace skewlab
