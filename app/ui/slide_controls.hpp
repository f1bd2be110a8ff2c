#pragma once

#include "ui/desk.hpp"

namespace skewlab {

/// The sidebar's list of slides: show, add, and drag to reorder.
void slide_list(Desk& desk);

/// The inspector's rows for the slide that is shown.
void slide_rows(Desk& desk);

}  // namespace skewlab
