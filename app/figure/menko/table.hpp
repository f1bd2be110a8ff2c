#pragma once

#include "figure/sheet.hpp"

// A menko table as a picture.
namespace skewlab {

[[nodiscard]] inline Color player_color(const Palette& colors, menko::Player player) {
  return player == 0 ? colors.move : colors.rotate;
}

[[nodiscard]] Lens table_lens(const Frame& frame);

[[nodiscard]] const PicturePtr& face_picture(const Frame& frame, std::size_t piece);

/// A card of the frame's match, ready to draw.
[[nodiscard]] Slab slab_of(const Frame& frame, const menko::Card& card);

/// The ground and the cards.
void paint_table(Sheet& sheet, const Frame& frame);

/// A circle that lies on the ground, as points on the stage.
[[nodiscard]] std::vector<Vec2> ground_circle(const Lens& lens, Vec2 centre, double radius);

}  // namespace skewlab
