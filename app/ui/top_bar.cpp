#include "ui/top_bar.hpp"

#include "scene/builtin.hpp"
#include "ui/commands.hpp"
#include "ui/file_flows.hpp"

namespace skewlab {
namespace {

void menu(Desk& desk, Rect& bar, const char* name, std::initializer_list<std::string_view> groups) {
  const Rect area = widget::cut_left(bar, widget::button_width(name) - px(10));
  // With one menu open, pointing at another opens that one.
  const bool sliding = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) && !desk.dialog &&
                       !ImGui::IsPopupOpen(name) && area.contains(vec(ImGui::GetIO().MousePos));
  const bool clicked =
      widget::button(name, area, ImGui::IsPopupOpen(name) ? widget::Tone::Plain : widget::Tone::Quiet);
  if (!widget::begin_menu(name, area, clicked || sliding, 270)) return;
  for (const std::string_view group : groups) {
    if (group != *groups.begin()) widget::menu_rule();
    command_items(desk, group);
  }
  ImGui::EndPopup();
}

void command_button(Desk& desk, Rect& bar, std::string_view label, std::string_view command_label,
                    widget::Tone tone) {
  const Command& command = find_command(command_label);
  if (widget::button(label, widget::cut_right(bar, widget::button_width(label)), tone)) command.start(desk);
  widget::tooltip(std::string(command.label) + " (" + command.shortcut.text() + ")");
  widget::cut_right(bar, px(8));
}

/// The tabs in the middle of the bar. What is left of `bar` lies to their right.
void places(Desk& desk, Rect& bar, double middle) {
  constexpr std::array tabs{Example{opening_scene, "Playground"}, Example{"builtin:engines", "Engines"},
                            Example{"builtin:menko", "Menko"}};
  const std::string& open = desk.workspace.name();
  bar.min.x = std::max(bar.min.x + px(12), std::round(middle - px(54) * static_cast<double>(tabs.size())));
  for (const Example& tab : tabs) {
    if (widget::button(tab.title, widget::cut_left(bar, px(104)),
                       tab.name == open ? widget::Tone::Selected : widget::Tone::Quiet) &&
        tab.name != open)
      open_named(desk, std::string(tab.name));
    if (tab.name != open) widget::tooltip("Opens " + std::string(tab.name) + " in place of this scene");
    widget::cut_left(bar, px(4));
  }
}

}  // namespace

std::string scene_title(const Workspace& workspace) {
  return path_text(to_path(workspace.name()).filename()) + (workspace.is_modified() ? " · edited" : "");
}

void show_top_bar(Desk& desk, const Rect& area) {
  const widget::Panel panel("top", area);
  Rect bar{area.min + Vec2{px(18), px(7)}, area.max - Vec2{px(16), px(7)}};
  widget::cut_left(
      bar, paint::text("skewlab", bar.at({0, 0.5}), {0, 0.5}, look().colors().text, Type::Heading) + px(16));
  menu(desk, bar, "File", {"File", "Output", "Quit"});
  menu(desk, bar, "Edit", {"History", "Entity"});
  menu(desk, bar, "Add", {"Add"});
  menu(desk, bar, "View", {"View", "Time", "Talk"});
  menu(desk, bar, "Help", {"Help"});
  command_button(desk, bar, "Present", "Present", widget::Tone::Primary);
  command_button(desk, bar, "Export", "Export…", widget::Tone::Plain);
  places(desk, bar, area.centre().x);
  const std::string title = scene_title(desk.workspace);
  const double width = std::min(paint::text_size(title).x + 1, bar.size().x - px(24));
  widget::cut_right(bar, px(8));
  paint::fitted_text(title, widget::cut_right(bar, width), look().colors().muted);
}

}  // namespace skewlab
