#include "ui/workbench.hpp"

#include <imgui_internal.h>

#include "ui/canvas_panel.hpp"
#include "ui/commands.hpp"
#include "ui/file_flows.hpp"
#include "ui/gpu_panel.hpp"
#include "ui/inspector.hpp"
#include "ui/table_controls.hpp"
#include "ui/timeline.hpp"
#include "ui/top_bar.hpp"

namespace skewlab {
namespace {

Cursor widget_cursor() {
  const ImGuiMouseCursor cursor = ImGui::GetMouseCursor();
  return cursor == ImGuiMouseCursor_TextInput  ? Cursor::Text
         : cursor == ImGuiMouseCursor_ResizeEW ? Cursor::ResizeX
                                               : Cursor::Arrow;
}

}  // namespace

Workbench::Workbench(const OpenedScene& opened, std::optional<Path> shader_folder,
                     compat::Clipboard clipboard)
    : gui_(std::move(clipboard)), desk_(opened, std::move(shader_folder)) {}

void Workbench::push(const input::Event& event) { gui_.push(event); }

void Workbench::follow_disk() {
  // Reloading in the middle of a drag would pull the entity out from under it.
  if (gesture_item_ != 0 && desk_.canvas.hot_handle()) return;
  const bool scene_changed = desk_.workspace.follow_disk();
  if (desk_.renderer.shaders.refresh() || scene_changed) frames_owed_ = 2;
}

std::optional<double> Workbench::next_frame_in() const {
  if (frames_owed_ > 0 || gui_.is_behind() || desk_.workspace.editor.playing || desk_.game.is_thinking() ||
      (desk_.dialog && desk_.dialog->is_busy()))
    return 0;
  if (desk_.talk) return desk_.talk->next_frame_in();
  std::optional<double> soonest = tooltip_pending_ ? std::optional(0.26) : std::nullopt;
  for (const Notice& notice : desk_.notices)
    soonest = std::min(soonest.value_or(notice.seconds_left), notice.seconds_left);
  return soonest;
}

Workbench::Layout Workbench::lay_out(Pixels size) {
  Rect rest{Vec2{0}, size};
  const double line = std::max(1.0F, px(1));
  const bool roomy = size.x >= px(1440);
  Layout layout;
  layout.top = widget::cut_top(rest, px(44));
  rest.min.y += line;
  layout.sidebar = widget::cut_left(rest, px(roomy ? 232 : 204));
  layout.inspector = widget::cut_right(rest, px(desk_.show_gpu ? 400 : roomy ? 316 : 292));
  rest = {rest.min + Vec2{line, 0}, rest.max - Vec2{line, 0}};
  layout.timeline = widget::cut_bottom(rest, timeline_height(desk_, size.y / 4.0));
  rest.max.y -= line;
  layout.strip = widget::cut_bottom(rest, desk_.at_table() ? 0 : px(148));
  layout.canvas = {rest.min, glm::max(rest.min + 1.0, rest.max - Vec2{0, line})};
  return layout;
}

void Workbench::take_escape() {
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return ImGui::ClosePopupToLevel(0, true);
  if (desk_.canvas.cancel(desk_.editor()) || desk_.game.cancel()) return;
  if (ImGui::IsAnyItemActive()) {
    desk_.editor().cancel_gesture();
    ImGui::ClearActiveID();
  } else if (!desk_.notices.empty()) {
    desk_.notices.clear();
  } else if (desk_.at_table() && !desk_.editor().frame().table->explain.empty()) {
    desk_.act(action::set_table("explain", std::string()));
  } else {
    desk_.act(action::Select{});
  }
}

KeyCode Workbench::take_key(const input::Key& key) {
  const std::optional<Vec2> arrow = key.modifiers.command ? std::nullopt : arrow_direction(key.code);
  if (!key.down) {
    if (arrow && gesture_item_ == 0) desk_.editor().end_gesture();
    return KeyCode::None;
  }
  if (desk_.talk) {
    desk_.attempt([&] { desk_.talk->take_key(desk_, key); });
    return KeyCode::None;
  }
  const bool typing = ImGui::GetIO().WantTextInput;
  if (desk_.dialog) return typing && key.code != KeyCode::Escape ? KeyCode::None : key.code;
  const Command* command = command_for(key);
  if (typing) {
    // File commands and a remote's keys work from inside a field too. Leaving it first enters what was typed.
    if (command == nullptr ||
        (command->group != "File" && command->group != "Quit" && command->group != "Talk"))
      return KeyCode::None;
    ImGui::ClearActiveID();
  }
  if (key.code == KeyCode::Escape) take_escape();
  if (ImGui::IsMouseDown(0) || (desk_.at_table() && take_table_key(desk_, key))) return KeyCode::None;
  if (command != nullptr) command->start(desk_);
  if (arrow) {
    desk_.editor().begin_gesture();
    desk_.attempt([&] {
      Canvas::nudge(desk_.editor(), *arrow * (key.modifiers.shift ? 10 : key.modifiers.alt ? 0.1 : 1));
    });
  }
  return KeyCode::None;
}

void Workbench::track_gesture() {
  // Whatever one widget does while it is held or typed in is one undo step, and so is a drag with the right
  // button.
  const ImGuiID item = ImGui::IsMouseDown(1) ? 1 : ImGui::GetActiveID();
  if (std::exchange(gesture_item_, item) == item) return;
  desk_.editor().end_gesture();
  if (item != 0) desk_.editor().begin_gesture();
}

double Workbench::scale_for(Pixels size, double wanted) {
  // In a talk, handles and sliders grow with the stage, to be seen from the back of the room.
  if (desk_.talk) return std::max(1.0, std::floor(4 * std::min(size.x / 850.0, size.y / 480.0)) / 4);
  // The panels need about 1180 × 660 points, so a small window gets a smaller scale than was asked for.
  return std::min(wanted, std::max(1.0, std::floor(4 * std::min(size.x / 1180.0, size.y / 660.0)) / 4));
}

KeyCode Workbench::take_events(const std::vector<input::Event>& events) {
  KeyCode dialog_key = KeyCode::None;
  for (const input::Event& event : events) {
    if (const auto* key = std::get_if<input::Key>(&event)) dialog_key = take_key(*key);
    if (desk_.dialog) continue;
    const auto* drop = std::get_if<input::Drop>(&event);
    if (drop != nullptr && !desk_.talk)
      desk_.later([this, paths = drop->paths] { open_dropped(desk_, paths); });
    if (std::holds_alternative<input::CloseRequest>(event)) {
      desk_.talk.reset();
      find_command("Quit").start(desk_);
    }
  }
  return dialog_key;
}

void Workbench::show_panels(Pixels size) {
  // The controls come before the strip and the picture, so that an edit shows everywhere in the frame that
  // makes it.
  const Layout layout = lay_out(size);
  show_top_bar(desk_, layout.top);
  sidebar_.show(desk_, layout.sidebar);
  (desk_.at_table() ? show_replay_bar : show_timeline)(desk_, layout.timeline);
  show_canvas(desk_, layout.canvas);
  desk_.show_gpu ? show_gpu_panel(desk_, layout.inspector, size) : show_inspector(desk_, layout.inspector);
  if (layout.strip.size().y > 0) strip_.show(desk_, layout.strip);
}

void Workbench::draw_editor(Pixels size) {
  // Clearing the panels' backgrounds is far cheaper on a software renderer than blending them.
  const Layout layout = lay_out(size);
  Renderer::clear({size, {}, {Vec2{0}, size}}, look().chrome().panel);
  const double line = layout.canvas.min.y - layout.top.max.y;
  for (const Rect& rule : {Rect::sized(layout.top.at({0, 1}), {size.x, line}),
                           Rect{layout.sidebar.at({1, 0}), layout.sidebar.max + Vec2{line, 0}},
                           Rect{layout.inspector.min - Vec2{line, 0}, layout.inspector.at({0, 1})},
                           Rect{layout.canvas.at({0, 1}), layout.strip.at({1, 0})},
                           Rect{layout.strip.at({0, 1}), layout.timeline.at({1, 0})}}) {
    Renderer::clear({size, {}, rule}, look().chrome().line);
  }
  desk_.canvas.lay_out(layout.canvas, desk_.editor().frame().settings.stage(), look().scale(),
                       desk_.canvas_margin);
  draw_canvas(desk_, size);
}

void Workbench::frame(Pixels size, double wanted_scale, double seconds) {
  const auto framebuffer = static_cast<GLuint>(gl_integer(GL_DRAW_FRAMEBUFFER_BINDING));
  const bool presenting = desk_.talk != nullptr;
  presenting ? desk_.talk->presenter.advance(seconds) : desk_.editor().advance(std::min(seconds, 0.25));
  desk_.attempt([&] { desk_.game.update(desk_.editor()); });
  // A click may change the selection, so what is being typed is entered first, in a frame of its own.
  const bool leaves_field =
      desk_.fields.is_typing_away_from(vec(ImGui::GetIO().MousePos)) && gui_.delay_press();
  const std::vector<input::Event> events =
      gui_.begin_frame(size, scale_for(size, wanted_scale), desk_.editor().frame().settings.theme, seconds);
  if (leaves_field) ImGui::ClearActiveID();
  frames_owed_ = events.empty() ? std::max(0, frames_owed_ - 1) : 3;
  desk_.modifiers = gui_.modifiers();
  desk_.cursor = Cursor::Arrow;
  const KeyCode dialog_key = take_events(events);

  desk_.talk ? desk_.talk->show(desk_, size, seconds) : show_panels(size);
  // A closed dialog lives to the end of the frame, since ImGui has yet to draw its textures.
  std::unique_ptr<Dialog> closed;
  if (desk_.dialog && !desk_.dialog->show(desk_, dialog_key)) closed = std::move(desk_.dialog);
  track_gesture();
  if (desk_.cursor == Cursor::Arrow) desk_.cursor = widget_cursor();
  tooltip_pending_ = widget::tooltip_pending();
  const std::size_t notices = desk_.notices.size();
  desk_.end_frame(seconds);
  if (desk_.notices.size() != notices || closed) frames_owed_ = std::max(frames_owed_, 1);

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  desk_.talk ? desk_.talk->draw(desk_, size) : draw_editor(size);
  gui_.end_frame(presenting == (desk_.talk != nullptr));
}

Image Workbench::photograph(const Moment& moment, Pixels size, double ui_scale) {
  desk_.editor().apply(action::ShowSlide{moment.slide});
  desk_.editor().apply(action::Seek{moment.time});
  const Framebuffer target(size);
  for (frames_owed_ = 2; frames_owed_ > 0 || gui_.is_behind();) frame(size, ui_scale, 0);
  Image image(size);
  target.read(image, Pixels{0});
  for (Color& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace skewlab
