#include <vector>

#include "figure/overlays/overlay.hpp"
#include "figure/typeset.hpp"

namespace skewlab {
namespace {

void paint_factors(Sheet& sheet, const Subject& subject) {
  const Node& node = subject.node;
  constexpr std::size_t most = 7;
  const Product product = node.props->space->product;
  const std::vector<FactorTerm> terms =
      folded(product == Product::Own ? own_terms(node) : world_terms(subject.frame, node), most);
  paint_equation(sheet, equation_cells(node, product, terms, sheet.colors), {"="});
}

}  // namespace

const OverlayPainter factors_overlay{.layer = Layer::Foot, .paint_always = paint_factors};

}  // namespace skewlab
