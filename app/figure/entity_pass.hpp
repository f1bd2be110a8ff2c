#pragma once

#include "figure/sheet.hpp"

namespace skewlab {

/// Paints every entity of the sheet's frame, with the overlays that lie beneath them: in the order of the
/// tree, but by depth within an entity that has `preserve3d`.
void paint_entities(Sheet& sheet, const Viewing& viewing);

}  // namespace skewlab
