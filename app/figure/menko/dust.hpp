#pragma once

#include "figure/sheet.hpp"

namespace skewlab {

/// The streaks behind the thrown card, and the ring of air and dust that spreads from its slam.
void paint_dust(Sheet& sheet, const MenkoFrame& table, const Lens& lens, Color dust);

}  // namespace skewlab
