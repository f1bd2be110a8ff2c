#include "ui/shell/talk_screen.hpp"

#include <optional>
#include <vector>

#include "ui/widgets/imgui_compat.hpp"

namespace skewlab {

void TalkScreen::show_sliders() {
  const std::vector<Slider> sliders = talk.sliders();
  if (sliders.empty()) return;
  const Rect area = talk.slider_area();
  ImGui::SetCursorScreenPos(im(area.min));
  paint::box(area, faded(look().chrome().panel, 0.94), 10);
  compat::begin_padded_child("sliders", im(area.size() + Vec2{0, px(8)}));
  for (const Slider& slider : sliders) {
    const widget::IdScope scope(slider.id);
    PropertyInfo control = slider.control;
    // A number goes by its id, and its slider stops at its ends.
    if (control.key == "value") {
      control.key = slider.id;
      control.valid = control.slider.value_or(control.valid);
    }
    if (const auto value = form_.row(control, slider.value, {.typing = false}))
      notices_.attempt([&] { talk.move_slider(slider, *value); });
  }
  ImGui::EndChild();
}

void TalkScreen::show(Pixels size, Modifiers modifiers, double seconds) {
  const Rect area{Vec2{0}, size};
  const widget::Panel panel("talk", area);
  const input::Pointer pointer = widget::stage_pointer(area, modifiers);
  notices_.attempt([&] { talk.take_pointer(pointer, size, seconds); });
  if (const std::optional<Factor> factor = talk.presenter.live.hot_factor())
    form_.highlight.light(*factor, false);
  show_sliders();
  form_.end_frame();
}

}  // namespace skewlab
