#include "figure/entities.hpp"
#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

void paint_untransformed(Sheet& sheet, const Subject& subject) {
  paint_ghost(sheet.painter, subject.frame, subject.index, untransformed(subject.node.props->pose),
              subject.frame.camera, sheet.pen(sheet.colors.muted, 1.6, 7));
}

}  // namespace

const OverlayPainter ghost_overlay{.layer = Layer::Shadow, .paint_always = paint_untransformed};

}  // namespace skewlab
