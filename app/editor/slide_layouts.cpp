#include "editor/slide_layouts.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {

std::string lay_out_slide(Slide& slide, SlideLayout layout, const Rect& stage, FreshIds& ids) {
  // Lengths are given for a stage of 1280 × 720.
  const Vec2 share = stage.size() / Vec2{1280, 720};
  const double unit = std::min(share.x, share.y);
  const auto add = [&](const std::string& id, Vec2 at, Vec2 anchor, Props props) {
    props.pose = {.position = glm::round(at * share), .anchor = anchor, .placement = Placement::Anchor};
    if (!props.text.empty()) props.font_size = std::max(8.0, std::round(props.font_size * unit));
    if (props.width) props.width = std::round(*props.width * (props.text.empty() ? unit : share.x));
    if (props.height) props.height = std::ceil(*props.height * unit);
    slide.own.entities.push_back(std::make_shared<const Entity>(Entity{ids.like(id), 0, std::move(props)}));
    return slide.own.entities.back()->id;
  };
  std::string first;
  if (layout == SlideLayout::Title) {
    first = add("title", {640, 380}, {0.5, 1},
                {.width = 1120, .text = "Title", .font_size = 84, .bold = true, .align = Align::Center});
    add("subtitle", {640, 404}, {0.5, 0},
        {.width = 1120,
         .color = parse_paint("muted"),
         .text = "Subtitle",
         .font_size = 38,
         .align = Align::Center});
  } else if (layout == SlideLayout::Section) {
    first =
        add("section", {112, 388}, {0, 1}, {.width = 1056, .text = "Section", .font_size = 72, .bold = true});
    add("rule", {116, 408}, {0, 0}, {.width = 160, .height = 8, .color = parse_paint("skew")});
  } else {
    if (slide.title.empty()) slide.title = placeholder_title;
    first = add("points", {56, 380}, {0, 0.5},
                {.width = 600,
                 .text = "First point\nSecond point\nThird point",
                 .font_size = 38,
                 .bullets = Bullets::Together});
    add("figure", {950, 380}, {0.5, 0.5}, {.width = 400, .image = "builtin:jellyfish"});
  }
  return first;
}

}  // namespace skewlab
