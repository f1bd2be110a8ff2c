#pragma once

// Changing an entity's `transform` one step at a time. The rest of its text stays as it was typed.

#include <string>

#include "editor/draft.hpp"

namespace skewlab {

class StepList {
 public:
  /// Between two keys, it is the blend that is shown.
  StepList(const Frame& frame, const Node& node);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const engines::Steps& steps() const { return steps_; }

  /// A length that is only a percentage counts in per cent, and any other in pixels.
  [[nodiscard]] double number(std::size_t step, std::size_t argument) const;
  [[nodiscard]] bool is_percentage(std::size_t step, std::size_t argument) const;
  /// As it was typed if it holds a link, and else empty.
  [[nodiscard]] std::string link(std::size_t step, std::size_t argument) const;
  /// The first rotateX, rotateY or rotateZ, for an `axis` of 0, 1 or 2.
  [[nodiscard]] std::optional<std::size_t> turn(int axis) const;
  /// Where a new one goes: after any perspective, and so that they make Rx · Ry · Rz.
  [[nodiscard]] std::size_t place_for_turn(int axis) const;

  // Each of these gives the new text.
  [[nodiscard]] std::string with_number(std::size_t step, std::size_t argument, double number) const;
  /// `typed` is CSS, or a bare number.
  [[nodiscard]] std::string with_typed(std::size_t step, std::size_t argument, std::string_view typed) const;
  [[nodiscard]] std::string with_step(std::size_t place, std::string_view step) const;
  [[nodiscard]] std::string without(std::size_t step) const;
  [[nodiscard]] std::string swapped(std::size_t step, std::size_t other) const;

 private:
  [[nodiscard]] std::vector<std::string_view> pieces() const;

  std::string text_;
  engines::Steps steps_;
};

namespace action {

/// As a drag does: a plain link passes it on to its source, and any other link holds.
struct DragStepNumber {
  std::string id;
  std::size_t step = 0;
  std::size_t argument = 0;
  double number = 0;
};

/// The same for StepList::turn(), which is added if there is none.
struct DragTurn {
  std::string id;
  int axis = 0;
  double degrees = 0;
};

using OnSteps = std::variant<DragStepNumber, DragTurn>;

}  // namespace action

void edit(Draft& draft, const action::OnSteps& action);

}  // namespace skewlab
