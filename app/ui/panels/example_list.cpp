#include "ui/panels/example_list.hpp"

#include <algorithm>

#include "assets/scene_file.hpp"
#include "assets/shown_scene.hpp"
#include "export/framing.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace skewlab {

void ExampleList::picture(const Example& example, const Rect& area) {
  Thumbnail& kept = thumbnails_[example.name];
  const Pixels size(area.size());
  const Theme theme = ui_.editor().theme().value_or(ui_.editor().document().settings.theme);
  // One a frame, and none in the middle of a drag.
  if ((kept.size != size || kept.theme != theme) && !ImGui::IsMouseDown(0)) {
    is_behind_ = std::exchange(has_drawn_, true);
    if (!is_behind_) {
      const Scene scene = open_scene(std::string(example.name)).scene;
      const auto slide = scene.document->slides.empty() ? std::nullopt : std::optional<std::size_t>(0);
      Frame frame = evaluate(scene, {slide, still_time(*scene.document, slide)}, theme);
      frame.settings.background = Paint{frame.settings.opaque_background()};
      kept.texture.emplace(size).upload(capture(rasterizer_, frame, {size}));
      kept.size = size;
      kept.theme = theme;
    }
  }
  paint::box(area.grown(1), faded(look().colors().muted, 0.35), 0);
  if (kept.texture)
    ImGui::GetWindowDrawList()->AddImage(compat::texture_id(kept.texture->name()), im(area.min),
                                         im(area.max));
}

void ExampleList::row(const Example& example) {
  const Rect taken = widget::take_row(58);
  const Rect area{taken.min - Vec2{px(8), 0}, taken.max + Vec2{px(8), 0}};
  if (widget::list_row(example.name, area, files_.file().name() == example.name).clicked)
    files_.open_named(std::string(example.name));
  if (!ImGui::IsItemVisible()) return;
  Rect rest = area.grown(-px(5));
  picture(example, widget::cut_left(rest, px(85)));
  widget::cut_left(rest, px(8));
  paint::wrapped_text(example.title, rest, look().colors().text, Type::Small);
}

void ExampleList::topic_row(std::string_view topic) {
  Rect rest = widget::take_list_row();
  if (widget::list_row(topic, rest, false).clicked) unfolded_ = unfolded_ == topic ? "" : topic;
  widget::cut_left(rest, px(3));
  paint::icon(unfolded_ == topic ? paint::Icon::Down : paint::Icon::Right,
              widget::cut_left(rest, px(18)).centre(), look().colors().muted);
  paint::fitted_text(topic, rest, look().colors().text);
}

void ExampleList::show() {
  has_drawn_ = is_behind_ = false;
  const std::string name = files_.file().name();
  if (std::exchange(last_name_, name) != name) {
    const auto open = std::ranges::find(examples(), name, &Example::name);
    unfolded_ = open != examples().end() ? open->topic : "";
  }
  widget::section("Examples");
  std::string_view topic;
  for (const Example& example : examples()) {
    if (std::exchange(topic, example.topic) != example.topic) topic_row(topic);
    if (topic == unfolded_) row(example);
  }
}

}  // namespace skewlab
