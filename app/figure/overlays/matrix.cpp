#include <cmath>

#include "figure/overlays/overlay.hpp"
#include "figure/typeset.hpp"

namespace skewlab {
namespace {

void paint_matrix(Sheet& sheet, const Subject& subject) {
  // Beside an entity in the middle of the stage, and under one that has neighbours.
  const Rect& around = subject.around;
  const bool beside = std::abs(around.centre().x - sheet.stage.centre().x) < sheet.stage.size().x / 8;
  queue_matrix_card(sheet,
                    matrix_cells(worded(subject.options().matrix_label, "M", "M").value_or(""),
                                 subject.node.local, sheet.colors, subject.node.in_plane != nullptr),
                    around.at(beside ? Vec2{1, 0.3} : Vec2{0.5, 1}), beside ? Vec2{1, 0} : Vec2{0, 1}, 24);
}

}  // namespace

const OverlayPainter matrix_overlay{.layer = Layer::Panels, .paint_always = paint_matrix};

}  // namespace skewlab
