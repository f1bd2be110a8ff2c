#pragma once

#include <optional>
#include <span>
#include <string>

#include "player/input.hpp"
#include "ui/widgets/control_log.hpp"
#include "ui/widgets/paint.hpp"

// Our own controls. Each takes the rectangle that it fills, in pixels.
namespace skewlab::widget {

/// Scopes the ids of the widgets made while it lives.
class IdScope {
 public:
  explicit IdScope(std::string_view id) {
    ImGui::PushID(id.empty() ? "" : id.data(), id.empty() ? nullptr : id.data() + id.size());
    control_log().enter(id);
  }
  explicit IdScope(std::size_t id) : IdScope(std::to_string(id)) {}
  ~IdScope() {
    control_log().leave();
    ImGui::PopID();
  }
  IdScope(const IdScope&) = delete;
  IdScope& operator=(const IdScope&) = delete;
};

/// A fixed window with no decoration and no background of its own, open while this lives.
class Panel {
 public:
  Panel(const char* name, const Rect& area, bool scrolls = false);
  ~Panel();
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
};

/// Takes a full-width row of this many points from the window's flow.
Rect take_row(double height);
/// Cuts this many pixels off one side of `area`, and returns them.
Rect cut_left(Rect& area, double width);
Rect cut_right(Rect& area, double width);
Rect cut_top(Rect& area, double height);
Rect cut_bottom(Rect& area, double height);

struct Touch {
  bool hovered = false;
  bool held = false;
  bool clicked = false;
};
/// An invisible item that takes the left button. It does not move the window's flow.
Touch touch(std::string_view id, const Rect& area);

/// The same for the stage: what the pointer does there.
[[nodiscard]] input::Pointer stage_pointer(const Rect& area, Modifiers modifiers);
/// Shows `text` once the pointer has rested on the last item.
void tooltip(std::string_view text);
/// Whether a tooltip is waiting out its delay, and so needs a later frame.
[[nodiscard]] bool tooltip_pending();

/// Wrapped text in the window's flow.
void paragraph(std::string_view text, Color color, Type type = Type::Body);

/// A section's heading in capitals, after a square of `color` if one is given. Returns its row.
Rect section(std::string_view title, std::optional<Color> color = {});

enum class Tone { Quiet, Plain, Selected, Primary };
bool button(std::string_view label, const Rect& area, Tone tone = Tone::Plain);
/// The width that suits a button with this label.
[[nodiscard]] double button_width(std::string_view label);
bool icon_button(paint::Icon icon, const Rect& area, std::string_view help, Color color, bool enabled = true);
bool chip(std::string_view label, const Rect& area, bool on);
bool toggle(const Rect& area, bool on);

/// A row of a list, highlighted when selected or hovered. The caller draws its content.
Touch list_row(std::string_view id, const Rect& area, bool selected);

inline constexpr double list_row_height = 27;
/// A row that reaches a little into the padding, so that its text lines up with the headings.
Rect take_list_row();
Touch text_row(std::string_view id, std::string_view text, bool selected);

/// Opens under `anchor` when `open` is true. If it returns true, add items and call ImGui::EndPopup().
bool begin_menu(const char* id, const Rect& anchor, bool open, double width = 250);
bool menu_item(std::string_view label, std::string_view shortcut = {}, bool enabled = true,
               bool ticked = false);
void menu_rule();

/// Returns the index that was picked.
std::optional<std::size_t> dropdown(const Rect& area, std::string_view shown,
                                    std::span<const std::string_view> choices);

/// A track with a knob at `value`, from 0 to 1. Returns the new value while it is held.
std::optional<double> scrubber(const Rect& area, double value, int stops = 0);

/// A centred modal card with a title. If it returns true, add content and call end_dialog().
bool begin_dialog(const char* id, std::string_view title, double width);
/// Returns whether the dialog stays open.
bool end_dialog(bool done);

/// Buttons at the right of a new row; the last is the primary one. Returns the index that was clicked.
std::optional<std::size_t> button_row(std::span<const std::string_view> labels);

}  // namespace skewlab::widget
