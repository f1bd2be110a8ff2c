// From its origin to (width, height), or between two points. The ends follow the matrix; the stroke does not.

#include "eval/live_text.hpp"
#include "figure/kind_hooks.hpp"
#include "figure/names.hpp"
#include "figure/segment.hpp"
#include "figure/shapes.hpp"
#include "figure/space/space_pass.hpp"
#include "math/decompose.hpp"

namespace skewlab {
namespace {

/// Its tail and its tip, unless one has no answer.
std::optional<std::array<Vec2, 2>> ends_of(const Node& node) {
  if (!node.contours) return std::array{Vec2{0}, node.size};
  if (node.contours->empty()) return std::nullopt;
  return std::array{node.contours->front().points[0], node.contours->back().points[0]};
}

void paint_arrow(Painter& painter, const ShownNode& shown) {
  const Node& node = shown.node;
  const auto ends = ends_of(node);
  if (!ends) return;
  if (node.props->stroke->dash.empty())
    return painter.arrow(shown.matrix * ends->front(), shown.matrix * ends->back(),
                         {shown.ink(), node.props->stroke->width});
  stroke_shape(painter, shown, polygon_contours(*ends, false), shown.ink(), Heads::End);
}

void prepare_arrow(Frame& frame, Node& node) {
  if (node.props->text.empty()) node.text.reset();
  node.contours.reset();
  if (node.props->pins->from.empty() && node.props->pins->to.empty()) return;
  const auto ends = segment_of(frame, node);
  node.contours = std::make_shared<const Contours>(
      ends ? Contours{{Segment::Verb::Move, {ends->front()}}, {Segment::Verb::Line, {ends->back()}}}
           : Contours());
}

void prepare_solid_arrow(Frame& frame, Node& node) {
  if (node.props->text.empty()) node.text.reset();
  node.space->lines = {solid_segment_of(frame, node)};
}

void paint_solid_arrow(Solids& solids, const ShownNode& shown, Sheet* sheet) {
  const Node& node = shown.node;
  const Line3& ends = node.space->lines.front();
  if (ends.empty()) return;
  SolidPen pen = solid_pen(shown);
  pen.heads = 1;
  solids.line(ends, pen);
  const std::optional<Vec3> tail = solids.seen(ends.front());
  const std::optional<Vec3> tip = solids.seen(ends.back());
  if (sheet != nullptr && node.text && tip)
    queue_name(*sheet, node, shown.ink(), *tip, unit_or(Vec2(*tip - tail.value_or(*tip)), {1, -1}),
               4 + pen.width);
}

void describe_arrow(const Frame& frame, const Node& node, Json::Object& facts) {
  if (node.text) describe_text(frame, node, facts);
}

/// Beyond its tip.
void name_arrow(Sheet& sheet, const ShownNode& shown) {
  const Node& node = shown.node;
  const auto ends = ends_of(node);
  if (!node.text || !ends) return;
  const Projection seen = shown.frame.camera * *node.projection();
  const std::optional<Vec2> tip = seen(ends->back());
  const std::optional<Affine> near = seen.tangent(ends->back());
  if (tip && near)
    queue_name(sheet, node, shown.ink(), *tip,
               unit_or(near->linear * (ends->back() - ends->front()), {1, -1}),
               4 + node.props->stroke->width);
}

bool near_arrow(const Frame& /*frame*/, const Node& node, const HitTest& test) {
  const auto ends = ends_of(node);
  return ends && distance_to_segment(test.at, test.matrix * ends->front(), test.matrix * ends->back()) <=
                     8 * test.ui_scale;
}

std::vector<Vec2> arrow_ends(const Node& node) {
  return node.contours ? std::vector<Vec2>() : std::vector{node.size, Vec2{0}};
}

Props move_arrow_end(const VertexGrab& grab, Vec2 to, bool /*snap*/) {
  const Vec2 tail = grab.index == 1 ? to : Vec2{0};
  const Vec2 size = grab.index == 1 ? grab.size - to : to;
  Props props = grab.props;
  if (size.x != grab.size.x) props.width = size.x;
  if (size.y != grab.size.y) props.height = size.y;
  props.pose =
      pinned(props.pose, size, Vec2{0}, pose_matrix(props.pose, grab.size).value_or(Affine{}) * tail);
  return props;
}

void start_arrow(Starter& starter) {
  starter.props.width = starter.plane != nullptr ? 2 : 200;
  if (starter.plane != nullptr) starter.props.height = 1;
}

}  // namespace

extern constinit const Kind arrow_kind{
    .name = "arrow",
    .help = "an arrow from its origin to (width, height), or between two points.",
    .features = features::usual | features::size | features::prose |
                Features{Feature::Name, Feature::Color, Feature::StrokeWidth, Feature::Dash, Feature::Ends,
                         Feature::Depth},
    .always = {Feature::StrokeWidth, Feature::Dash},
    .sizing = Sizing::Vector,
    .text_syntax = TextSyntax::Live,
    .prepare = prepare_arrow,
    .prepare_solid = prepare_solid_arrow,
    .describe = describe_arrow,
    .paint = paint_arrow,
    .paint_solid = paint_solid_arrow,
    .paint_sheet = name_arrow,
    .contains = near_arrow,
    .has_handles = true,
    .vertices = arrow_ends,
    .move_vertex = move_arrow_end,
    .start = start_arrow};

}  // namespace skewlab
