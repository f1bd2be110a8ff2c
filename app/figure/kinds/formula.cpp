// Its text, set as TeX, under its matrix.
#include "figure/formulas.hpp"

namespace skewlab {

const KindPainter formula_kind = formula_painter;

}  // namespace skewlab
