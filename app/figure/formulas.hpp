// What the kinds whose text is TeX have in common.
#pragma once

#include "figure/kinds/kind.hpp"

namespace skewlab {

inline void paint_formula(Painter& painter, const Shown& shown) {
  painter.text(shown.node.text, shown.matrix * shown.node.content(), shown.ink());
}

inline void claim_formula_box(Sheet& sheet, const Shown& shown) {
  sheet.keep_clear(bounds(shown.matrix * shown.node.box()), shown.opacity);
}

inline constexpr KindPainter formula_painter{
    .paint = paint_formula, .claim_room = claim_formula_box, .contains = inside_rectangle};

}  // namespace skewlab
