#include "base/number.hpp"
#include "figure/overlays/overlay.hpp"
#include "math/spectrum.hpp"

namespace skewlab {
namespace {

void paint_ellipse(Sheet& sheet, const Subject& /*subject*/, const Measured& s) {
  const Color color = sheet.colors.text;
  sheet.painter.outline(circle_points(s.origin, s.unit), sheet.pen(faded(sheet.colors.muted, 0.7), 1.5, 6));
  sheet.painter.outline(ellipse_points({s.basis, s.origin}), sheet.pen(color, 2.4));
  const EllipseAxes axes = ellipse_axes(s.basis);
  int number = 0;
  for (Vec2 axis : {axes.major, axes.minor}) {
    // The basis arrows are labelled on their own side, so these take the other.
    if (glm::dot(axis, s.basis[0] + s.basis[1]) > 0) axis = -axis;
    sheet.painter.line(s.origin - axis, s.origin + axis, sheet.pen(faded(color, 0.7), 1.5));
    sheet.painter.fill(circle_points(s.origin + axis, 4.5 * sheet.scale), color);
    sheet.label((++number == 1 ? "σ₁ " : "σ₂ ") + format_display(glm::length(axis) / s.unit, 2), color,
                s.origin + axis, axis);
  }
}

}  // namespace

const OverlayPainter ellipse_overlay{.layer = Layer::Guides, .paint = paint_ellipse};

}  // namespace skewlab
