#include "ui/panels/canvas_panel.hpp"

#include <string>
#include <utility>
#include <vector>

#include "base/number.hpp"
#include "draw/painter.hpp"
#include "figure/stage.hpp"
#include "player/zones.hpp"
#include "ui/panels/menko_controls.hpp"
#include "ui/panels/notice_cards.hpp"

namespace skewlab {
namespace {

std::string pointer_read_out(const Editing& ui) {
  if (ui.live.plays_menko()) return menko_hint(ui.live);
  const Node* node = ui.editor().selected_node();
  if (node != nullptr && node->props->progress < 1)
    return "The handles come back once every factor is applied.";
  const std::optional<Vec2>& pointer = ui.live.canvas.pointer();
  if (ui.editor().click() > 0 && (!pointer || node == nullptr))
    return "What you change now happens on click " + std::to_string(ui.editor().click()) + ".";
  if (!pointer) return "Drag a handle or a number. F1 lists every control.";
  const auto pair = [](Vec2 v) { return "(" + format_display(v.x, 1) + ", " + format_display(v.y, 1) + ")"; };
  const Vec2 world =
      inverse(ui.live.canvas.view() * ui.editor().frame().camera).value_or(Affine{}) * *pointer;
  if (node == nullptr) return "world " + pair(world);
  if (const std::optional<Projection> seen = node->projection(); seen && !node->world) {
    const std::optional<Vec2> local = seen->source(world);
    return "world " + pair(world) + "     local " +
           (local ? pair(*local) : "undefined: it is beyond the horizon");
  }
  const std::optional<Affine> back = node->world ? inverse(*node->world) : std::nullopt;
  return "world " + pair(world) + "     local " +
         (back ? pair(*back * world) : "undefined: there is no inverse");
}

/// Dims what lies outside the stage, which exports leave out.
void paint_surround(Painter& painter, const Rect& area, const Rect& stage) {
  const Color veil = faded(look().chrome().outside, 0.72);
  const Rect inner{glm::clamp(glm::round(stage.min), area.min, area.max),
                   glm::clamp(glm::round(stage.max), area.min, area.max)};
  for (const Rect& side :
       {Rect{area.min, {area.max.x, inner.min.y}}, Rect{{area.min.x, inner.max.y}, area.max},
        Rect{{area.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
        Rect{{inner.max.x, inner.min.y}, {area.max.x, inner.max.y}}}) {
    painter.fill(side.corners(), veil);
  }
  painter.outline(Rect{glm::round(stage.min), glm::round(stage.max)}.grown(0.5).corners(),
                  {faded(look().colors().muted, 0.2), 1});
}

/// A chequerboard, for a background that is not opaque.
void paint_chequers(Painter& painter, const Rect& area) {
  const double side = px(12);
  const Pixels count(area.size() / side + 1.0);
  for (int y = 0; y < count.y; ++y) {
    for (int x = y % 2; x < count.x; x += 2) {
      painter.sprite(
          {translation(area.min + Vec2{x, y} * side), Vec2{side}, faded(look().colors().muted, 0.08)});
    }
  }
}

}  // namespace

void CanvasPanel::lay_out(const Rect& area) {
  // A stage that grows is fitted again only once things are at rest, so that the picture stays under the
  // pointer.
  const Frame& frame = ui_.editor().frame();
  if (!frame.settings.grow || !fitted_ || (!ImGui::IsMouseDown(0) && !ui_.live.playback.is_playing()))
    fitted_ = stage_of(frame);
  // Such a stage may be filled to its edges, so the handles need room outside.
  ui_.live.canvas.lay_out(area, *fitted_, look().scale(),
                          frame.settings.grow && frame.explained.empty() ? 80 : 14);
}

void CanvasPanel::show(const Rect& area, Modifiers modifiers) {
  const widget::Panel panel("canvas", area);
  lay_out(area);
  Rect foot = Rect::sized({area.min.x + px(16), area.max.y - px(27)}, {area.size().x - px(24), px(22)});
  const Rect zoom = widget::cut_right(foot, px(56));
  const widget::Touch state = widget::touch("zoom", zoom);
  widget::tooltip("Fit the stage (F)");
  if (state.clicked) ui_.live.canvas.fit();
  paint::box(zoom, state.hovered ? look().chrome().field : look().chrome().panel);
  std::vector<std::string> standing = renderer_.shaders.errors();
  for (const Note& note : notes_) standing.push_back(note.sentence());
  // A text is wrong for most of the time that it is being typed, and its box says why.
  if (!text_.is_open()) show_notices(area, ui_.notices, file_, std::move(standing));
  text_.show(area);
  const input::Pointer pointer = widget::stage_pointer(area, modifiers);
  if (pointer.pressed) is_double_click_ = ImGui::IsMouseDoubleClicked(0) && !modifiers.shift;
  ui_.notices.attempt([&] { ui_.live.take_pointer(pointer); });
  if (pointer.clicked && pointer.at && glm::distance(*pointer.at, pointer.pressed_at) < px(2)) {
    const bool has_entered = is_double_click_ && ui_.live.canvas.enter_group(ui_.editor(), *pointer.at);
    if (is_double_click_ && !has_entered && text_.can_open()) text_.open();
    if (!ui_.editor().selected() && !ui_.live.plays_menko()) text_.open_heading_at(*pointer.at);
  }
  if (const std::optional<Factor> factor = ui_.live.hot_factor()) ui_.form.highlight.light(*factor, false);
  paint::number(format_display(ui_.live.canvas.zoom() * 100, 0) + "%", zoom.centre(), Vec2{0.5},
                look().colors().muted, Type::Small);
  const std::string read_out =
      text_.is_open() ? "Esc, or a click elsewhere, ends the typing." : pointer_read_out(ui_);
  paint::box({foot.min - Vec2{px(8), 0},
              foot.at({0, 1}) + Vec2{paint::number_width(read_out, Type::Small) + px(8), 0}},
             look().chrome().panel);
  paint::number(read_out, foot.at({0, 0.5}), {0, 0.5}, look().colors().muted, Type::Small);
}

Surface CanvasPanel::surface(Pixels framebuffer) const {
  return {framebuffer, ui_.live.canvas.view(), ui_.live.canvas.area()};
}

void CanvasPanel::add_panes(std::vector<Pane>& panes, const Rect& area, Pixels framebuffer,
                            const Emphasis& emphasis) {
  lay_out(area);
  const Frame& frame = ui_.editor().frame();
  const Surface surface = this->surface(framebuffer);

  const Color background = frame.settings.background_color();
  const Rect stage = stage_of(frame);
  DisplayList picture = compose(frame, {surface.visible(), 1 / surface.scale(), control_zones(frame), stage});
  notes_ = picture.notes;
  if (background.a < 255) {
    Painter under(surface.clip);
    paint_chequers(under, surface.clip);
    under.fill(surface.clip.corners(), background);
    panes.push_back({surface.clip, {}, look().colors().background, under.finish()});
  }
  panes.push_back({surface.clip, surface.view, background.a == 255 ? std::optional(background) : std::nullopt,
                   std::move(picture), true});
  Painter over(surface.clip);
  paint_surround(over, surface.clip, bounds(surface.view * stage));
  for (const Rect& panel : control_zones(frame).panels) {
    const Rect box = bounds(surface.view * panel);
    const Color faint = faded(look().colors().muted, 0.6);
    over.outline(rounded_points(box, px(8)), {faint, px(1), px(4)});
    over.text("sliders", {px(13)}, box.centre(), Vec2{0.5}, faint);
  }
  panes.push_back({.clip = surface.clip, .list = over.finish()});
  if (!text_.is_open()) panes.push_back({.clip = surface.clip, .list = ui_.live.marks(emphasis)});
}

}  // namespace skewlab
