#pragma once

#include "figure/sheet.hpp"

// What is shown about the card that a table explains.

namespace skewlab {

/// Shades the ground where a slam would flip it. This goes under the cards.
void paint_flip_map(Sheet& sheet, const Lens& lens);

/// Its force, v and spin axis, with their numbers in the first column and its rotation matrices in the
/// second.
void paint_lesson(Sheet& sheet, const Lens& lens, const std::array<Rect, 2>& columns);

}  // namespace skewlab
