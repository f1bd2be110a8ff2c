// One menko card in space, turned by Rx(turnX) · Ry(turnY).

#include "assets/builtin.hpp"
#include "base/number.hpp"
#include "figure/kind_hooks.hpp"
#include "figure/typeset.hpp"

#include "figure/space/space_pass.hpp"

namespace skewlab {
namespace {

struct CardFields {
  /// Degrees.
  double turn_x = 0;
  double turn_y = 0;

  bool operator==(const CardFields&) const = default;
};

/// Its usual face, and its back.
constexpr std::array<std::string_view, 2> card_art{"builtin:tiger", "builtin:card-back"};

EntityRows card_rows() {
  return {kind_row<&CardFields::turn_x>({.key = "turnX",
                                         .group = "Turn",
                                         .help = "α in Rx(α) · Ry(β): turns a card about the X axis.",
                                         .unit = Unit::Degrees,
                                         .slider = Range{-180, 180},
                                         .advice = R"css(Use "transform": "rotateX(…)".)css"}),
          kind_row<&CardFields::turn_y>({.key = "turnY",
                                         .group = "Turn",
                                         .help = "β in Rx(α) · Ry(β): turns a card about the Y axis, first.",
                                         .unit = Unit::Degrees,
                                         .slider = Range{-180, 180},
                                         .advice = R"css(Use "transform": "rotateY(…)".)css"})};
}

Vec2 turn_of(const Node& node) {
  const auto& card = node.props->own.get<CardFields>();
  return {card.turn_x, card.turn_y};
}

Mat3 orientation_of(Vec2 turn) { return Turns{turn.x, turn.y, 0}.matrix(); }

/// [cos β, sin α · sin β, 0, cos α].
Affine seen_from_above(Vec2 turn) { return {Mat2(orientation_of(turn))}; }

Slab slab_of(const Node& node, const Turns& turns, double opacity) {
  return {Vec3{0},
          turns,
          Vec3{node.size / 2.0, node.size.x / 50},
          false,
          node.picture != nullptr ? *node.picture : builtin_picture(card_art[0]),
          builtin_picture(card_art[1]),
          opacity};
}

bool is_drawn(const Node& node) {
  return node.world && node.size.x > 0 && node.size.y > 0 && !is_singular(*node.world);
}

double span_of(const Node& node) { return std::max(node.size.x, node.size.y); }

Lens oblique_lens(const Node& node, const Affine& matrix) {
  return {Lens::looking({-20}, {48}), 1 / (5 * span_of(node)), matrix * translation(node.size / 2.0)};
}

std::vector<Vec2> outline_of(const Lens& lens, const Mat3& orientation, Vec2 size) {
  std::vector<Vec2> points;
  for (const Vec2 corner : Rect::centred(Vec2{0}, size).corners())
    points.push_back(lens.project(orientation * Vec3{corner, 0}));
  return points;
}

void paint_view_from_above(Sheet& sheet, const Node& node, const Affine& matrix) {
  const Vec2 turn = turn_of(node);
  const Affine beside = matrix * translation(node.size / 2.0 + Vec2{span_of(node) * 1.5, 0});
  const Affine flat = seen_from_above(turn);
  const Rect box = Rect::centred(Vec2{0}, node.size);
  sheet.painter.outline(beside * box, sheet.pen(sheet.colors.muted, 1.6, 7));
  Slab slab = slab_of(node, {turn.x, turn.y, 0}, node.opacity);
  slab.half_size.z /= 100;
  sheet.painter.space({{.to_stage = beside}, std::nullopt, {slab}});
  sheet.painter.outline(beside * flat * box, sheet.pen(sheet.colors.text, 2));
  for (const int axis : {0, 1}) {
    const Vec2 tip = beside * (flat.linear[axis] * node.size[axis] * 0.72);
    sheet.painter.arrow(beside.offset, tip,
                        sheet.pen(axis == 0 ? sheet.colors.x_axis : sheet.colors.y_axis, 4));
  }
  const Rect around = bounds(beside * box);
  const double det = determinant(flat);
  sheet.placer.forbid(around);
  sheet.label("from above", sheet.colors.muted, around.at({0.5, 0}), {0, -1}, 14);
  queue_matrix_card(sheet, matrix_cells("2D matrix", flat, sheet.colors), around.at({1, 0.35}), {1, 0}, 56);
  sheet.label("det " + format_display(det, 2) +
                  (std::abs(det) < 1e-9 ? ": edge-on"
                   : det > 0            ? ": face up"
                                        : ": face down"),
              det > 0 ? sheet.colors.text : sheet.colors.warning, around.at({1, 0.82}), {1, 0}, 84);
}

void paint_card(Painter& painter, const ShownNode& shown) {
  const Node& node = shown.node;
  if (node.size.x <= 0 || node.size.y <= 0 || is_singular(shown.matrix)) return;
  Slab slab = slab_of(node, {turn_of(node).x, turn_of(node).y, 0}, shown.opacity);
  slab.floor = span_of(node) * 0.45;
  painter.space({oblique_lens(node, shown.matrix), std::nullopt, {slab}});
}

/// Its two sides, each cropped to cover it, and its rim. In a space its face is towards +z.
void paint_solid_card(Solids& solids, const ShownNode& shown, Sheet* /*sheet*/) {
  const Node& node = shown.node;
  if (node.size.x <= 0 || node.size.y <= 0) return;
  const Slab slab = slab_of(node, {}, shown.opacity);
  const Mat4 placed = solids.model();
  const Mat4 middle = placed * moved_by({node.size / 2.0, 0}) * Mat4(orientation_of(turn_of(node)));
  const Rect box = Rect::centred(Vec2{0}, node.size);
  const double lift = solids.ghost ? 0 : slab.half_size.z;
  for (const double side : {1, -1}) {
    solids.place(middle * Mat4(Mat3{side, 0, 0, 0, -1, 0, 0, 0, side}) * moved_by({0, 0, lift}));
    const Projection seen = solids.projection();
    const std::optional<Affine> near = seen.tangent({});
    if (!near || determinant(*near) * glm::determinant(placed) <= 0) continue;
    const PicturePtr& picture = side > 0 ? slab.face : slab.back;
    const Vec2 size = picture->size * std::max(node.size.x / picture->size.x, node.size.y / picture->size.y);
    Painter painter(Rect{}.grown(1e5));
    {
      std::optional<Painter::Warp> warp;
      if (!seen.is_affine()) warp.emplace(painter, seen);
      painter.sprite({(warp ? Affine{} : *near) * translation(-size / 2.0), size, faded(white, shown.opacity),
                      painter.use(picture)});
    }
    solids.flat(painter.finish(), box.corners(), shown.opacity < 1 ? Cover::Veil : Cover::Opaque,
                glm::distance(size, node.size) * node.unit().x > 0.5);
  }
  solids.place(middle);
  for (Vec2 from = box.corners().back(); const Vec2 to : box.corners()) {
    solids.face({{from, -lift}, {to, -lift}, {to, lift}, {from, lift}}, faded(rgb(0xd9c9a3), shown.opacity),
                1);
    if (solids.ghost) solids.line(std::array{Vec3{from, 0}, Vec3{to, 0}}, {white});
    from = to;
  }
  solids.place(placed);
}

/// `ghost`: the card turned in the opposite order.
void paint_card_ghost(Sheet& sheet, const Frame& frame, const Node& node) {
  if (!is_drawn(node) || !node.props->overlays.has(Overlay::Ghost)) return;
  const Lens lens = oblique_lens(node, frame.camera * *node.world);
  const Vec2 turn = turn_of(node);
  const Mat3 opposite = rotation_y({turn.y}) * rotation_x({turn.x});
  const std::vector<Vec2> outline = outline_of(lens, opposite, node.size);
  sheet.painter.space({lens, std::nullopt, {slab_of(node, factor_turns(opposite, {0}), 0.3)}});
  sheet.painter.outline(outline, sheet.pen(sheet.colors.text, 1.8, 7));
  sheet.label("Ry · Rx", sheet.colors.muted,
              *std::ranges::min_element(outline, {}, [](Vec2 point) { return point.x; }), {-1, 0});
}

/// `basis` is the axes that it turns about. `matrix` is its view from above, with the 2D matrix that draws
/// the same.
void paint_card_marks(Sheet& sheet, const Frame& frame, const Node& node) {
  if (!is_drawn(node)) return;
  const Affine matrix = frame.camera * *node.world;
  const Lens lens = oblique_lens(node, matrix);
  const Vec2 turn = turn_of(node);
  sheet.placer.discourage(bounds(outline_of(lens, orientation_of(turn), node.size)));
  if (node.props->overlays.has(Overlay::Basis)) {
    for (const int axis : {0, 1}) {
      const Color color = axis == 0 ? sheet.colors.x_axis : sheet.colors.y_axis;
      const Vec3 tip = Mat3{1}[axis] * span_of(node) * 0.78;
      sheet.painter.line(lens.project(-tip), lens.project(Vec3{0}), sheet.pen(faded(color, 0.7), 2, 7));
      sheet.painter.arrow(lens.project(Vec3{0}), lens.project(tip), sheet.pen(color, 3));
      sheet.label((axis == 0 ? "X " : "Y ") + format_display(turn[axis], 0) + "°", color, lens.project(tip),
                  axis == 0 ? Vec2{0.3, -1} : Vec2{1, 0}, 6);
    }
  }
  if (node.props->overlays.has(Overlay::Matrix)) paint_view_from_above(sheet, node, matrix);
}

/// `factors`: Rx · Ry and their product.
void paint_card_factors(Sheet& sheet, const Node& node) {
  if (!node.props->overlays.has(Overlay::Factors)) return;
  const Vec2 turn = turn_of(node);
  MatrixCells product = space_cells("Rx · Ry", orientation_of(turn), sheet.colors.muted);
  product.color = sheet.colors.text;
  // The view from above is the top left corner of it.
  for (const std::size_t cell : {0, 1, 3, 4})
    product.cells[cell].color = cell % 3 == 0 ? sheet.colors.x_axis : sheet.colors.y_axis;
  paint_equation(sheet, {turn_cells(0, turn.x, sheet.colors), turn_cells(1, turn.y, sheet.colors), product},
                 {"·", "="});
}

void paint_card_overlays(Sheet& sheet, const Frame& frame, const Node& node, OverlayPass pass) {
  switch (pass) {
    case OverlayPass::Under: return;
    case OverlayPass::Before: return paint_card_ghost(sheet, frame, node);
    case OverlayPass::Over: return paint_card_marks(sheet, frame, node);
    case OverlayPass::Foot: return paint_card_factors(sheet, node);
  }
}

}  // namespace

extern constinit const Kind card_kind{
    .name = "card",
    .help = "a menko card, turned in 3D.",
    .features = features::transform | features::size | Features{Feature::Overlays, Feature::Picture},
    .rows = card_rows,
    .overlays = EnumSet{Overlay::Basis, Overlay::Ghost, Overlay::Matrix, Overlay::Factors},
    .art = card_art,
    .natural_size = Vec2{180, 280},
    .paint = paint_card,
    .paint_solid = paint_solid_card,
    .paint_overlays = paint_card_overlays,
    .stays_affine = true,
    .contains = inside_rectangle,
    .shows_rectangle = false};

}  // namespace skewlab
