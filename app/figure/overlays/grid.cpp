#include <algorithm>
#include <cmath>

#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

/// Lines along `along`, one through origin + n · `step` for every n.
void paint_line_family(Sheet& sheet, Vec2 origin, Vec2 along, Vec2 step, const Pen& pen) {
  const Vec2 normal = perpendicular(unit_or(along, Vec2{0}));
  const double spacing = std::abs(glm::dot(step, normal));
  // Lines a few pixels apart would shimmer, so they fade out well before that.
  const double strength = glm::smoothstep(5.0, 18.0, spacing / std::max(sheet.pixel, sheet.scale));
  if (strength <= 0) return;
  const Rect& visible = sheet.painter.visible();
  const double reach = glm::dot(glm::abs(normal), visible.size()) / 2;
  const double middle = std::remainder(glm::dot(origin - visible.centre(), normal), spacing);
  const int count = static_cast<int>(std::min(reach / spacing, 4000.0)) + 1;
  sheet.grid_lines_left -= 2 * count + 1;
  for (int n = -count; n <= count; ++n) {
    sheet.painter.endless_line(visible.centre() + normal * (middle + n * spacing), along,
                               {faded(pen.color, strength), pen.width});
  }
}

void paint_grid(Sheet& sheet, const Subject& /*subject*/, const Measured& s) {
  if (sheet.grid_lines_left <= 0)
    return sheet.notes.add(
        {"the grids are over the limit of 50,000 lines, so those of later entities are left out."});
  sheet.grid_lines_left -= 2;
  const Mat2 fixed{s.unit / 3};
  const Mat2 moved = s.basis / 3.0;
  for (const int axis : {0, 1}) {
    paint_line_family(sheet, s.origin, fixed[axis], fixed[1 - axis],
                      sheet.pen(faded(sheet.colors.muted, 0.13 * sheet.weight), 1));
  }
  for (const int axis : {0, 1}) {
    paint_line_family(sheet, s.origin, moved[axis], moved[1 - axis],
                      sheet.pen(faded(sheet.colors.grid, 0.34 * sheet.weight), 1.3));
    sheet.painter.endless_line(s.origin, moved[axis], sheet.pen(faded(sheet.colors.grid, 0.5), 1.8));
  }
}

}  // namespace

const OverlayPainter grid_overlay{.layer = Layer::Ground, .paint = paint_grid};

}  // namespace skewlab
