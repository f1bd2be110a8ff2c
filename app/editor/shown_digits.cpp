#include "editor/shown_digits.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string>

namespace skewlab {

std::optional<int> shown_decimals(const Frame& frame, std::string_view id, std::string_view key) {
  std::optional<int> most;
  const auto read = [&](const std::string& text, TextSyntax syntax) {
    for (const LiveField& field : frame.texts.parsed(text, syntax).fields) {
      const Reference* link = field.expression ? field.expression->plain_link() : nullptr;
      if (link != nullptr && link->id == id && link->key == key)
        most = std::max(most.value_or(0), field.decimals.value_or(2));
    }
  };
  read(frame.settings.title, TextSyntax::Live);
  read(frame.settings.caption, TextSyntax::Live);
  for (const Node& node : frame.nodes) {
    if (node.text && node.visible) read(node.props->text, node.kind->text_syntax);
  }
  return most;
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
  return {step_of({"x", "y", "width", "height"}), step_of({"angle", "skewX", "skewY"}),
          step_of({"scaleX", "scaleY"}), step_of({"a", "b", "c", "d"})};
}

}  // namespace skewlab
