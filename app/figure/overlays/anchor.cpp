#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

void paint_anchor(Sheet& sheet, const Subject& /*subject*/, const Measured& s) {
  sheet.painter.fill(circle_points(s.origin, 10 * sheet.scale), sheet.paper);
  sheet.painter.outline(circle_points(s.origin, 8 * sheet.scale), sheet.pen(sheet.colors.text, 2));
  sheet.painter.fill(circle_points(s.origin, 3.2 * sheet.scale), sheet.colors.text);
  sheet.placer.forbid(Rect::centred(s.origin, Vec2{20 * sheet.scale}));
}

}  // namespace

const OverlayPainter anchor_overlay{.layer = Layer::Marks, .paint = paint_anchor};

}  // namespace skewlab
