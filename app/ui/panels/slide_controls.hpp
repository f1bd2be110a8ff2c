#pragma once

#include "ui/panels/editing.hpp"

namespace skewlab {

/// The inspector's rows for the slide that is shown.
void slide_rows(const Editing& ui);
/// The ids of the slide's own entities that come in on this click, from 1, or whose list has an item that
/// does.
[[nodiscard]] std::vector<std::string> arrivals_on(const Slide& slide, std::size_t click);

/// The same for the click that is shown.
void click_rows(const Editing& ui);

/// The panel of the speaker's notes, under the stage.
void show_notes(const Editing& ui, const Rect& area);

}  // namespace skewlab
