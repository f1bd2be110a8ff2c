// The straight line through two points.
#include <memory>

#include "figure/kind_hooks.hpp"
#include "figure/segment.hpp"
#include "figure/shapes.hpp"
#include "figure/space/space_pass.hpp"

namespace skewlab {
namespace {

enum class Extend : std::uint8_t { Both, End, None };

struct LineFields {
  Extend extend = Extend::Both;

  bool operator==(const LineFields&) const = default;
};

EntityRows line_rows() {
  static constexpr std::array<std::string_view, 3> extents{"both", "end", "none"};
  return {kind_row<&LineFields::extend>(
      {.key = "extend",
       .group = "Line",
       .help = "How far a line runs.\nboth: both ways, to the edge of its plane's range.\nend: past its "
               "second point only, as a ray.\nnone: between its points, as a segment.",
       .choices = extents})};
}

std::optional<std::string> why_line_is_blank(const Usage& usage) {
  if (usage.is_given("from") || usage.is_given("to")) return std::nullopt;
  return R"(a line shows nothing without "from" or "to".)";
}

void prepare_line(Frame& frame, Node& node) {
  node.contours = std::make_shared<const Contours>();
  const std::optional<std::array<Vec2, 2>> ends = segment_of(frame, node);
  if (!ends || (node.props->pins->from.empty() && node.props->pins->to.empty())) return;
  const Vec2 start = ends->front();
  const Vec2 along = ends->back() - start;
  const Extend extend = node.props->own.get<LineFields>().extend;
  if (along == Vec2{0} && extend != Extend::None)
    return frame.no_answers.push_back({&node - frame.nodes.data(), "Two points in one place fix no line."});
  const Confines confines = confines_of(frame, node);
  constexpr double far = 1e15;
  const auto part = clip_line(confines.to_area * start, confines.to_area.linear * along, confines.area,
                              {extend == Extend::Both ? -far : 0, extend == Extend::None ? 1 : far});
  if (!part || is_singular(confines.to_area)) return;
  node.contours = std::make_shared<const Contours>(
      polygon_contours(std::array{start + along * part->first, start + along * part->second}, false));
}

void prepare_solid_line(Frame& frame, Node& node) {
  const Line3 ends = solid_segment_of(frame, node);
  const Extend extend = node.props->own.get<LineFields>().extend;
  if (ends.empty() || (node.props->pins->from.empty() && node.props->pins->to.empty())) return;
  if (ends[0] == ends[1] && extend != Extend::None)
    return frame.no_answers.push_back({&node - frame.nodes.data(), "Two points in one place fix no line."});
  if (extend == Extend::None) return void(node.space->lines = {ends});
  const Box3 range = axes_round(frame, node).range;
  const Vec3 far = glm::normalize(ends[1] - ends[0]) * 1e4 * glm::distance(range.min, range.max);
  node.space->lines = within_range(
      frame, node, std::array{Line3{ends[0] - (extend == Extend::Both ? far : Vec3{0}), ends[1] + far}});
}

void start_line(Starter& starter) {
  starter.place = Starter::Place::InPlane;
  const EntityProperty& end = entity_property("to");
  end.set(starter.props, parse_value(end, "[2, 1]"));
}

}  // namespace

extern constinit const Kind line_kind{
    .name = "line",
    .help = "a line through two points.",
    .features = features::usual | features::stroke | Features{Feature::Color, Feature::Ends},
    .always = features::stroke,
    .rows = line_rows,
    .why_blank = why_line_is_blank,
    .sizing = Sizing::None,
    .prepare = prepare_line,
    .prepare_solid = prepare_solid_line,
    .prepares_in_place = true,
    .paint = paint_curve,
    .paint_solid = paint_solid_lines,
    .contains = on_curve,
    .shows_rectangle = false,
    .live_in_talk = false,
    .start = start_line};

}  // namespace skewlab
