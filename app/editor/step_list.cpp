#include "editor/step_list.hpp"

#include <algorithm>

#include "base/number.hpp"
#include "editor/writes.hpp"
#include "engines/code.hpp"
#include "engines/step_blend.hpp"
#include "eval/live_values.hpp"
#include "eval/spatial.hpp"
#include "model/chain.hpp"

namespace skewlab {
namespace {

constexpr std::array<std::string_view, 3> turn_names{"rotateX", "rotateY", "rotateZ"};

std::string list_of(std::span<const std::string_view> pieces) {
  engines::Parts list(" ");
  for (const std::string_view piece : pieces) list.add(true, std::string(piece));
  return list.or_else("");
}

void write_chain(Draft& draft, const std::string& id, const std::string& text) {
  write_property(draft, id, entity_property("transform"), text, draft.next.moment.slide);
}

void perform(Draft& draft, const action::DragStepNumber& drag) {
  const StepList list(draft.shown, node_of(draft.shown, drag.id));
  const std::string link = list.link(drag.step, drag.argument);
  if (link.empty())
    return write_chain(draft, drag.id, list.with_number(drag.step, drag.argument, drag.number));
  const LiveField field = live_fields(link, TextSyntax::Numbers).at(0);
  const std::string unit = lowercase(link.substr(field.at + field.length));
  const Reference* source = field.expression ? field.expression->plain_link() : nullptr;
  if (source == nullptr || field.at > 0 || !(unit.empty() || unit == "deg" || unit == "px" || unit == "%"))
    return;
  if (const EntityProperty* property = source_row(draft.shown, source))
    drag_property(draft, node_of(draft.shown, source->id), *property, drag.number);
}

void perform(Draft& draft, const action::DragTurn& drag) {
  const StepList list(draft.shown, node_of(draft.shown, drag.id));
  if (const std::optional<std::size_t> step = list.turn(drag.axis))
    return perform(draft, action::DragStepNumber{drag.id, *step, 0, drag.degrees});
  const engines::Step turn{turn_names.at(drag.axis), {{drag.degrees}}};
  write_chain(draft, drag.id, list.with_step(list.place_for_turn(drag.axis), engines::css_text(turn)));
}

}  // namespace

StepList::StepList(const Frame& frame, const Node& node) {
  const ParsedText& own = node.props->space->transform;
  text_ = is_mix(own) ? engines::css_text(node.steps(), 3) : own.text();
  try {
    const ParsedText chain = is_mix(own) ? parse_chain(text_) : own;
    steps_ = chain_steps(frame, node, chain);
    // A step that is one link has no numbers of its own to edit.
    for (engines::Step& step : steps_) {
      if (step.link) step.arguments.clear();
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is one of the frame's faults.
  }
}

bool StepList::is_percentage(std::size_t step, std::size_t argument) const {
  const engines::Step& whole = steps_.at(step);
  return whole.measure(argument) == engines::Measure::Length &&
         whole.argument_places.at(argument).in(text_).ends_with('%');
}

double StepList::number(std::size_t step, std::size_t argument) const {
  const engines::Quantity value = steps_.at(step).arguments.at(argument);
  return is_percentage(step, argument) ? 100 * value.share : value.fixed;
}

std::string StepList::link(std::size_t step, std::size_t argument) const {
  const std::string_view typed = steps_.at(step).argument_places.at(argument).in(text_);
  return typed.find('{') != std::string_view::npos ? std::string(typed) : "";
}

std::optional<std::size_t> StepList::turn(int axis) const {
  const auto found = std::ranges::find(steps_, turn_names.at(axis), &engines::Step::name);
  return found == steps_.end() ? std::nullopt : std::optional<std::size_t>(found - steps_.begin());
}

std::size_t StepList::place_for_turn(int axis) const {
  const auto comes_first = [&](const engines::Step& step) {
    return step.name == "perspective" || std::ranges::count(std::span(turn_names).first(axis), step.name) > 0;
  };
  return std::ranges::find_if_not(steps_, comes_first) - steps_.begin();
}

std::string StepList::with_number(std::size_t step, std::size_t argument, double number) const {
  const engines::Step& whole = steps_.at(step);
  if (whole.name == "perspective") number = std::max(number, 1.0);
  const engines::Extent place = whole.argument_places.at(argument);
  const std::string text =
      is_percentage(step, argument)
          ? engines::code_number(number) + "%"
          : engines::css_text({number, whole.arguments[argument].share}, whole.measure(argument));
  return std::string(text_).replace(place.at, place.end - place.at, text);
}

std::string StepList::with_typed(std::size_t step, std::size_t argument, std::string_view typed) const {
  if (const std::optional<double> number = parse_number(typed)) return with_number(step, argument, *number);
  const engines::Extent place = steps_.at(step).argument_places.at(argument);
  return std::string(text_).replace(place.at, place.end - place.at, trim(typed));
}

std::vector<std::string_view> StepList::pieces() const {
  std::vector<std::string_view> all;
  all.reserve(steps_.size());
  for (const engines::Step& step : steps_) all.push_back(step.place.in(text_));
  return all;
}

std::string StepList::with_step(std::size_t place, std::string_view step) const {
  std::vector<std::string_view> all = pieces();
  all.insert(all.begin() + static_cast<std::ptrdiff_t>(place), step);
  return list_of(all);
}

std::string StepList::without(std::size_t step) const {
  std::vector<std::string_view> all = pieces();
  all.erase(all.begin() + static_cast<std::ptrdiff_t>(step));
  return list_of(all);
}

std::string StepList::swapped(std::size_t step, std::size_t other) const {
  std::vector<std::string_view> all = pieces();
  std::swap(all.at(step), all.at(other));
  return list_of(all);
}

void edit(Draft& draft, const action::OnSteps& action) {
  std::visit([&](const auto& step) { perform(draft, step); }, action);
}

}  // namespace skewlab
