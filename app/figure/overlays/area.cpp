#include <algorithm>

#include "base/number.hpp"
#include "figure/explain.hpp"
#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

bool is_mirrored(const Measured& s) {
  return determinant(s.matrix) * determinant({s.axes}) < 0 && !is_singular(s.matrix);
}

Color area_color(const Sheet& sheet, const Measured& s) {
  return is_mirrored(s) ? sheet.colors.warning : sheet.colors.text;
}

void paint_area(Sheet& sheet, const Subject& /*subject*/, const Measured& s) {
  paint_edges(sheet, s, area_color(sheet, s));
  if (!is_mirrored(s)) return;
  // Hatching marks the back of the plane without relying on colour.
  constexpr int lines = 9;
  std::optional<Painter::Warp> warp;
  if (!s.seen.is_affine()) warp.emplace(sheet.painter, s.seen);
  const Affine matrix = s.seen.is_affine() ? s.matrix : Affine{};
  for (int i = 1 - lines; i < lines; ++i) {
    const double shift = static_cast<double>(i) / lines;
    const Vec2 from = glm::max(Vec2{shift, -shift}, 0.0);
    sheet.painter.line(matrix * s.extent.at(from), matrix * s.extent.at(1.0 - Vec2{from.y, from.x}),
                       sheet.pen(faded(area_color(sheet, s), 0.3), 1.2));
  }
}

void describe_area(Sheet& sheet, const Subject& subject, const Measured& s) {
  const Vec2 above{subject.around.centre().x,
                   std::min(subject.around.min.y - 8 * sheet.scale, s.handle.min.y)};
  const std::string where = subject.node.reported_matrix() ? "" : "at the anchor, ";
  sheet.sentence(worded(subject.options().area_label, format_display(determinant(s.reported), 2),
                        where + explain_area(s.reported)),
                 area_color(sheet, s), above, 2);
}

}  // namespace

const OverlayPainter area_overlay{.layer = Layer::Body, .paint = paint_area, .describe = describe_area};

}  // namespace skewlab
