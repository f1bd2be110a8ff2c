#include "ui/dialogs/help.hpp"

#include "platform/system.hpp"
#include "ui/widgets/widgets.hpp"

namespace skewlab {
namespace {

struct Line {
  std::string what;
  std::string how;
};

void list(Rect& column, std::string_view title, const std::vector<Line>& lines) {
  paint::text(title, widget::cut_top(column, px(30)).at({0, 0.6}), {0, 0.5}, look().colors().muted,
              Type::Caps);
  for (const Line& line : lines) {
    const Rect row = widget::cut_top(column, px(20));
    paint::text(line.what, row.at({0, 0.5}), {0, 0.5}, look().colors().text, Type::Small);
    paint::text(line.how, row.at({1, 0.5}), {1, 0.5}, look().colors().muted, Type::Small);
  }
}

std::vector<Line> shortcuts(std::span<const Command> commands,
                            std::initializer_list<std::string_view> groups) {
  std::vector<Line> lines;
  for (const Command& command : commands) {
    if (command.shortcut.key == KeyCode::None || std::ranges::find(groups, command.group) == groups.end())
      continue;
    lines.push_back({std::string(command.label), command.shortcut.text()});
  }
  return lines;
}

class Help final : public Dialog {
 public:
  explicit Help(std::span<const Command> commands) : commands_(commands) {}

  bool show(KeyCode key) override {
    if (!widget::begin_dialog("help", "Controls", 1140)) return true;
    Rect rest = widget::take_row(540);
    const auto next_column = [&](double width) {
      const Rect cut = widget::cut_left(rest, px(width));
      widget::cut_left(rest, px(26));
      return cut;
    };

    Rect column = next_column(350);
    list(column, "ON THE CANVAS",
         {{"Select, move", "click, drag the entity"},
          {"Select several", "Shift-click, or drag a box"},
          {"Edit text, go inside a group", "double-click it"},
          {"Skew", "drag a pink diamond along its edge"},
          {"Scale", "drag a green square"},
          {"Rotate", "drag the orange circle"},
          {"Move the anchor, not the picture", "drag the ringed dot"},
          {"Set a column of the matrix", "drag a basis arrow's tip"},
          {"Snap to round values", "Shift while dragging"},
          {"Drag finely", "Alt or Ctrl while dragging"},
          {"Cancel a drag, or deselect", "Esc"},
          {"Nudge by 1, 10 or 0.1", "arrows, with Shift or Alt"},
          {"Pan", "drag with the right or middle button"},
          {"Zoom at the pointer", "wheel"},
          {"Add a picture, open a scene", "drop its file"}});
    list(column, "IN THE PANELS",
         {{"Change a number or a cell of M", "drag it, or click and type"},
          {"Go to the next field", "Tab"},
          {"See what a factor does", "point at it"},
          {"Reorder the factors", "drag one sideways"},
          {"Apply them one by one", "drag the slider under them"},
          {"Reorder or reparent", "drag a row of the tree"},
          {"Rename", "double-click the row"}});
    column = next_column(205);
    list(column, "EDITING", shortcuts(commands_, {"History", "Clipboard", "Entity"}));
    list(column, "ARRANGING", shortcuts(commands_, {"Grouping", "Order"}));
    column = next_column(205);
    list(column, "FILES", shortcuts(commands_, {"File", "Output", "Add", "Quit"}));
    list(column, "VIEW", shortcuts(commands_, {"View", "Help"}));
    list(column, "TIME", shortcuts(commands_, {"Time"}));
    list(rest, "SLIDES", shortcuts(commands_, {"Slide", "Click", "Talk"}));
    list(rest, "WHILE PRESENTING",
         {{"Next, previous", "PageDown, PageUp"},
          {"Go to a slide", "its number, Enter"},
          in_browser ? Line{"Overview, laser", "O, L"} : Line{"Overview, laser, notes", "O, L, N"},
          {"Draw, erase", "D, E"},
          {"Black out", "B or ."},
          {"Reset the slide, play", "R, P"},
          {"Leave", "Esc"}});
    list(rest, "MENKO",
         {{"Throw", "press, pull away, let go"},
          {"Aim, power, throw", "arrows, W or S, Enter"},
          {"Explain a card", "click it"},
          {"Orbit, or look from above", "right-drag, V"},
          {"Replay, or slowly and close", "L, C"},
          {"Map where a slam flips", "M"}});
    const bool done = widget::button_row(std::array<std::string_view, 1>{"Close"}) ||
                      key == KeyCode::Escape || key == KeyCode::F1 || key == KeyCode::Enter;
    return widget::end_dialog(done);
  }

 private:
  std::span<const Command> commands_;
};

}  // namespace

std::unique_ptr<Dialog> make_help(std::span<const Command> commands) {
  return std::make_unique<Help>(commands);
}

}  // namespace skewlab
