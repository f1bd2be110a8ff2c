#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

void paint_outline(Sheet& sheet, const Subject& subject, const Measured& s) {
  // The area overlay draws the same edges, in a colour that tells a mirror.
  if (!subject.node.props->overlays.has(Overlay::Area)) paint_edges(sheet, s, sheet.colors.text);
}

}  // namespace

const OverlayPainter outline_overlay{.layer = Layer::Body, .paint = paint_outline};

}  // namespace skewlab
