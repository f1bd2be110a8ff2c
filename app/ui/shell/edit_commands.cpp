// What the menus and the shortcuts do.

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/starters.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/help.hpp"
#include "ui/shell/edit_screen.hpp"
#include "ui/shell/preferences.hpp"

namespace skewlab {
namespace {

constexpr Shortcut plain(char mark) { return {key_marked(mark)}; }
constexpr Shortcut ctrl(char mark) { return {key_marked(mark), {.command = true}}; }
constexpr Shortcut ctrl(KeyCode key) { return {key, {.command = true}}; }
constexpr Shortcut ctrl_shift(char mark) { return {key_marked(mark), {.command = true, .shift = true}}; }

/// Moves the selection past its next sibling in paint order, or its previous one.
void restack(Editor& editor, bool forward) {
  const Document& document = *editor.frame().scene.document;
  const std::size_t index = *editor.selected();
  const int depth = document.entities[index]->depth;
  std::size_t other = forward ? document.subtree_end(index) : index - 1;
  while (!forward && other < index && document.entities[other]->depth > depth) --other;
  if (other >= document.entities.size() || document.entities[other]->depth != depth) return;
  editor.apply(action::Move{editor.selection(),
                            forward ? action::Move::Where::After : action::Move::Where::Before,
                            document.entities[other]->id});
}

/// The key that was just clicked on the timeline, else the selection.
void delete_chosen(Editor& editor, const std::optional<action::ToggleKey>& key) {
  if (!key || key->id != editor.selection()) return editor.apply(action::Delete{editor.selection()});
  const Track* track = editor.selected_node()->entity->track(*key->property);
  if (track != nullptr && track->key_at(key->time) != nullptr) editor.apply(*key);
}

void leave_parent(Editor& editor) {
  if (const auto parent = editor.selected_node()->parent)
    editor.apply(action::Move{editor.selection(), action::Move::Where::After,
                              editor.frame().nodes[*parent].entity->id});
}

void reset_transform(Editor& editor) {
  editor.apply(action::SetPose{editor.selection(), untransformed(editor.selected_node()->props->pose)});
}

void switch_theme(Editor& editor) {
  const Theme theme = editor.frame().settings.theme == Theme::Dark ? Theme::Light : Theme::Dark;
  editor.set_theme(theme);
  save_preferences({theme});
}

void step_slide(Editor& editor, int by) {
  const auto count = static_cast<int>(editor.document().slides.size());
  const int next = std::clamp((editor.slide() ? static_cast<int>(*editor.slide()) : -1) + by, -1, count - 1);
  editor.apply(action::ShowSlide{next < 0 ? std::nullopt : std::optional<std::size_t>(next)});
}

void step_frame(LiveScene& live, int by) {
  const Frame& frame = live.editor.frame();
  live.playback.pause();
  live.editor.apply(action::Seek{(std::round(frame.time * frame.settings.fps) + by) / frame.settings.fps});
}

}  // namespace

std::vector<Command> EditScreen::make_commands(const std::function<void()>& start_talk) {
  Editor& editor = live.editor;
  const auto has_selection = [&] { return editor.selected().has_value(); };
  const auto has_time = [&] { return editor.duration() > 0; };
  const auto has_slides = [&] { return !editor.document().slides.empty(); };
  const auto adds_kind = [&](EntityKind kind) {
    return [&editor, kind] { editor.apply(add_kind(editor, kind)); };
  };
  const auto adds = [&](const char* id, const Props& props) {
    return [&editor, id, props] { editor.apply(add_near_selection(editor, id, props)); };
  };
  const auto zoom = [this](double factor) { live.canvas.zoom_by(factor, live.canvas.area().centre()); };
  const auto open_export = [this] {
    live.playback.pause();
    dialogs.open(make_export_dialog(exporter, form, dialogs.agenda));
  };
  // clang-format off
  return {
      {"File", "New", ctrl('N'), [&] { files.start_new(); }},
      {"File", "Open…", ctrl('O'), [&] { files.choose_scene(); }},
      {"File", "Save", ctrl('S'), [&] { files.save(); }},
      {"File", "Save As…", ctrl_shift('S'), [&] { files.save_as(); }},
      {"Output", "Export…", ctrl('E'), open_export},
      {"Output", "Save a PNG", plain('P'), [&] { exporter.save_snapshot(); }},
      {"Output", "Copy the picture", ctrl_shift('C'), [&] { exporter.copy_picture(); }},
      {"Quit", "Quit", ctrl('Q'), [&] { files.once_saved_or_discarded([this] { has_quit = true; }); }},

      {"History", "Undo", ctrl('Z'), [&] { editor.apply(action::Undo{}); },
       [&] { return editor.history().can_undo(); }},
      {"History", "Redo", ctrl_shift('Z'), [&] { editor.apply(action::Redo{}); },
       [&] { return editor.history().can_redo(); }, nullptr, ctrl('Y')},
      {"Entity", "Copy the transform", ctrl('C'), [&] { copy_as_.copy(); }, has_selection},
      {"Entity", "Paste a transform", ctrl('V'), [&] { copy_as_.paste(); }, has_selection},
      {"Entity", "Duplicate", ctrl('D'), [&] { editor.apply(action::Duplicate{editor.selection()}); },
       has_selection},
      {"Entity", "Rename", {KeyCode::F2}, [&] { sidebar_.start_renaming(); }, has_selection},
      {"Entity", "Delete", {KeyCode::Delete}, [&] { delete_chosen(editor, timeline_.chosen_key()); },
       has_selection, nullptr, {KeyCode::Backspace}},
      {"Entity", "Bring forward", ctrl(KeyCode::Up), [&] { restack(editor, true); }, has_selection},
      {"Entity", "Send backward", ctrl(KeyCode::Down), [&] { restack(editor, false); }, has_selection},
      {"Entity", "Move out of its parent", ctrl(KeyCode::Left), [&] { leave_parent(editor); }, has_selection},
      {"Entity", "Reset skew, angle, scale", plain('R'), [&] { reset_transform(editor); }, has_selection},

      {"Add", "Jellyfish", {}, adds("jellyfish", {.image = "builtin:jellyfish"})},
      {"Add", "Picture…", ctrl('I'), [&] { files.choose_picture(); }},
      {"Add", "Rectangle", {}, adds("rectangle", {.width = 200, .height = 200, .color = parse_paint("move")})},
      {"Add", "Text", {}, adds("text", {.text = "Text", .font_size = 72})},
      {"Add", "Arrow", {}, adds_kind(EntityKind::Arrow)},
      {"Add", "Label", {}, adds_kind(EntityKind::Label)},
      {"Add", "Group", {}, adds("group", {})},
      {"Add", "Ellipse", {}, adds_kind(EntityKind::Ellipse)},
      {"Add", "Path", {}, adds_kind(EntityKind::PathShape)},
      {"Add", "Point", {}, adds_kind(EntityKind::Point)},
      {"Add", "Plane", {}, adds_kind(EntityKind::Plane)},
      {"Add", "Number", {}, adds_kind(EntityKind::Number)},
      {"Add", "Formula", {}, adds_kind(EntityKind::Formula)},
      {"Add", "Matrix", {}, adds_kind(EntityKind::Matrix)},

      {"View", "Fit the stage", plain('F'), [&] { live.canvas.fit(); }},
      {"View", "Actual size", ctrl('0'), [this, zoom] { zoom(1 / live.canvas.zoom()); }},
      {"View", "Zoom in", plain('='), [zoom] { zoom(1.25); }, nullptr, nullptr, plain('+')},
      {"View", "Zoom out", plain('-'), [zoom] { zoom(0.8); }},
      {"View", "Light theme", plain('T'), [&] { switch_theme(editor); }, nullptr,
       [&] { return editor.frame().settings.theme == Theme::Light; }},
      {"View", "GPU panel", plain('G'), [&] { gpu_.is_open = !gpu_.is_open; }, nullptr,
       [&] { return gpu_.is_open; }},
      {"Time", "Play or pause", plain(' '), [&] { live.playback.toggle(); }, has_time},
      {"Time", "A frame back", plain('['), [&] { step_frame(live, -1); }, has_time},
      {"Time", "A frame on", plain(']'), [&] { step_frame(live, 1); }, has_time},
      {"Talk", "Present", {KeyCode::F5}, start_talk, nullptr, nullptr, {KeyCode::F5, {.shift = true}}},
      {"Talk", "Capture a slide", ctrl('M'), [&] { editor.apply(action::AddSlide{}); }},
      {"Talk", "Next slide", {KeyCode::PageDown}, [&] { step_slide(editor, 1); }, has_slides},
      {"Talk", "Previous slide", {KeyCode::PageUp}, [&] { step_slide(editor, -1); }, has_slides},
      {"Help", "Controls", {KeyCode::F1}, [&] { dialogs.open(make_help(commands.all())); }},
  };
  // clang-format on
}

}  // namespace skewlab
