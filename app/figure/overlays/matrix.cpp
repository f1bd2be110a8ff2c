#include "figure/overlays/overlay.hpp"

namespace skewlab {

const OverlayPainter matrix_overlay{
    .layer = Layer::Panels,
    .paint_always = [](Sheet& sheet, const Subject& subject) { queue_own_matrix(sheet, subject, 3); }};

}  // namespace skewlab
