#pragma once

#include "ui/panels/editing.hpp"

namespace skewlab {

/// The sidebar's list of slides: show, add, and drag to reorder.
void slide_list(const Editing& ui);

/// The inspector's rows for the slide that is shown.
void slide_rows(const Editing& ui);

}  // namespace skewlab
