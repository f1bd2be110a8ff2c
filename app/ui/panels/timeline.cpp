#include "ui/panels/timeline.hpp"

#include <string>

#include "base/number.hpp"

namespace skewlab {
namespace {

constexpr double lane_height = 17;

/// Between seconds and pixels along the timeline.
struct Ruler {
  Rect area;
  double duration = 0;
  double fps = 0;

  [[nodiscard]] double x_of(double time) const { return area.at({std::min(time / duration, 1.0), 0}).x; }
  /// On a whole frame.
  [[nodiscard]] double pointed() const {
    return std::clamp(
        std::round((ImGui::GetIO().MousePos.x - area.min.x) / area.size().x * duration * fps) / fps, 0.0,
        duration);
  }
};

void key_menu(const Editing& ui, const std::string& id, const Track& track, const Key& key) {
  const auto change = [&](const Ease& ease) {
    ui.editor().apply(action::ChangeKey{id, track.property, key.time, key.time, ease});
  };
  for (const NamedEase& named : named_eases) {
    if (widget::menu_item(named.name, {}, true, key.ease == named.ease))
      ui.notices.attempt([&] { change(named.ease); });
  }
  static const PropertyInfo typed{.key = "curve",
                                  .help = "As in CSS: cubic-bezier(0.3, 1.6, 0.6, 1), or steps(4).",
                                  .kind = ValueKind::Text,
                                  .fallback = std::string("linear")};
  if (const auto text = ui.form.row(typed, format_ease(key.ease)))
    ui.notices.attempt([&] { change(parse_ease(std::get<std::string>(*text))); });
  widget::menu_rule();
  if (widget::menu_item("Delete the key")) ui.act(action::ToggleKey{id, track.property, key.time});
  ImGui::EndPopup();
}

/// A small graph of the easing, in the middle of the span that it governs.
void ease_mark(const Ease& ease, const Rect& span, Color color) {
  if (ease == Ease{} || span.size().x < px(36)) return;
  const Rect graph = Rect::centred(span.centre(), {px(16), span.size().y * 0.6});
  paint::box(graph.grown(px(2)), look().chrome().panel, 0);
  constexpr int steps = 10;
  const auto point = [&](double step) { return graph.at({step / steps, 1 - eased(ease, step / steps)}); };
  for (int i = 0; i < steps; ++i) paint::line(point(i), point(i + 1), color);
}

void lane(const Editing& ui, const std::string& id, const Track& track, const Rect& row, const Ruler& ruler,
          std::optional<action::ToggleKey>& chosen_key) {
  const widget::IdScope scope(track.property->key);
  const Color color = property_color(*track.property).value_or(look().colors().muted);
  const double y = row.centre().y;
  if (row.size().y >= px(11))
    paint::text(track.property->key, {ruler.area.min.x - px(16), y}, {1, 0.5}, color, Type::Tiny);
  paint::box({{ruler.area.min.x, y - 0.5}, {ruler.area.max.x, y + 0.5}}, faded(look().colors().muted, 0.2),
             0);
  paint::box(
      {{ruler.x_of(track.keys.front().time), y - px(1)}, {ruler.x_of(track.keys.back().time), y + px(1)}},
      faded(color, 0.5), 0);
  for (std::size_t i = 0; i < track.keys.size(); ++i) {
    const Key& key = track.keys[i];
    const widget::IdScope key_scope(i);
    const Rect box = Rect::centred({ruler.x_of(key.time), y}, {px(14), row.size().y});
    const widget::Touch state = widget::touch("key", box);
    widget::tooltip(format_rounded(key.time, 3) + " s, " + format_ease(key.ease) +
                    ". Drag to move; right-click to ease or delete.");
    if (ImGui::IsItemActivated()) ui.act(action::Seek{key.time});
    if (state.held || state.clicked) chosen_key = {id, track.property, key.time};
    const bool chosen = chosen_key && chosen_key->id == id && chosen_key->property == track.property &&
                        chosen_key->time == key.time;
    if (i > 0)
      ease_mark(key.ease, {{ruler.x_of(track.keys[i - 1].time), row.min.y}, {box.centre().x, row.max.y}},
                color);
    // A key stays between its neighbours, so that the one being dragged keeps its place in the list.
    const double time = ruler.pointed();
    const bool fits = (i == 0 || time > track.keys[i - 1].time + 1e-6) &&
                      (i + 1 == track.keys.size() || time < track.keys[i + 1].time - 1e-6);
    if (state.held && ImGui::IsMouseDragging(0) && fits && time != key.time)
      ui.act(action::ChangeKey{id, track.property, key.time, time, key.ease});
    paint::icon(paint::Icon::Key, box.centre(), state.hovered || chosen ? look().colors().text : color);
    if (widget::begin_menu("menu", box, state.hovered && ImGui::IsMouseReleased(1), 320))
      key_menu(ui, id, track, key);
  }
}

void loop_menu(const Editing& ui, const Rect& area) {
  const Property<Settings>& loop = find_property(scene_properties(), "loop");
  const auto picked = widget::dropdown(
      area, loop.choices[static_cast<std::size_t>(ui.editor().frame().settings.loop)], loop.choices);
  if (picked) ui.act(action::SetSceneProperty{&loop, Choice{*picked}});
}

}  // namespace

void play_button(LiveScene& live, const Rect& area) {
  if (widget::icon_button(live.playback.is_playing() ? paint::Icon::Pause : paint::Icon::Play, area,
                          "Play or pause (Space)", look().colors().text, live.editor.duration() > 0))
    live.playback.toggle();
}

void speed_menu(Playback& playback, const Rect& area) {
  constexpr std::array speeds{2.0, 1.0, 0.5, 0.25, 0.1, 0.03};
  constexpr std::array<std::string_view, speeds.size()> names{"2×", "1×", "0.5×", "0.25×", "0.1×", "0.03×"};
  const widget::IdScope scope("speed");
  if (const auto picked = widget::dropdown(area, format_exact(playback.speed) + "×", names))
    playback.speed = speeds[*picked];
}

double Timeline::height(double most) const {
  if (ui_.editor().duration() <= 0 || ui_.live.plays_menko()) return px(42);
  // It does not follow the selection, which would move the canvas under a click.
  std::size_t lanes = 2;
  for (const Node& node : ui_.editor().frame().distinct_nodes())
    lanes = std::max(lanes, node.entity->tracks.size());
  return std::max<double>(
      px(88), std::min<double>(px(46 + lane_height * static_cast<double>(lanes)), std::floor(most)));
}

void Timeline::show(const Rect& area) {
  const widget::Panel panel("timeline", area);
  if (ImGui::IsMouseClicked(0)) forget_chosen_key();
  Editor& editor = ui_.editor();
  const Palette& colors = look().colors();
  Rect rest{area.min + Vec2{px(12), px(7)}, area.max - Vec2{px(14), px(5)}};
  Rect top = widget::cut_top(rest, px(28));
  play_button(ui_.live, widget::cut_left(top, px(34)));
  if (editor.duration() <= 0) {
    paint::text("To animate a property, click the diamond beside its name.",
                top.at({0, 0.5}) + Vec2{px(8), 0}, {0, 0.5}, colors.muted, Type::Small);
    return;
  }
  for (const auto& step :
       {std::pair{paint::Icon::StepBack, "A frame back"}, std::pair{paint::Icon::StepOn, "A frame on"}}) {
    if (widget::icon_button(step.first, widget::cut_left(top, px(24)), step.second, colors.muted))
      commands_.start(step.second);
  }
  const Rect clock = widget::cut_left(top, px(106));
  speed_menu(ui_.live.playback, widget::cut_right(top, px(68)));
  widget::cut_right(top, px(5));
  loop_menu(ui_, widget::cut_right(top, px(104)));
  const Ruler ruler{
      {top.min + Vec2{px(8), 0}, top.max - Vec2{px(18), 0}}, editor.duration(), editor.frame().settings.fps};

  if (const Node* node = editor.selected_node(); node != nullptr && !node->entity->tracks.empty()) {
    const Entity entity = *node->entity;
    const double height =
        std::min<double>(px(lane_height), rest.size().y / static_cast<double>(entity.tracks.size()));
    for (const Track& track : entity.tracks)
      lane(ui_, entity.id, track, widget::cut_top(rest, height), ruler, chosen_key_);
  } else {
    paint::text(node != nullptr ? "The selection has no keys." : "Select an entity to see its keys.",
                rest.at({0.5, 0.4}), Vec2{0.5}, faded(colors.muted, 0.7), Type::Small);
  }
  if (widget::touch("track", {top.min, {top.max.x, area.max.y}}).held) {
    ui_.live.playback.pause();
    ui_.act(action::Seek{ruler.pointed()});
  }
  const double time = editor.frame().time;
  paint::number(format_display(time, 2) + " / " + format_display(ruler.duration, 2) + " s", clock.centre(),
                Vec2{0.5}, colors.muted, Type::Small);
  paint::box(Rect::centred(ruler.area.centre(), {ruler.area.size().x, px(4)}), look().chrome().field_hot, 2);
  paint::box(
      {{ruler.x_of(time) - px(1), ruler.area.centre().y}, {ruler.x_of(time) + px(1), area.max.y - px(5)}},
      faded(colors.text, 0.8), 1);
  paint::disc({ruler.x_of(time), ruler.area.centre().y}, 6, colors.text);
}

}  // namespace skewlab
