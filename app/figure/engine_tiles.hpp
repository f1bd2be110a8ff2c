#pragma once

#include "figure/sheet.hpp"

namespace skewlab {

/// An entity of kind "engines": its picture once for each engine, in tiles that fill `room`. The entity's
/// angle, scales and skews are either typed into every engine as they are, or converted for it.
void paint_engine_tiles(Sheet& sheet, const Node& node, const Rect& room);

}  // namespace skewlab
