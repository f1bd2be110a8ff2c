#pragma once

#include <string_view>

#include "ui/widgets/look.hpp"

// Drawing in the current ImGui window. Text never goes through a format string.
namespace skewlab::paint {

[[nodiscard]] Vec2 text_size(std::string_view text, Type type = Type::Body, double width = 0);

/// With the point at `fraction` of its box on `at`. Returns its width.
double text(std::string_view words, Vec2 at, Vec2 fraction, Color color, Type type = Type::Body);

/// From the left of `box`, centred in its height, and cut short with an ellipsis if it does not fit.
void fitted_text(std::string_view words, const Rect& box, Color color, Type type = Type::Body);

/// From the top of `box`, and cut off at its foot.
void wrapped_text(std::string_view words, const Rect& box, Color color, Type type = Type::Body);

/// Set by our own layout, from its top left corner.
void shaped_text(std::string_view words, Vec2 corner, Color color, const TextStyle& style);
/// As text_size() and text(), with every digit in a cell of the same width.
[[nodiscard]] double number_width(std::string_view digits, Type type);
void number(std::string_view digits, Vec2 at, Vec2 fraction, Color color, Type type = Type::Body);

/// `radius` is in points.
void box(const Rect& area, Color color, double radius = 6);
void frame(const Rect& area, Color color, double radius = 6);
void line(Vec2 from, Vec2 to, Color color, double width = 1);
void disc(Vec2 centre, double radius, Color color);

enum class Icon {
  Reset,
  Play,
  Pause,
  Plus,
  Duplicate,
  Trash,
  Down,
  Right,
  Up,
  Key,
  KeyOutline,
  Folder,
  File,
  Close,
  Tick,
  StepBack,
  StepOn
};
void icon(Icon which, Vec2 centre, Color color);

}  // namespace skewlab::paint
