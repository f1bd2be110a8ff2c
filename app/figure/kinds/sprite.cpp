// Its image, colour or text, under its matrix.

#include "figure/kinds/kind.hpp"

namespace skewlab {
namespace {

void paint_sprite(Painter& painter, const Shown& shown) {
  const Node& node = shown.node;
  const Props& props = *node.props;
  const bool has_rectangle = node.picture != nullptr || (props.color && !node.text);
  if (has_rectangle && node.size.x > 0 && node.size.y > 0 && !is_singular(shown.matrix)) {
    painter.sprite({shown.matrix, node.size, shown.color_or(white),
                    node.picture != nullptr ? painter.use(*node.picture) : Sprite::no_picture,
                    props.filter == Filter::Nearest, props.edges == Edges::Hard});
  }
  if (node.text) painter.text(node.text, shown.matrix, shown.color_or(palette(shown.ink).text));
}

void claim_sprite_text(Sheet& sheet, const Shown& shown) {
  if (!shown.node.text) return;
  const Rect box = shown.node.box();
  for (const double y : {0.25, 0.75})
    sheet.placer.discourage(shown.matrix * box.at({0, y}), shown.matrix * box.at({1, y}));
}

bool inside_sprite(const Frame& frame, const Node& node, const Probe& probe) {
  return (node.picture != nullptr || node.text || node.props->color) && inside_rectangle(frame, node, probe);
}

}  // namespace

const KindPainter sprite_kind{
    .paint = paint_sprite, .claim_room = claim_sprite_text, .contains = inside_sprite};

}  // namespace skewlab
