// A dot at its origin, which no matrix distorts, and its name beside it.
#include <algorithm>
#include <array>
#include <vector>

#include "draw/solids.hpp"
#include "eval/live_text.hpp"
#include "figure/kind_hooks.hpp"
#include "figure/names.hpp"
#include "figure/shapes.hpp"

namespace skewlab {
namespace {

struct PointFields {
  double radius = 7;

  bool operator==(const PointFields&) const = default;
};

EntityRows point_rows() {
  return {kind_row<&PointFields::radius>({.key = "radius",
                                          .group = "Point",
                                          .help = "The radius of a point's dot, in pixels.",
                                          .valid = {0, 1000}})};
}

double radius_of(const Node& node) { return node.props->own.get<PointFields>().radius; }

void paint_point(Painter& painter, const ShownNode& shown) {
  const Props& props = *shown.node.props;
  if (radius_of(shown.node) <= 0) return;
  const std::vector<Vec2> dot = circle_points(shown.matrix.offset, radius_of(shown.node));
  painter.fill(dot, shown.ink());
  painter.outline(dot, {stroke_color(shown), props.stroke->width});
}

void paint_solid_point(Solids& solids, const ShownNode& shown, Sheet* sheet) {
  const Node& node = shown.node;
  const double radius = radius_of(node);
  solids.upright(Vec3{0}, Rect{}.grown(radius), radius, [shown](Painter& painter, Vec2 at, Cover cover) {
    paint_point(painter, {shown.frame, shown.node, translation(at),
                          shown.opacity * (cover >= Cover::Patchy ? 0.4 : 1)});
  });
  const std::optional<Vec3> seen = solids.seen(Vec3{0});
  if (sheet == nullptr || !seen) return;
  sheet->placer.forbid(Rect::centred(*seen, Vec2{2 * radius}));
  queue_name(*sheet, node, node.props->stroke->color ? stroke_color(shown) : shown.ink(), *seen, {0.6, -0.6},
             radius + 3);
}

void claim_dot(Sheet& sheet, const ShownNode& shown) {
  sheet.placer.forbid(Rect::centred(shown.matrix.offset, Vec2{2 * radius_of(shown.node)}));
}

/// Up and to the right; in a plane, also away from the origin, where arrows come from.
Vec2 side_for_name(const ShownNode& shown) {
  const Vec2 usual{0.6, -0.6};
  if (shown.node.in_plane == nullptr || !shown.frame.plane_world(shown.node)) return usual;
  const Vec2 outwards =
      shown.matrix.offset - shown.frame.camera * shown.frame.plane_world(shown.node)->offset;
  return usual + outwards / std::max(glm::length(outwards), 20.0);
}

void name_point(Sheet& sheet, const ShownNode& shown) {
  const Node& node = shown.node;
  // A hollow dot is named in the colour of its ring.
  const Color color = node.props->stroke->color ? stroke_color(shown) : shown.ink();
  queue_name(sheet, node, color, shown.matrix.offset, side_for_name(shown), radius_of(node) + 3);
}

std::array<Vec2, 4> point_outline(const Frame& frame, const Node& node, const Affine& view) {
  const Rect box =
      Rect::centred(frame.camera * node.world_near({}).value().offset, Vec2{2 * radius_of(node) + 10});
  return view * *inverse(frame.camera) * box;
}

bool on_point(const Frame& frame, const Node& node, const HitTest& test) {
  return touches(point_outline(frame, node, test.view), test.at, 4 * test.ui_scale);
}

void start_point(Starter& starter) {
  starter.props.text = R"(\(p\))";
  if (starter.plane != nullptr) starter.props.pose.position = Vec2{1};
}

}  // namespace

extern constinit const Kind point_kind{
    .name = "point",
    .help = "a dot that is never sheared, with a name.",
    .features = features::position | features::prose |
                Features{Feature::Name, Feature::Color, Feature::Stroke, Feature::StrokeWidth, Feature::Snap,
                         Feature::Overlays},
    .rows = point_rows,
    .overlays = EnumSet{Overlay::Trace},
    .sizing = Sizing::None,
    .text_syntax = TextSyntax::Live,
    .describe = describe_text,
    .paint = paint_point,
    .paint_solid = paint_solid_point,
    .paint_sheet = name_point,
    .claim_room = claim_dot,
    .bounds = point_outline,
    .stays_affine = true,
    .is_marker = true,
    .contains = on_point,
    .start = start_point};

}  // namespace skewlab
