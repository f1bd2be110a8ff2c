#pragma once

#include <span>

#include "math/projective.hpp"
#include "ui/widgets/look.hpp"
#include "ui/widgets/typing.hpp"

namespace skewlab {

/// A Typing in the window: it holds the keyboard as a field does, takes the pointer, and paints its caret and
/// its selection. Unlike Dear ImGui's own boxes, it wraps and shapes its text.
class TextArea {
 public:
  TextArea(std::string_view text, bool selects_all) : typing(text, selects_all) {}

  /// Takes the keyboard in its first frame, and these events after that. Returns false once it has lost it.
  bool take_keys(std::span<const input::Event> events);

  /// For a text that something else draws. `to_screen` leads from the pixels of its layout.
  void show_over(const Projection& to_screen, Color ink);
  /// Draws the text too, wrapped in a box that scrolls. `marked` is the byte of a mistake.
  void show_in(const Rect& area, Type type, std::optional<std::size_t> marked = {});
  /// Of the box that would hold it all, at this width.
  [[nodiscard]] double height_for(double width, Type type);

  /// Whether a press there is meant for it.
  [[nodiscard]] bool contains(Vec2 point) const { return touches(outline_, point, 0); }

  Typing typing;

 private:
  void take_pointer(const Projection& to_screen);
  void paint_marks(const Projection& to_screen, Color ink);

  ImGuiID id_ = 0;
  /// Those that came in its first frame, before an undo step could begin.
  std::vector<input::Event> early_;
  std::vector<Vec2> outline_;
  bool is_dragging_ = false;
  double scroll_ = 0;
  /// The caret that was last scrolled to.
  Rect followed_;
};

}  // namespace skewlab
