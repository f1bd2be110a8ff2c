// A value for others to link to. It draws nothing.
#include "figure/kind_hooks.hpp"

namespace skewlab {
namespace {

struct NumberFields {
  double value = 0;
  double min = 0;
  double max = 100;
  std::string label;

  bool operator==(const NumberFields&) const = default;
};

EntityRows number_rows() {
  EntityProperty value =
      kind_row<&NumberFields::value>({.key = "value",
                                      .group = "Number",
                                      .help = "The number itself, which a link reads as {ID.value}.",
                                      .role = Role::MainValue});
  value.range = [](const Props& props) {
    return Range{props.own.get<NumberFields>().min, props.own.get<NumberFields>().max};
  };
  return {
      value,
      kind_row<&NumberFields::min>({.key = "min", .group = "Number", .help = "The low end of its slider."}),
      kind_row<&NumberFields::max>({.key = "max", .group = "Number", .help = "The high end of its slider."}),
      kind_row<&NumberFields::label>(
          {.key = "label",
           .group = "Number",
           .help = "The text beside its slider, which may hold TeX. The default is its id.",
           .role = Role::SliderLabel,
           .advice = R"(Use "text".)",
           .as_typed = true})};
}

void describe_number(const Frame& /*frame*/, const Node& node, Json::Object& facts) {
  facts.push_back({"value", node.unanswered != 0 ? Json() : Json(node.props->own.get<NumberFields>().value)});
}

}  // namespace

extern constinit const Kind number_kind{
    .name = "number",
    .help = "a value for links, keys and sliders. It draws nothing.",
    .features = {Feature::Snap},
    .rows = number_rows,
    .sizing = Sizing::None,
    .describe = describe_number,
    .start = [](Starter& starter) { starter.place = Starter::Place::OnStage; }};

}  // namespace skewlab
