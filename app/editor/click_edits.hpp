#pragma once

#include <variant>

#include "editor/draft.hpp"

// What can be done to the clicks of the slide that is shown. An entity's `appear` follows its click.
namespace skewlab {
namespace action {

/// Shows the slide after this many clicks, so that edits belong to the last of them. At 0 it shows the start,
/// with all that will come in.
struct ShowClick {
  std::size_t click = 0;
};
/// Adds a click after the one that is shown, or from the start of the slide after the last, and shows it.
struct AddClick {};
// These two act on the click that is shown.
struct MoveClick {
  /// From 1.
  std::size_t place = 1;
};
struct DeleteClick {};

using OnClicks = std::variant<ShowClick, AddClick, MoveClick, DeleteClick>;

}  // namespace action

void edit(Draft& draft, const action::OnClicks& action);

/// Has the moment show what ShowClick does.
void show_click(Moment& moment, std::size_t click);

}  // namespace skewlab
