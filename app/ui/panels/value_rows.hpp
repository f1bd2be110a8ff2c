#pragma once

#include "ui/panels/editing.hpp"

namespace skewlab {

/// The scene's `let` and the slide's: each name, its expression, and what that comes to.
void value_rows(const Editing& ui);

}  // namespace skewlab
