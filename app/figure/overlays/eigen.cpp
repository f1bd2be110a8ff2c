#include "base/number.hpp"
#include "figure/overlays/overlay.hpp"
#include "math/spectrum.hpp"

namespace skewlab {
namespace {

void paint_eigen(Sheet& sheet, const Subject& subject, const Measured& s) {
  const Color color = sheet.colors.eigen;
  const Eigenlines eigen = eigenlines(subject.node.world->linear);
  if (eigen.lines.empty()) {
    sheet.label(
        eigen.every_direction ? "every line keeps its direction" : "no eigenvectors: every line turns", color,
        bounds(s.corners).at({0.5, 0}), {0, -1}, 16);
  }
  for (const Eigenline& line : eigen.lines) {
    sheet.painter.endless_line(s.origin, line.direction, sheet.pen(faded(color, 0.85), 2, 11));
    const Vec2 tip = s.origin + line.direction * line.value * s.unit;
    sheet.painter.arrow(s.origin, tip, sheet.pen(color, 3));
    const Vec2 beyond = s.origin - line.direction * s.unit * 1.6;
    sheet.label("λ " + format_display(line.value, 2), color, beyond, perpendicular(line.direction), 4);
  }
}

}  // namespace

const OverlayPainter eigen_overlay{.layer = Layer::Guides, .paint = paint_eigen};

}  // namespace skewlab
