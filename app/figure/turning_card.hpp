#pragma once

#include "figure/sheet.hpp"

// An entity of kind "card": one card in space, turned by Rx(turnX) · Ry(turnY).
namespace skewlab {

/// `matrix` leads from the entity's own pixels to the stage.
void paint_card(Painter& painter, const Node& node, const Affine& matrix, double opacity);

/// `ghost`: the card turned in the opposite order.
void paint_card_ghost(Sheet& sheet, const Frame& frame, const Node& node);

/// `basis` is the axes that it turns about. `matrix` is
/// its view from above, beside it, with the 2D matrix that draws the same.
void paint_card_overlays(Sheet& sheet, const Frame& frame, const Node& node);

/// `factors`: Rx · Ry and their product, above `floor`. Returns the y of its top.
double paint_card_factors(Sheet& sheet, const Node& node, double floor);

/// The card seen from above: [cos β, sin α · sin β, 0, cos α].
[[nodiscard]] Affine seen_from_above(Vec2 turn);

}  // namespace skewlab
