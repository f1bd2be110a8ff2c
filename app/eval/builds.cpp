#include "eval/builds.hpp"

#include <algorithm>

namespace skewlab {
namespace {

bool comes_one_by_one(const Node& node) {
  return node.props->bullets == Bullets::OneByOne && node.text && !node.text->items.empty();
}

double click_of_item(const Node& node, std::size_t item) {
  return std::max(node.props->appear, 1.0) + static_cast<double>(item);
}

}  // namespace

double arrival(const Frame& frame, double click) {
  return frame.clicks ? std::clamp(*frame.clicks + 1 - click, 0.0, 1.0) : 1;
}

void hold_back_items(const Frame& frame, Node& node) {
  if (!comes_one_by_one(node) || arrival(frame, click_of_item(node, node.text->items.size() - 1)) == 1)
    return;
  TextBlock block = *node.text;
  block.is_rich = true;
  // The painter fades a glyph's own colour by that of the whole.
  Color ink = node.props->color ? node.props->color->in(frame.scheme) : frame.scheme.colors.text;
  ink.a = 255;
  TextBlock::Item end{block.glyphs.size(), block.rules.size()};
  for (std::size_t item = block.items.size(); item-- > 0; end = block.items[item]) {
    const auto fade = [&](std::optional<Color>& color) {
      color = faded(color.value_or(ink), arrival(frame, click_of_item(node, item)));
    };
    for (std::size_t i = block.items[item].first_glyph; i < end.first_glyph; ++i) fade(block.glyphs[i].color);
    for (std::size_t i = block.items[item].first_rule; i < end.first_rule; ++i) fade(block.rules[i].color);
  }
  node.text = std::make_shared<const TextBlock>(std::move(block));
}

int click_count(const Frame& whole) {
  double last = whole.slide ? static_cast<double>(whole.talk->slides[*whole.slide].clicks.size()) : 0;
  for (const Node& node : whole.distinct_nodes()) {
    if (node.visible)
      last = std::max(last, comes_one_by_one(node) ? click_of_item(node, node.text->items.size() - 1)
                                                   : node.props->appear);
  }
  return static_cast<int>(last);
}

}  // namespace skewlab
