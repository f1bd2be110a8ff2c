#pragma once

#include "figure/sheet.hpp"

// A menko table as a picture.
namespace skewlab {

[[nodiscard]] inline Color player_color(const Palette& colors, menko::Player player) {
  return player == 0 ? colors.move : colors.rotate;
}

[[nodiscard]] const PicturePtr& face_picture(const Frame& frame, std::size_t piece);

/// A card of the frame's match, ready to draw.
[[nodiscard]] Slab slab_of(const Frame& frame, const menko::Card& card);

/// The ground, the cards, and the panels that stand within `room`.
void paint_table(Sheet& sheet, const Rect& room);

}  // namespace skewlab
