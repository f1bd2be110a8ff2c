// Its image, colour or text, under its matrix.

#include "figure/kind_hooks.hpp"
#include "figure/shapes.hpp"

namespace skewlab {
namespace {

enum class Filter : std::uint8_t { Linear, Nearest };
enum class Edges : std::uint8_t { Smooth, Hard };

struct SpriteFields {
  Filter filter = Filter::Linear;
  Edges edges = Edges::Smooth;
  double corner_radius = 0;

  bool operator==(const SpriteFields&) const = default;
};

EntityRows sprite_rows() {
  static constexpr std::array<std::string_view, 2> filters{"linear", "nearest"};
  static constexpr std::array<std::string_view, 2> edges{"smooth", "hard"};
  return {kind_row<&SpriteFields::filter>({.key = "filter",
                                           .group = "Look",
                                           .help = "nearest keeps the pixels of pixel art square.",
                                           .choices = filters,
                                           .needs = "image",
                                           .above = Feature::Stroke}),
          kind_row<&SpriteFields::edges>({.key = "edges",
                                          .group = "Look",
                                          .help = "Two smooth edges that meet leave a faint seam. hard turns "
                                                  "the smoothing off, so that tiles meet without one.",
                                          .choices = edges,
                                          .above = Feature::Stroke}),
          kind_row<&SpriteFields::corner_radius>(
              {.key = "cornerRadius",
               .group = "Stroke",
               .help = "Rounds the corners of a rectangle or a picture, in the entity's own units.",
               .unit = Unit::Length,
               .valid = {0, 1e9},
               .in_own_units = true,
               .above = Feature::Stroke})};
}

void prepare_sprite(Frame& frame, Node& node) {
  const Props& props = *node.props;
  const auto& own = props.own.get<SpriteFields>();
  node.look = {.tint = props.color ? props.color->in(frame.scheme) : white,
               .radius = static_cast<float>(std::min({own.corner_radius, node.size.x / 2, node.size.y / 2}) *
                                            node.unit().x),
               .is_filled = (node.picture != nullptr || (props.color && !node.text)) && node.size.x > 0 &&
                            node.size.y > 0,
               .is_stroked = props.stroke->color.has_value(),
               .nearest = own.filter == Filter::Nearest,
               .hard_edges = own.edges == Edges::Hard};
}

Contours edge_of(const Node& node) {
  return rounded_contours(node.box(), node.props->own.get<SpriteFields>().corner_radius);
}

Affine sprite_content_matrix(const Node& node, const Affine& matrix) {
  return node.in_plane != nullptr ? matrix * node.content() : matrix;
}

void paint_sprite(Painter& painter, const ShownNode& shown) {
  const Node& node = shown.node;
  const RectangleLook& look = node.look;
  const Affine matrix = sprite_content_matrix(node, shown.matrix);
  if (look.is_filled && !is_singular(matrix)) {
    painter.sprite({matrix, node.size * glm::abs(node.unit()), faded(look.tint, shown.opacity),
                    node.picture != nullptr ? painter.use(*node.picture) : Sprite::no_picture, look.nearest,
                    look.hard_edges, look.radius});
  }
  if (look.is_stroked) stroke_shape(painter, shown, edge_of(node), stroke_color(shown), Heads::None);
  if (node.text) painter.text(node.text, matrix, shown.ink());
}

bool is_bare_rectangle(const Props& props) {
  return (props.color || !props.image.empty()) && props.text.empty() && !props.stroke->color &&
         props.own.get<SpriteFields>().corner_radius == 0;
}

void claim_sprite_text(Sheet& sheet, const ShownNode& shown) {
  if (!shown.node.text) return;
  // The entity's own box may be far larger than its words.
  sheet.placer.forbid(shown.matrix * shown.node.content() * Rect{Vec2{0}, shown.node.text->size});
}

/// Smoothed edges let the background through. Round corners and strokes need them all the same.
void make_sprite_seamless(const Node& node, Props& props) {
  if (node.look.is_filled && node.look.radius == 0 && !node.look.is_stroked)
    props.own.edit<SpriteFields>().edges = Edges::Hard;
}

bool inside_sprite(const Frame& frame, const Node& node, const HitTest& test) {
  if (node.picture != nullptr || node.text || node.props->color) return inside_rectangle(frame, node, test);
  return node.props->stroke->color && touches_shape(node, edge_of(node), test);
}

}  // namespace

extern constinit const Kind sprite_kind{
    .name = "sprite",
    .help = "an image, a rectangle of colour or a text. With none of them, a group.",
    .features = features::usual | features::size | features::paragraphs | features::closed_stroke |
                Features{Feature::Picture, Feature::Color},
    .rows = sprite_rows,
    .may_be_group = true,
    .prepare = prepare_sprite,
    .paint = paint_sprite,
    .is_one_sprite = is_bare_rectangle,
    .claim_room = claim_sprite_text,

    .text_matrix = sprite_content_matrix,
    .contains = inside_sprite,
    .has_handles = true,
    .make_seamless = make_sprite_seamless};

}  // namespace skewlab
