// A rectangle that shows what a camera sees.
#include "eval/live_values.hpp"
#include "figure/shapes.hpp"
#include "figure/space/space_pass.hpp"
#include "model/lent_rows.hpp"

namespace skewlab {
namespace {

const std::string& camera_id(const Props& props) { return props.own.get<SubjectFields>().of; }

/// Null unless it names a camera in a space.
const Node* camera_of(const Frame& frame, const Node& node) {
  const std::optional<std::size_t> index = Scope(frame, node).index_of(camera_id(*node.props));
  const Node* camera = index ? &frame.nodes[*index] : nullptr;
  return camera != nullptr && camera->space != nullptr && camera->space->camera != nullptr ? camera : nullptr;
}

void check_camera(Frame& frame, Node& node) {
  const std::string& id = camera_id(*node.props);
  if (id.empty() || camera_of(frame, node) != nullptr) return;
  add_fault(frame, node, entity_property("of"),
            frame.index_of(id)
                ? in_quotes(id) + " is no camera in a space."
                : why_unknown({.id = id, .is_whole_value = true}, *frame.scene.document, false).value());
}

void paint_backdrop(Painter& painter, const ShownNode& shown) {
  painter.fill(shown.matrix * shown.node.box(), shown.color_or(shown.frame.scheme.colors.panel));
}

void paint_view(Sheet& sheet, const ShownNode& shown) {
  const Node& node = shown.node;
  const Node* camera = camera_of(shown.frame, node);
  const Vec2 half = node.size / 2.0;
  const Projection to_stage = shown.frame.camera * node.projection().value() *
                              Affine{scaling(half * Vec2{1, -glm::sign(node.unit().y)}).linear, half};
  const Painter::Warp lifted(sheet.painter);
  if (camera != nullptr) paint_camera_view(sheet, *camera, to_stage, shown.opacity);
  const std::vector<Vec2> edge =
      to_stage.polygon(Rect{Vec2{-1}, Vec2{1}}.corners(), sheet.painter.visible().grown(20));
  const StrokeProps& stroke = *node.props->stroke;
  sheet.painter.outline(edge, stroke.color ? Pen{stroke_color(shown), stroke.width}
                                           : sheet.pen(faded(sheet.colors.muted, 0.6 * shown.opacity), 1.5));
  if (!edge.empty()) sheet.placer.forbid(bounds(edge));
}

void start_view(Starter& starter) {
  starter.put_on_stage({0.82, 0.5});
  for (const Node& other : starter.frame.distinct_nodes()) {
    if (other.space != nullptr && other.space->camera != nullptr)
      starter.props.own.edit<SubjectFields>().of = other.entity->id;
  }
}

}  // namespace

extern constinit const Kind view_kind{
    .name = "view",
    .help = "what a camera sees, in a rectangle.",
    .features = features::usual | Features{Feature::Width, Feature::Height, Feature::Subject, Feature::Color,
                                           Feature::Stroke, Feature::StrokeWidth},
    .why_blank = [](const Usage& usage) -> std::optional<std::string> {
      return usage.is_given("of")
                 ? std::nullopt
                 : std::optional(R"(a view shows nothing without "of", the id of a camera.)");
    },
    .natural_size = Vec2{360, 240},
    .prepare = check_camera,
    .paint = paint_backdrop,
    .paint_sheet = paint_view,
    .contains = inside_rectangle,
    .has_handles = true,
    .live_in_talk = false,
    .start = start_view};

}  // namespace skewlab
