// The ellipse that fills its rectangle, or an arc or a wedge of that.
#include <algorithm>
#include <cmath>
#include <memory>

#include "figure/kind_hooks.hpp"
#include "figure/shapes.hpp"
#include "math/decompose.hpp"

namespace skewlab {
namespace {

struct EllipseFields {
  double start_angle = 0;
  double end_angle = 360;

  [[nodiscard]] bool is_arc() const { return std::abs(end_angle - start_angle) < 360; }

  bool operator==(const EllipseFields&) const = default;
};

EntityRows ellipse_rows() {
  return {kind_row<&EllipseFields::start_angle>(
              {.key = "startAngle",
               .group = "Arc",
               .help = "The angle where an ellipse's arc starts, from the x axis towards y.",
               .unit = Unit::Degrees,
               .slider = Range{-360, 360}}),
          kind_row<&EllipseFields::end_angle>(
              {.key = "endAngle",
               .group = "Arc",
               .help = "The angle where the arc ends. With a fill, it is a wedge.",
               .unit = Unit::Degrees,
               .slider = Range{-360, 360}})};
}

void prepare_ellipse(Frame& /*frame*/, Node& node) {
  const auto& arc = node.props->own.get<EllipseFields>();
  const Affine ellipse = translation(node.size / 2.0) * scaling(node.size / 2.0);
  const double sweep = std::clamp(arc.end_angle - arc.start_angle, -360.0, 360.0);
  Contours contours;
  if (sweep != 0) {
    contours.push_back({Segment::Verb::Move, {ellipse * direction({arc.start_angle})}});
    add_arc(contours, ellipse, {arc.start_angle}, {sweep});
    if (!arc.is_arc() && node.props->stroke->heads == Heads::None) contours.push_back({Segment::Verb::Close});
  }
  node.contours = std::make_shared<const Contours>(std::move(contours));
}

/// An arc that is filled is joined to the centre.
Contours wedge_of(const Node& node) {
  Contours contours = *node.contours;
  if (contours.empty() || !node.props->color || !node.props->own.get<EllipseFields>().is_arc())
    return contours;
  contours.push_back({Segment::Verb::Line, {node.size / 2.0}});
  contours.push_back({Segment::Verb::Close});
  return contours;
}

void paint_oval(Painter& painter, const ShownNode& shown) {
  const auto wedge = std::make_shared<const Contours>(wedge_of(shown.node));
  const Heads heads = shown.node.props->stroke->heads;
  fill_shape(painter, shown, wedge);
  stroke_shape(painter, shown, heads == Heads::None ? *wedge : *shown.node.contours, stroke_color(shown),
               heads);
}

bool on_oval(const Frame& /*frame*/, const Node& node, const HitTest& test) {
  return touches_shape(node, wedge_of(node), test);
}

std::vector<Vec2> arc_ends(const Node& node) {
  const auto& arc = node.props->own.get<EllipseFields>();
  if (!arc.is_arc() || node.size.x * node.size.y <= 0) return {};
  return {(1.0 + direction({arc.end_angle})) * node.size / 2.0,
          (1.0 + direction({arc.start_angle})) * node.size / 2.0};
}

Props move_arc_end(const VertexGrab& grab, Vec2 to, bool snap) {
  Props props = grab.props;
  auto& arc = props.own.edit<EllipseFields>();
  double& angle = grab.index == 0 ? arc.end_angle : arc.start_angle;
  // The arc keeps its direction, and stays short of a whole turn.
  const double other = grab.index == 0 ? arc.start_angle : arc.end_angle;
  const double wanted =
      nearest_turn(heading(2.0 * to / grab.size - 1.0).value, other + std::copysign(180, angle - other), 360);
  angle = snap ? std::round(wanted / 15) * 15 : std::round(wanted * 100) / 100;
  return props;
}

/// Where y is turned over, angles run the other way.
bool convert_arc(Props& props, const Affine& matrix) {
  const EllipseFields arc = props.own.get<EllipseFields>();
  if (matrix.linear[1].y < 0 && arc.end_angle - arc.start_angle != 360)
    props.own.edit<EllipseFields>() = {-arc.start_angle, -arc.end_angle};
  return true;
}

void start_ellipse(Starter& starter) {
  starter.props.width = starter.props.height = starter.plane != nullptr ? 2 : 200;
  starter.props.stroke.reach().color = parse_paint("move");
}

}  // namespace

extern constinit const Kind ellipse_kind{
    .name = "ellipse",
    .help = "an ellipse that fills its rectangle, or an arc or a wedge of one.",
    .features = features::usual | features::size | features::stroke | Features{Feature::Color},
    .rows = ellipse_rows,
    .why_blank = [](const Usage& usage) { return why_unpainted(usage, "an ellipse"); },
    .natural_size = Vec2{200, 200},
    .prepare = prepare_ellipse,
    .paint = paint_oval,
    .contains = on_oval,
    .has_handles = true,
    .vertices = arc_ends,
    .move_vertex = move_arc_end,
    .convert_units = convert_arc,
    .start = start_ellipse};

}  // namespace skewlab
