#include "ui/shell/edit_screen.hpp"

#include <imgui_internal.h>
#include <variant>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "ui/panels/menko_controls.hpp"
#include "ui/panels/slide_controls.hpp"
#include "ui/panels/top_bar.hpp"

namespace skewlab {

EditScreen::EditScreen(const OpenedScene& opened, const Services& services)
    : live(opened.scene, moment_to_edit(opened), services.thinker),
      file(live.editor, opened),
      form(services.notices),
      dialogs(services.agenda),
      exporter(file, services.renderer, services.notices),
      commands(make_commands(services.start_talk), services.agenda, [this] { live.editor.end_gesture(); }),
      files(file, dialogs, services.notices, services.renderer.largest_picture_side()),
      ui_{live, form, services.notices},
      sidebar_(ui_, commands, files, problems, services.renderer),
      canvas_(ui_, file, services.renderer),
      gpu_(ui_, services.renderer, canvas_) {
  live.editor.on_news = [this](const std::string& news) { ui_.notices.tell(news); };
  files.on_opened = [this] {
    live.canvas = {};
    exporter.last_form.reset();
    problems.accepted.clear();
    timeline_.forget_chosen_key();
    std::erase_if(ui_.notices.shown, [](const Notice& notice) { return notice.tone != Notice::Tone::News; });
  };
}

double EditScreen::ui_scale(Pixels size, double wanted) {
  // The panels need about 1180 × 660 points, so a small window gets a smaller scale than was asked for.
  return std::min(wanted, std::max(1.0, std::floor(4 * std::min(size.x / 1180.0, size.y / 660.0)) / 4));
}

bool EditScreen::follow_disk() {
  // Reloading in the middle of a drag would pull the entity out from under it.
  if (gesture_item_ != 0 && live.canvas.hot_handle()) return false;
  return file.follow_disk();
}

EditScreen::Layout EditScreen::lay_out(Pixels size) const {
  Rect rest{Vec2{0}, size};
  const double line = std::max(1.0F, px(1));
  const bool roomy = size.x >= px(1440);
  Layout layout;
  layout.top = widget::cut_top(rest, px(44));
  rest.min.y += line;
  layout.sidebar = widget::cut_left(rest, px(roomy ? 232 : 204));
  layout.inspector = widget::cut_right(rest, px(gpu_.is_open ? 400 : roomy ? 316 : 292));
  rest = {rest.min + Vec2{line, 0}, rest.max - Vec2{line, 0}};
  layout.timeline = widget::cut_bottom(rest, timeline_.height(size.y / 4.0));
  rest.max.y -= line;
  layout.strip = widget::cut_bottom(rest, mode() == Mode::Menko ? 0 : px(148));
  layout.canvas = {rest.min, glm::max(rest.min + 1.0, rest.max - Vec2{0, line})};
  return layout;
}

void EditScreen::take(const input::Event& event) {
  if (const auto* key = std::get_if<input::Key>(&event)) take_key(*key);
  if (dialogs.is_open()) return;
  if (const auto* character = std::get_if<input::Character>(&event)) take_character(*character);
  if (const auto* drop = std::get_if<input::Drop>(&event))
    dialogs.agenda.later([this, paths = drop->paths] { files.open_dropped(paths); });
  if (!std::holds_alternative<input::CloseRequest>(event)) return;
  ImGui::ClearActiveID();  // Leaving a field enters what was typed in it.
  commands.start("Quit");
}

void EditScreen::take_character(const input::Character& character) {
  const bool is_busy = ImGui::GetIO().WantTextInput || ImGui::IsAnyItemActive() ||
                       ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (!is_busy && !canvas_.text().is_open() && canvas_.text().takes_letters())
    canvas_.text().open_for_letters();
  form.fields.events.emplace_back(character);
}

void EditScreen::take_escape() {
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return ImGui::ClosePopupToLevel(0, true);
  if (live.cancel()) return;
  if (ImGui::IsAnyItemActive()) {
    live.editor.cancel_gesture();
    ImGui::ClearActiveID();
  } else if (!ui_.notices.shown.empty()) {
    ui_.notices.shown.clear();
  } else if (mode() == Mode::Menko && live.editor.frame().menko->table.replay) {
    live.show_replay(false);
  } else if (mode() == Mode::Menko && !live.editor.frame().menko->table.explain.empty()) {
    ui_.act(action::set_table("explain", std::string()));
  } else {
    ui_.act(action::Select{});
  }
}

void EditScreen::take_key(const input::Key& key) {
  const std::optional<Vec2> arrow = key.modifiers.command ? std::nullopt : arrow_direction(key.code);
  if (!key.down) {
    if (arrow && gesture_item_ == 0) live.editor.end_gesture();
    return;
  }
  const bool typing = ImGui::GetIO().WantTextInput || canvas_.text().is_open();
  if (dialogs.is_open()) {
    if (!typing || key.code == KeyCode::Escape) dialog_key_ = key.code;
    return;
  }
  // Esc ends the typing of several lines and keeps the words, as it does in drawing programs.
  if (key.code == KeyCode::Escape && (canvas_.text().is_open() || form.fields.is_typing_lines()))
    return ImGui::ClearActiveID();
  const Command* command = commands.for_key(key);
  if (typing) {
    // File commands and a remote's keys work from inside a field too. Leaving it first enters what was typed.
    if (command == nullptr || !command->works_in_fields) return form.fields.events.push_back(key);
    ImGui::ClearActiveID();
  }
  // The character comes next, and starts the typing.
  const bool is_printed = key.code >= key_marked(' ') && key.code < KeyCode::Escape && !key.modifiers.command;
  if (is_printed && canvas_.text().takes_letters()) return;
  if (key.code == KeyCode::Escape) take_escape();
  if (ImGui::IsMouseDown(0) || (mode() == Mode::Menko && live.take_menko_key(key))) return;
  if (command != nullptr) commands.start(*command);
  if (!arrow) return;
  live.editor.begin_gesture();
  Canvas::nudge(live.editor, *arrow * (key.modifiers.shift ? 10 : key.modifiers.alt ? 0.1 : 1));
}

void EditScreen::track_gesture() {
  // Whatever one widget does while it is held or typed in is one undo step, and so is a drag with the right
  // button.
  const ImGuiID item = ImGui::IsMouseDown(1) ? 1 : ImGui::GetActiveID();
  if (std::exchange(gesture_item_, item) == item) return;
  live.editor.end_gesture();
  if (item != 0) live.editor.begin_gesture();
}

bool EditScreen::show(Pixels size, Modifiers modifiers) {
  // The controls come before the strip and the picture, so that an edit shows everywhere in the frame that
  // makes it.
  const Layout layout = lay_out(size);
  form.scheme = live.editor.frame().scheme;
  show_top_bar(layout.top, commands, files);
  sidebar_.show(layout.sidebar);
  if (mode() == Mode::Menko) {
    show_replay_bar(ui_, layout.timeline);
  } else {
    timeline_.show(layout.timeline);
  }
  canvas_.show(layout.canvas, modifiers);
  if (gpu_.is_open) {
    gpu_.show(layout.inspector, size);
  } else {
    inspector_.show(layout.inspector);
  }
  if (shows_notes()) {
    show_notes(ui_, layout.strip);
  } else if (layout.strip.size().y > 0) {
    strip_.show(layout.strip);
  }
  const bool closed = dialogs.show(std::exchange(dialog_key_, KeyCode::None));
  track_gesture();
  form.end_frame();
  return closed || sidebar_.is_behind() || (canvas_.text().is_open() && !ImGui::GetIO().WantTextInput);
}

std::vector<Pane> EditScreen::panes(Pixels size) {
  // Clearing the panels' backgrounds is far cheaper on a software renderer than blending them.
  const Layout layout = lay_out(size);
  std::vector<Pane> all{{{Vec2{0}, size}, {}, look().chrome().panel}};
  const double line = layout.canvas.min.y - layout.top.max.y;
  for (const Rect& rule : {Rect::sized(layout.top.at({0, 1}), {size.x, line}),
                           Rect{layout.sidebar.at({1, 0}), layout.sidebar.max + Vec2{line, 0}},
                           Rect{layout.inspector.min - Vec2{line, 0}, layout.inspector.at({0, 1})},
                           Rect{layout.canvas.at({0, 1}), layout.strip.at({1, 0})},
                           Rect{layout.strip.at({0, 1}), layout.timeline.at({1, 0})}}) {
    all.push_back({rule, {}, look().chrome().line});
  }
  canvas_.add_panes(all, layout.canvas, size, {form.highlight.effect(), strip_.previous_order()});
  return all;
}

}  // namespace skewlab
