#pragma once

#include "ui/panels/editing.hpp"

namespace skewlab {

/// The inspector's rows for the slide that is shown.
void slide_rows(const Editing& ui);

}  // namespace skewlab
