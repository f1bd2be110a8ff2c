#include "figure/overlays/overlay.hpp"

namespace skewlab {

const OverlayPainter matrix3d_overlay{
    .layer = Layer::Panels,
    .paint_always = [](Sheet& sheet, const Subject& subject) { queue_own_matrix(sheet, subject, 4); }};

}  // namespace skewlab
