#pragma once

#include "math/space.hpp"
#include "menko/footprint.hpp"

namespace skewlab::menko {

/// No footprint reaches further from its centre, however the card leans.
inline constexpr double longest_reach = 60;

/// Where a card is at one instant.
struct Card {
  /// Which piece it is: the table's cards in order, then the throws.
  std::size_t piece = 0;
  Shape shape = Shape::Round;
  /// z points into the table, so it is never positive.
  Vec3 centre{0};
  /// Its columns are the card's own axes. The face looks along its -z.
  Mat3 orientation{1};
  /// The height of what is under it: the ground, or another card.
  double floor = 0;

  [[nodiscard]] Vec2 position() const { return centre; }
  [[nodiscard]] bool face_up() const { return orientation[2].z > 0; }
  /// The turn of a card that lies flat, as the scene file gives it.
  [[nodiscard]] Degrees angle() const { return heading({orientation[1].y, -orientation[1].x}); }
  /// The sine of its lean from flat.
  [[nodiscard]] double tilt() const { return glm::length(Vec2(orientation[2])); }

  /// From its centre to its lowest point, or its highest.
  [[nodiscard]] double half_height() const;
  [[nodiscard]] double bottom() const { return -centre.z - half_height(); }
  [[nodiscard]] double top() const { return -centre.z + half_height(); }
  /// For a card that leans, this is a little more than it covers.
  [[nodiscard]] Footprint footprint() const;
};

/// The piece lying flat on whichever of `table` it overlaps.
[[nodiscard]] Card lay_down(const Piece& piece, std::size_t index, bool face_up, std::span<const Card> table);

}  // namespace skewlab::menko
