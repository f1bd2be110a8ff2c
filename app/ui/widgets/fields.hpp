#pragma once

#include <functional>
#include <string>

#include "editor/value_edits.hpp"
#include "model/value.hpp"
#include "ui/widgets/text_area.hpp"
#include "ui/widgets/widgets.hpp"

// Controls that take numbers and text. Only one can be typed in at a time.
namespace skewlab {

/// What a field did in this frame.
struct FieldResult {
  /// The new number, while it is dragged.
  std::optional<double> dragged;
  /// The text that was entered, once, if it differs from what was there.
  std::optional<std::string> typed;
  bool hovered = false;
  /// It shows a text box now, so the caller should not draw over it.
  bool typing = false;
};

class Fields {
 public:
  /// Drag sideways, by `speed` a point, or click to type. Shift snaps to `snap`; Alt or Ctrl slows it. It
  /// draws only the text box.
  /// Typing starts from `link`, if there is one.
  FieldResult number(const Rect& area, double value, double speed, double snap, const std::string& link = "");

  /// Click to type. It draws only the text box. With `as_typed`, each change is entered at once.
  FieldResult text(const Rect& area, const std::string& value, bool multiline = false, bool as_typed = false);

  /// Shows the text box from when `start` is true until it is left. It takes no clicks before that.
  FieldResult typing(const Rect& area, const std::string& value, bool start, bool multiline = false);

  /// Whether a text box is open somewhere other than at `point`.
  [[nodiscard]] bool is_typing_away_from(Vec2 point) const {
    return typing_id_ != 0 && !typing_area_.contains(point);
  }

  [[nodiscard]] bool is_typing_lines() const { return typing_id_ != 0 && lines_; }

  /// Call once in each frame, after all fields.
  void end_frame();

  /// Gives the names that Tab may complete, while an expression is typed.
  std::function<Completions(std::string_view)> complete;
  /// The next fields hold only an expression. In any other, one starts at an open brace.
  bool is_expression = false;
  /// The keys and characters of this frame.
  std::vector<input::Event> events;

 private:
  [[nodiscard]] Completions completions() const;

  ImGuiID typing_id_ = 0;
  int typing_age_ = 0;
  Rect typing_area_;
  bool typing_seen_ = false;
  /// Set while the box has several lines.
  std::optional<TextArea> lines_;
  std::string original_;
  std::string buffer_;
  /// Tab has asked the next field to start typing.
  bool pass_on_ = false;

  double drag_value_ = 0;
  bool drag_moved_ = false;
};

/// A box for one line in `area`, which edits `value` as it is typed. Returns true on Enter. With the focus,
/// the line is selected. Tab adds any `completion` at the end.
bool text_box(const Rect& area, std::string& value, bool focus, std::string_view completion = {});

}  // namespace skewlab
