#include "ui/panels/top_bar.hpp"

#include <imgui_internal.h>
#include <algorithm>

#include "assets/builtin.hpp"
#include "base/text.hpp"
#include "files/recent_files.hpp"
#include "platform/system.hpp"
#include "ui/widgets/widgets.hpp"

namespace skewlab {
namespace {

void recent_items(FileFlows& files) {
  // It is read once each time that the menu opens.
  static std::vector<Path> recent;
  if (ImGui::IsWindowAppearing()) recent = recent_files();
  if (recent.empty()) return;
  widget::menu_rule();
  const widget::IdScope scope("recent");
  for (const Path& file : recent) {
    const widget::IdScope place(static_cast<std::size_t>(&file - recent.data()));
    const auto cut = [](const Path& name, std::size_t most) {
      const std::u32string text = decode_utf8(path_text(name.filename()));
      return encode_utf8(text.size() > most ? text.substr(0, most - 1) + U"…" : text);
    };
    if (widget::menu_item(cut(file, 22), cut(file.parent_path(), 12))) files.open_named(path_text(file));
    widget::tooltip(path_text(file));
  }
}

/// With `files`, the recent ones follow the first group.
void menu(const Commands& commands, Rect& bar, const char* name,
          std::initializer_list<std::string_view> groups, FileFlows* files = nullptr) {
  const Rect area = widget::cut_left(bar, widget::button_width(name) - px(10));
  // With one menu open, pointing at another opens that one.
  const bool sliding = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) &&
                       ImGui::GetTopMostPopupModal() == nullptr && !ImGui::IsPopupOpen(name) &&
                       area.contains(vec(ImGui::GetIO().MousePos));
  const bool clicked =
      widget::button(name, area, ImGui::IsPopupOpen(name) ? widget::Tone::Plain : widget::Tone::Quiet);
  if (!widget::begin_menu(name, area, clicked || sliding, 270)) return;
  for (const std::string_view group : groups) {
    if (std::ranges::count(commands.all(), group, &Command::group) == 0) continue;
    if (group != *groups.begin()) widget::menu_rule();
    commands.menu_items(group);
    if (files != nullptr && group == *groups.begin()) recent_items(*files);
  }
  ImGui::EndPopup();
}

void command_button(const Commands& commands, Rect& bar, std::string_view label,
                    std::string_view command_label, widget::Tone tone) {
  const Command& command = commands.named(command_label);
  if (widget::button(label, widget::cut_right(bar, widget::button_width(label)), tone))
    commands.start(command);
  widget::tooltip(std::string(command.label) + " (" + command.shortcut.text() + ")");
  widget::cut_right(bar, px(8));
}

/// The tabs in the middle of the bar. What is left of `bar` lies to their right.
void places(FileFlows& files, Rect& bar, double middle) {
  constexpr std::array tabs{Example{opening_scene, "Playground"}, Example{"builtin:engines", "Engines"},
                            Example{"builtin:menko", "Menko"}};
  const std::string& open = files.file().name();
  bar.min.x = std::max(bar.min.x + px(12), std::round(middle - px(54) * static_cast<double>(tabs.size())));
  for (const Example& tab : tabs) {
    if (widget::button(tab.title, widget::cut_left(bar, px(104)),
                       tab.name == open ? widget::Tone::Selected : widget::Tone::Quiet) &&
        tab.name != open)
      files.open_named(std::string(tab.name));
    if (tab.name != open) widget::tooltip("Opens " + std::string(tab.name) + " in place of this scene");
    widget::cut_left(bar, px(4));
  }
}

}  // namespace

std::string scene_title(const OpenFile& file) {
  return path_text(to_path(file.name()).filename()) + (file.is_modified() ? " · edited" : "");
}

void show_top_bar(const Rect& area, const Commands& commands, FileFlows& files) {
  const widget::Panel panel("top", area);
  Rect bar{area.min + Vec2{px(18), px(7)}, area.max - Vec2{px(16), px(7)}};
  widget::cut_left(
      bar, paint::text("skewlab", bar.at({0, 0.5}), {0, 0.5}, look().colors().text, Type::Heading) + px(16));
  menu(commands, bar, "File", {"File", "Output", "Quit"}, &files);
  menu(commands, bar, "Edit", {"History", "Clipboard", "Entity", "Belonging"});
  menu(commands, bar, "Add", {"Add"});
  menu(commands, bar, "Arrange", {"Grouping", "Align", "Order"});
  menu(commands, bar, "Slides", {"Slide", "Click", "Talk"});
  menu(commands, bar, "View", {"View", "Time"});
  if (in_browser) menu(commands, bar, "Share", {"Share"});
  menu(commands, bar, "Help", {"Help"});
  command_button(commands, bar, "Present", "Present", widget::Tone::Primary);
  command_button(commands, bar, "Export", "Export…", widget::Tone::Plain);
  places(files, bar, area.centre().x);
  const std::string title = scene_title(files.file());
  const double width = std::min(paint::text_size(title).x + 1, bar.size().x - px(24));
  widget::cut_right(bar, px(8));
  paint::fitted_text(title, widget::cut_right(bar, width), look().colors().muted);
}

}  // namespace skewlab
