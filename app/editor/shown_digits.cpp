#include "editor/shown_digits.hpp"
#include "model/references.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string>

namespace skewlab {

std::optional<int> shown_decimals(const Frame& frame, std::string_view id, std::string_view key) {
  std::optional<int> most;
  // A whole value shows each of its numbers.
  const Node* subject = frame.find(id);
  const std::optional<LiveKey> wanted = live_key(key);
  const auto shows = [&](const Reference& link) {
    if (link.key == key || subject == nullptr || !wanted || live_key(link.key)) return link.key == key;
    const LiveKey whole = key_read(*subject->kind, link.key).value_or(LiveKey{});
    const bool is_position = wanted->property != nullptr && wanted->property->factor == Factor::Move;
    return whole.part == LiveKey::Part::Anchor
               ? is_position
               : whole.part == wanted->part && whole.property == wanted->property;
  };
  const auto read = [&](const std::string& text, TextSyntax syntax) {
    for (const LiveField& field : frame.texts.parsed(text, syntax).fields) {
      const Reference* link = field.expression ? field.expression->plain_link() : nullptr;
      if (link != nullptr && link->id == id && shows(*link))
        most = std::max(most.value_or(0), field.decimals.value_or(2));
    }
  };
  read(frame.settings.title, TextSyntax::Live);
  read(frame.settings.caption, TextSyntax::Live);
  for (const Node& node : frame.distinct_nodes()) {
    if (node.text && node.visible) read(node.props->text, node.kind->text_syntax);
  }
  return most;
}

double snapped(const Props& props, double value) {
  const std::optional<double>& step = props.pins->snap;
  return step ? std::round(std::round(value / *step) * *step * 1e9) / 1e9 : value;
}

DragSteps shown_digits(const Frame& frame, std::size_t index) {
  const Node& node = frame.nodes[index];
  const auto step_of = [&](std::initializer_list<std::string_view> keys) {
    int most = -1;
    for (const std::string_view key : keys) {
      const EntityProperty* row = entity_property_keyed(key);
      const Expression* link = row != nullptr ? node.props->link(*row) : nullptr;
      const Reference* source = link != nullptr ? link->plain_link() : nullptr;
      most = std::max({most, shown_decimals(frame, node.entity->id, key).value_or(-1),
                       source != nullptr ? shown_decimals(frame, source->id, source->key).value_or(-1) : -1});
    }
    return most < 0 ? 0 : std::pow(10.0, -most);
  };
  return {node.props->pins->snap.value_or(step_of({"x", "y", "z", "width", "height"})),
          step_of({"angle", "skewX", "skewY"}), step_of({"scaleX", "scaleY"}), step_of({"a", "b", "c", "d"})};
}

}  // namespace skewlab
