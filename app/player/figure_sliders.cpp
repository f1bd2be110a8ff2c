#include "player/figure_sliders.hpp"

#include <algorithm>
#include <span>

namespace skewlab {

std::vector<SlideSlider> free_numbers(const Frame& frame) {
  std::vector<SlideSlider> found;
  for (const Node& node : frame.distinct_nodes()) {
    const EntityProperty* value = node.kind->has_place() ? nullptr : value_property(*node.kind);
    if (value != nullptr && !node.copy.is_extra && node.visible && node.props->live.value_or(true) &&
        node.props->link(*value) == nullptr)
      found.push_back({{node.entity->id, value}});
  }
  return found;
}

Sliders figure_sliders(const Frame& frame) {
  if (frame.sliders > 0) return {frame, frame.talk->slides[*frame.slide].sliders};
  const std::vector<SlideSlider> numbers = free_numbers(frame);
  return {frame, std::span(numbers).first(std::min(numbers.size(), most_figure_sliders))};
}

}  // namespace skewlab
