#pragma once

#include "editor/step_list.hpp"
#include "ui/panels/editing.hpp"

namespace skewlab {

/// The inspector's rows for the steps of the selection's `transform`: their numbers, their order, and one
/// more.
class StepRows {
 public:
  explicit StepRows(const Editing& editing) : ui_(editing) {}

  void show();

 private:
  /// Returns its rows' area.
  Rect step_row(const StepList& list, std::size_t index);
  void number_field(const StepList& list, std::size_t index, std::size_t argument, const Rect& area);
  void add_menu(const StepList& list);
  bool write(const std::string& text) const;

  Editing ui_;
  /// The step that is being dragged to another place.
  std::optional<std::size_t> carried_;
};

}  // namespace skewlab
