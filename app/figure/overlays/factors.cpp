#include <vector>

#include "figure/overlays/overlay.hpp"
#include "figure/typeset.hpp"

namespace skewlab {
namespace {

void paint_factors(Sheet& sheet, const Subject& subject) {
  const Node& node = subject.node;
  std::vector<MatrixCells> matrices{matrix_cells("M", node.local, sheet.colors, node.in_plane != nullptr)};
  for (std::size_t i = 0; i < factors(node.props->pose).size(); ++i)
    matrices.push_back(factor_cells(node, i, sheet.colors));
  paint_equation(sheet, matrices, {"="});
}

}  // namespace

const OverlayPainter factors_overlay{.layer = Layer::Foot, .paint_always = paint_factors};

}  // namespace skewlab
