#pragma once

#include "figure/sheet.hpp"

// What a match shows beside its cards. Each does nothing in free play or in a replay.

namespace skewlab {

/// Each player's panel, at the top of its column, and the winner. Takes the panels' height from the columns.
void paint_scores(Sheet& sheet, std::array<Rect, 2>& columns);

/// Whether the card has left the table for a pile.
[[nodiscard]] bool is_on_its_way(const MenkoFrame& table, const menko::Card& card);
/// Says why each card is captured, and flies it to its pile. `columns` are as paint_scores() was given them.
void paint_captures(Sheet& sheet, const Lens& lens, const std::array<Rect, 2>& columns);

}  // namespace skewlab
