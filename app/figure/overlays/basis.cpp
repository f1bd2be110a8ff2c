#include <algorithm>

#include "base/number.hpp"
#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

void paint_basis(Sheet& sheet, const Subject& subject, const Measured& s) {
  for (const int axis : {0, 1}) {
    const Color color = axis == 0 ? sheet.colors.x_axis : sheet.colors.y_axis;
    const Vec2 tip = s.origin + s.basis[axis];
    const Vec2 column = subject.node.world->linear[axis];
    sheet.painter.line(
        s.origin, tip - unit_or(column, Vec2{0}) * std::min(20 * sheet.scale, glm::length(s.basis[axis])),
        sheet.pen(faded(sheet.paper, 0.45), 7));
    sheet.painter.arrow(s.origin, tip, sheet.pen(color, 4));
    sheet.placer.discourage(s.origin, tip);
    sheet.label(
        (axis == 0 ? "x (" : "y (") + format_display(column.x, 2) + ", " + format_display(column.y, 2) + ")",
        color, tip, column);
  }
}

}  // namespace

const OverlayPainter basis_overlay{.layer = Layer::Marks, .paint = paint_basis};

}  // namespace skewlab
