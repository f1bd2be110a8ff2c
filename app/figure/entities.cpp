#include "figure/entities.hpp"

#include "figure/turning_card.hpp"

namespace skewlab {
namespace {

/// Calls `visit(node, matrix from the node's pixels to those of the entity at index)` for each descendant
/// shown.
template <typename Visit>
void for_each_descendant(const Frame& frame, std::size_t index, Visit visit) {
  std::vector<std::optional<Affine>> matrices{Affine{}};
  const std::size_t end = frame.scene.document->subtree_end(index);
  for (std::size_t i = index + 1; i < end; ++i) {
    const Node& node = frame.nodes[i];
    const std::optional<Affine> parent = matrices[*node.parent - index];
    matrices.push_back(parent && node.local ? std::optional(*parent * *node.local) : std::nullopt);
    if (matrices.back() && node.visible && is_finite(*matrices.back())) visit(node, *matrices.back());
  }
}

}  // namespace

void paint_entity(Painter& painter, const Node& node, const Affine& matrix, double opacity, Theme ink) {
  const Props& props = *node.props;
  const auto color_or = [&](Color usual) {
    return faded(props.color ? props.color->in(ink) : usual, opacity);
  };
  switch (props.kind) {
    case EntityKind::Arrow:
      painter.arrow(matrix.offset, matrix * node.size, {color_or(palette(ink).text), props.stroke_width});
      return;
    case EntityKind::Label:
      painter.text(node.text, translation(label_box(node, matrix).min), color_or(palette(ink).text));
      return;
    case EntityKind::Card: return paint_card(painter, node, matrix, opacity);
    case EntityKind::Engines:
    case EntityKind::Swarm: return;  // They need more than a node to be drawn: see compose().
    case EntityKind::Sprite: break;
  }
  const bool has_rectangle = node.picture != nullptr || (props.color && !node.text);
  if (has_rectangle && node.size.x > 0 && node.size.y > 0 && !is_singular(matrix)) {
    painter.sprite({matrix, node.size, color_or(white),
                    node.picture != nullptr ? painter.use(*node.picture) : Sprite::no_picture,
                    props.filter == Filter::Nearest, props.edges == Edges::Hard});
  }
  if (node.text) painter.text(node.text, matrix, color_or(palette(ink).text));
}

void paint_subtree(Painter& painter, const Frame& frame, std::size_t index, const Affine& matrix,
                   double opacity) {
  const Theme ink = frame.settings.ink();
  const auto paint = [&](const Node& node, const Affine& relative) {
    if (node.props->kind == EntityKind::Label) return;
    paint_entity(painter, node, matrix * relative, opacity * node.opacity, ink);
  };
  paint(frame.nodes[index], Affine{});
  for_each_descendant(frame, index, paint);
}

Rect label_box(const Node& node, const Affine& matrix) {
  return Rect::sized(matrix.offset - node.props->pose.anchor * node.text->size, node.text->size);
}

Rect local_extent(const Frame& frame, std::size_t index) {
  const Node& node = frame.nodes[index];
  if (node.size.x > 0 && node.size.y > 0) return node.box();
  std::vector<Vec2> corners;
  for_each_descendant(frame, index, [&](const Node& descendant, const Affine& relative) {
    if (descendant.size == Vec2{0}) return;
    for (const Vec2 corner : relative* descendant.box()) corners.push_back(corner);
  });
  const Rect around = corners.empty() ? node.box() : bounds(corners);
  const Vec2 size = around.size();
  const double side = size == Vec2{0} ? 160 : 40;
  return Rect::centred(around.centre(), {size.x > 0 ? size.x : side, size.y > 0 ? size.y : side});
}

double unit_length(const Rect& extent) {
  const Vec2 size = extent.size();
  return 0.75 * std::max(std::min(size.x, size.y), std::max(size.x, size.y) / 2);
}

}  // namespace skewlab
