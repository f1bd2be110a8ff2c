#include "model/pin_rows.hpp"

#include "expr/point_list.hpp"
#include "model/document.hpp"

namespace skewlab {
namespace {

std::optional<std::string> why_replaced(const Usage& usage, std::string_view key,
                                        std::initializer_list<std::string_view> others) {
  for (const std::string_view other : others) {
    if (usage.is_given(other)) return in_quotes(other) + " does nothing beside " + in_quotes(key) + ".";
  }
  return std::nullopt;
}

}  // namespace

EntityRows pin_rows() {
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Position";
    if (info.points == 0) info.points = 1;
    if (info.parse == nullptr) info.parse = [](std::string_view text) { return parse_points(text, 1); };
    info.mix = mix_points;
    return entity_row(reach, std::move(info));
  };
  return {
      row(SKEWLAB_FIELD(pins.reach().at), {.key = "at",
                                           .help = "A position in place of x and y, as in {inverse(m) * p}. "
                                                   "The parents' transforms then move it.",
                                           .feature = Feature::Position,
                                           .stage = Stage::Matrix,
                                           .why_unused =
                                               [](const Usage& usage, const Value&) {
                                                 return why_replaced(usage, "at", {"x", "y", "z"});
                                               }}),
      entity_row(SKEWLAB_FIELD(pins.reach().snap),
                 {.key = "snap",
                  .group = "Position",
                  .help = "The step by which a point is dragged, or a number's slider moves.",
                  .valid = {1e-5, 1e9},
                  .feature = Feature::Snap}),
      row(SKEWLAB_FIELD(pins.reach().from), {.key = "from",
                                             .help = "Where an arrow or a line starts: a vector, or the id "
                                                     "of a point in any plane. The default is its origin.",
                                             .feature = Feature::Ends}),
      row(SKEWLAB_FIELD(pins.reach().to),
          {.key = "to",
           .help = "Where an arrow or a line goes: a vector, or the id of a point in any plane. The default "
                   "is its width and height.",
           .feature = Feature::Ends,
           .why_unused =
               [](const Usage& usage, const Value&) {
                 return why_replaced(usage, "to", {"width", "height", "depth"});
               }}),
      row(SKEWLAB_FIELD(pins.reach().corners),
          {.key = "corners",
           .help = "Four points, clockwise from the top left, to which a projective map pins the entity's "
                   "corners. They replace its position, angle, scale and skew.",
           .feature = Feature::Linear,
           .stage = Stage::Matrix,
           .why_unused =
               [](const Usage& usage, const Value&) {
                 return why_replaced(usage, "corners",
                                     {"x", "y", "at", "angle", "skewX", "skewY", "scaleX", "scaleY"});
               },
           .parse = [](std::string_view text) { return parse_points(text, 4); },
           .points = 4}),
  };
}

void apply_pins(Props& props, bool in_space) {
  static const std::array axes{&entity_property("x"), &entity_property("y"), &entity_property("z")};
  if (props.is_pinned()) {
    props.pose = {.anchor = Vec2{0}};
    std::erase_if(props.links, [](const Link& link) { return link.property->factor.has_value(); });
  } else if (!props.pins.is_untouched() && !props.pins->at.empty()) {
    for (int axis = 0; axis < (in_space ? 3 : 2); ++axis)
      axes.at(axis)->assign(props, props.pins->at.as<PointList>().coordinates[axis + (in_space ? 2 : 0)]);
  }
}

void unpin_plain_position(Props& props) {
  if (props.pins->at.empty() || props.pose.position != Vec2{0} || props.space->z != 0) return;
  const Expression& position = props.pins->at.fields().front().expression.value();
  if (position.text().find_first_not_of("[]0123456789.,- ") != std::string::npos) return;
  const ExprValue value = position.evaluate({});
  if (value.type != ExprValue::Type::Vector || value.size > 3 || glm::length(value.cells[0]) > Range{}.max)
    return;
  props.pose.position = value.cells[0];
  if (value.size == 3) props.space.reach().z = value.cells[0].z;
  props.pins.reach().at = {};
}

}  // namespace skewlab
