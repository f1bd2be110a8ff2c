#pragma once

#include "ui/desk.hpp"

namespace skewlab {

/// Cards over the canvas: at its top what is wrong for as long as it is, at its foot what has just happened.
void show_notices(Desk& desk, const Rect& area);

}  // namespace skewlab
