#pragma once

#include "draw/display_list.hpp"

// Quick boxes that hold all of something's ink, and perhaps much more. Smooth edges go a pixel or two
// further.
namespace skewlab {

inline const Rect everywhere = Rect{}.grown(1e12);

[[nodiscard]] inline Rect reach_of(const Sprite& sprite) {
  const Vec2 across = sprite.matrix.linear[0] * (sprite.size.x / 2);
  const Vec2 down = sprite.matrix.linear[1] * (sprite.size.y / 2);
  const Vec2 centre = sprite.matrix.offset + across + down;
  const Vec2 half{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
  return {centre - half, centre + half};
}

/// How many pixels the fade of its edges may add at a sharp corner.
[[nodiscard]] inline double fringe_of(const Sprite& sprite) {
  const double squares = sum_of_squares(sprite.matrix.linear);
  const double area = std::abs(2 * determinant(sprite.matrix));
  return sprite.hard_edges || squares <= 2 * area ? 3 : 1 + std::min(squares / area, 1e9);
}

/// With its shadow.
[[nodiscard]] Rect reach_of(const Slab& slab, const Lens& lens);
/// A run of sprites and a pass in space may be everywhere.
[[nodiscard]] Rect reach_of(const Item& item);
/// The same for an item: lines and fills have mitres.
inline constexpr double item_fringe = 4;
/// That, or more for a block of sprites.
[[nodiscard]] double fringe_of(const Item& item);
[[nodiscard]] double fringe_of(const PlacedBlock& placed);

}  // namespace skewlab
