#pragma once

#include "ui/desk.hpp"

namespace skewlab {

/// The selected entity's properties or, with nothing selected, the scene's.
void show_inspector(Desk& desk, const Rect& area);

}  // namespace skewlab
