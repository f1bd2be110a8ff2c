#pragma once

#include "figure/sheet.hpp"

namespace skewlab {

/// What stands around a menko table, within `room`: scores and captured cards, whose turn it is, the winner,
/// and the lesson on the card that the table explains.
void paint_table_panels(Sheet& sheet, const Frame& frame, const Rect& room);

}  // namespace skewlab
