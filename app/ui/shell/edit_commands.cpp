// What the menus and the shortcuts do to the file, the view and the slides.

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "export/scene_link.hpp"
#include "platform/system.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/help.hpp"
#include "ui/dialogs/problem_list.hpp"
#include "ui/shell/edit_screen.hpp"
#include "ui/shell/preferences.hpp"

namespace skewlab {
namespace {

void switch_theme(Editor& editor) {
  const Theme theme = editor.frame().settings.theme == Theme::Dark ? Theme::Light : Theme::Dark;
  editor.set_theme(theme);
  save_preferences({theme});
}

/// Through the slides and their clicks.
void step_slide(Editor& editor, int by) {
  const auto clicks = [&] {
    return editor.slide() ? editor.document().slides[*editor.slide()].clicks.size() : 0;
  };
  if (by > 0 ? editor.click() < clicks() : editor.click() > 0)
    return editor.apply(action::ShowClick{editor.click() + by});
  const auto count = static_cast<int>(editor.document().slides.size());
  const int next = std::clamp((editor.slide() ? static_cast<int>(*editor.slide()) : -1) + by, -1, count - 1);
  if (next >= 0 && editor.slide() == static_cast<std::size_t>(next)) return;
  editor.apply(action::ShowSlide{next < 0 ? std::nullopt : std::optional<std::size_t>(next)});
  if (by < 0) editor.apply(action::ShowClick{clicks()});
}

Command even_in_fields(Command command) {
  command.works_in_fields = true;
  return command;
}

/// Leaves out what a page cannot do, and the shortcuts that a browser keeps for itself.
void fit_to_browser(std::vector<Command>& all) {
  std::erase_if(all,
                [](const Command& item) { return item.label == "Quit" || item.label == "Copy the picture"; });
  for (Command& item : all) {
    if (item.shortcut.key == key_marked('N') && item.shortcut.modifiers.command) item.shortcut = {};
  }
}

void copy_link(const Editor& editor, const std::string& address, Notices& notices) {
  Moment moment = editor.moment();
  moment.time = 0;
  moment.clicks_applied.reset();
  ImGui::SetClipboardText(link_with(address, editor.scene(), moment).c_str());
  const bool has_notes =
      std::ranges::any_of(editor.document().slides, [](const Slide& slide) { return !slide.notes.empty(); });
  notices.tell(has_notes ? "Copied a link that holds the scene, without its speaker notes"
                         : "Copied a link that holds the scene");
}

void step_frame(LiveScene& live, int by) {
  const Frame& frame = live.editor.frame();
  live.playback.pause();
  live.editor.apply(action::Seek{(std::round(frame.time * frame.settings.fps) + by) / frame.settings.fps});
}

}  // namespace

std::vector<Command> EditScreen::make_commands(const std::function<void()>& start_talk) {
  Editor& editor = live.editor;
  const auto has_time = [&] { return editor.duration() > 0; };
  const auto has_slides = [&] { return !editor.document().slides.empty(); };
  const auto is_on_slide = [&] { return editor.slide().has_value(); };
  using From = action::AddSlide::From;
  const auto adds_slide = [&](From from) {
    return [&editor, from] {
      editor.apply(action::AddSlide{from});
      if (from != From::Picture) editor.select({});
    };
  };
  const auto zoom = [this](double factor) { live.canvas.zoom_by(factor, live.canvas.area().centre()); };
  const auto open_export = [this] {
    live.playback.pause();
    after_problems(dialogs, problems, live.editor, "Export",
                   [this] { dialogs.open(make_export_dialog(exporter, form, dialogs.agenda)); });
  };
  const auto present = [this, start_talk] {
    after_problems(dialogs, problems, live.editor, "Present", start_talk);
  };
  // An empty slide takes the layout itself.
  const auto lays_out = [this](SlideLayout layout) {
    return [this, layout] {
      Editor& talk = live.editor;
      const bool is_empty = talk.slide() && is_empty_slide(talk.document().slides[*talk.slide()]);
      talk.apply(is_empty ? action::OnSlides{action::LayOutSlide{layout}}
                          : action::AddSlide{From::Talk, layout});
      canvas_.text().open();
    };
  };
  const auto is_on_click = [&] { return editor.click() > 0; };
  const auto has_later_click = [&] {
    return editor.click() > 0 && editor.click() < editor.document().slides[*editor.slide()].clicks.size();
  };
  const auto moves_click = [&](int by) {
    return [&editor, by] { editor.apply(action::MoveClick{editor.click() + by}); };
  };
  // clang-format off
  std::vector<Command> all{
      even_in_fields({"File", "New", ctrl('N'), [&] { files.start_new(); }}),
      even_in_fields({"File", "Open…", ctrl('O'), [&] { files.choose_scene(); }}),
      even_in_fields({"File", "Save", ctrl('S'), [&] { files.save(); }}),
      even_in_fields({"File", "Save As…", ctrl_shift('S'), [&] { files.save_as(); }}),
      {"Output", "Export…", ctrl('E'), open_export},
      {"Output", "Save a PNG", plain('P'), [&] { exporter.save_snapshot(); }},
      {"Output", "Copy the picture", ctrl_shift('C'), [&] { exporter.copy_picture(); }},
      even_in_fields({"Quit", "Quit", ctrl('Q'), [&] { files.once_saved_or_discarded([this] { has_quit = true; }); }}),

      {"History", "Undo", ctrl('Z'), [&] { editor.apply(action::Undo{}); },
       [&] { return editor.history().can_undo(); }},
      {"History", "Redo", ctrl_shift('Z'), [&] { editor.apply(action::Redo{}); },
       [&] { return editor.history().can_redo(); }, nullptr, ctrl('Y')},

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
      even_in_fields({"Slide", "New slide", ctrl_shift('N'), adds_slide(From::Talk)}),
      even_in_fields({"Slide", "Title slide", {}, lays_out(SlideLayout::Title)}),
      even_in_fields({"Slide", "Section slide", {}, lays_out(SlideLayout::Section)}),
      even_in_fields({"Slide", "Text beside a figure", {}, lays_out(SlideLayout::TextAndFigure)}),
      even_in_fields({"Slide", "Blank slide", {}, adds_slide(From::Blank)}),
      even_in_fields({"Slide", "Duplicate the slide", ctrl_shift('D'), adds_slide(From::Copy), is_on_slide}),
      even_in_fields({"Slide", "Capture a slide", ctrl('M'), adds_slide(From::Picture)}),
      even_in_fields({"Slide", "Delete the slide", {}, [&] { editor.apply(action::DeleteSlide{}); }, is_on_slide}),
      even_in_fields({"Click", "Add a click", ctrl('K'), [&] { editor.apply(action::AddClick{}); }, is_on_slide}),
      even_in_fields({"Click", "Move the click earlier", {}, moves_click(-1), [&] { return editor.click() > 1; }}),
      even_in_fields({"Click", "Move the click later", {}, moves_click(1), has_later_click}),
      even_in_fields({"Click", "Delete the click", {}, [&] { editor.apply(action::DeleteClick{}); }, is_on_click}),
      even_in_fields({"Talk", "Problems…", {KeyCode::F8}, [&] { list_problems(dialogs, problems, editor); }}),
      even_in_fields({"Talk", "Present", {KeyCode::F5}, present, nullptr, nullptr, {KeyCode::F5, {.shift = true}}}),
      even_in_fields({"Talk", "Next slide", {KeyCode::PageDown}, [&] { step_slide(editor, 1); }, has_slides}),
      even_in_fields({"Talk", "Previous slide", {KeyCode::PageUp}, [&] { step_slide(editor, -1); }, has_slides}),
      {"Help", "Controls", {KeyCode::F1}, [&] { dialogs.open(make_help(commands.all())); }},
  };
  // clang-format on
  std::ranges::move(entity_commands(), std::back_inserter(all));
  if (!in_browser) return all;
  fit_to_browser(all);
  all.push_back({"Share", "Copy link", {}, [this] { copy_link(live.editor, address, ui_.notices); }});
  return all;
}

}  // namespace skewlab
