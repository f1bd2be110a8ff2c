#include "ui/timeline.hpp"

#include "base/number.hpp"
#include "ui/property_row.hpp"

namespace skewlab {

void show_timeline(Desk& desk, const Rect& area) {
  const widget::Panel panel("timeline", area);
  Editor& editor = desk.editor();
  const Palette& colors = look().colors();
  const double duration = editor.duration();
  Rect rest{area.min + Vec2{px(12), px(6)}, area.max - Vec2{px(16), px(6)}};
  if (widget::icon_button(editor.playing ? paint::Icon::Pause : paint::Icon::Play,
                          widget::cut_left(rest, px(34)), "Play or pause (Space)", colors.text,
                          duration > 0)) {
    editor.playing = !editor.playing;
  }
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
