#include "ui/timeline.hpp"

#include "base/number.hpp"
#include "ui/property_row.hpp"

namespace skewlab {

void play_button(Desk& desk, const Rect& area) {
  Editor& editor = desk.editor();
  if (widget::icon_button(editor.playing ? paint::Icon::Pause : paint::Icon::Play, area,
                          "Play or pause (Space)", look().colors().text, editor.duration() > 0))
    editor.toggle_playing();
}

void speed_menu(Desk& desk, const Rect& area) {
  constexpr std::array speeds{2.0, 1.0, 0.5, 0.25, 0.1, 0.03};
  constexpr std::array<std::string_view, speeds.size()> names{"2×", "1×", "0.5×", "0.25×", "0.1×", "0.03×"};
  const widget::IdScope scope("speed");
  if (const auto picked = widget::dropdown(area, format_exact(desk.editor().speed) + "×", names))
    desk.editor().speed = speeds[*picked];
}

void show_timeline(Desk& desk, const Rect& area) {
  const widget::Panel panel("timeline", area);
  Editor& editor = desk.editor();
  const Palette& colors = look().colors();
  const double duration = editor.duration();
  Rect rest{area.min + Vec2{px(12), px(6)}, area.max - Vec2{px(16), px(6)}};
  play_button(desk, widget::cut_left(rest, px(34)));
  widget::cut_left(rest, px(8));
  if (duration <= 0) {
    paint::text("Nothing moves in this scene.", rest.at({0, 0.5}), {0, 0.5}, colors.muted, Type::Small);
    return;
  }
  const Rect clock = widget::cut_left(rest, px(104));
  const Rect track = Rect::centred(rest.centre(), {rest.size().x - px(14), px(4)});
  if (widget::touch("track", rest).held) {
    const double fps = editor.frame().settings.fps;
    editor.playing = false;
    desk.act(action::Seek{
        std::round((ImGui::GetIO().MousePos.x - track.min.x) / track.size().x * duration * fps) / fps});
  }
  const double time = editor.frame().time;
  paint::number(format_display(time, 2) + " / " + format_display(duration, 2) + " s", clock.at({0, 0.5}),
                {0, 0.5}, colors.muted, Type::Small);
  paint::box(track, look().chrome().field_hot, 2);
  if (const Node* node = editor.selected_node()) {
    for (const Track& keyed : node->entity->tracks) {
      for (const Key& key : keyed.keys) {
        if (key.time <= duration)
          paint::icon(paint::Icon::Key, track.at({key.time / duration, 0.5}),
                      property_color(*keyed.property).value_or(colors.muted));
      }
    }
  }
  paint::box(Rect::centred(track.at({time / duration, 0.5}), {px(2), px(26)}), colors.text, 1);
}

}  // namespace skewlab
