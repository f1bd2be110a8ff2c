// From its origin to (width, height). The ends follow the matrix; the stroke does not.

#include "figure/kinds/kind.hpp"

namespace skewlab {
namespace {

void paint_arrow(Painter& painter, const Shown& shown) {
  painter.arrow(shown.matrix.offset, shown.matrix * shown.node.size,
                {shown.color_or(palette(shown.ink).text), shown.node.props->stroke_width});
}

bool near_arrow(const Frame& /*frame*/, const Node& node, const Probe& probe) {
  const Affine matrix = probe.view * *node.world;
  return distance_to_segment(probe.at, matrix.offset, matrix * node.size) <= 8 * probe.ui_scale;
}

}  // namespace

const KindPainter arrow_kind{.paint = paint_arrow, .contains = near_arrow};

}  // namespace skewlab
