#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "math/geometry.hpp"

// What a game of menko is made from. Millimetres, seconds and degrees, with the origin at the ring's centre.
namespace skewlab::menko {

enum class Shape : std::uint8_t { Round, Rect };

inline constexpr double thickness = 2.5;

/// Half the width and height: round cards are 60 mm across, and the others 45 × 70.
[[nodiscard]] inline Vec2 half_size(Shape shape) {
  return shape == Shape::Round ? Vec2{30, 30} : Vec2{22.5, 35};
}

/// What cards on the table and thrown ones have in common.
struct Piece {
  std::string id;
  Shape shape = Shape::Round;
  /// Where it lies, or where it lands.
  Vec2 position{0};
  double angle = 0;
  /// The picture on its face. The physics never looks at it.
  std::string image;

  bool operator==(const Piece&) const = default;
};

struct TableCard {
  Piece piece;
  bool face_up = true;

  bool operator==(const TableCard&) const = default;
};

struct Throw {
  Piece piece;
  /// E, in mm/s.
  double speed = 6000;

  bool operator==(const Throw&) const = default;
};

inline constexpr double gentlest_speed = 2000;
inline constexpr double usual_speed = 8000;
inline constexpr double hardest_speed = 10'000;

/// The force on a card is E / d. The first three turn it into motion.
struct Physics {
  /// Upward mm/s for each unit of force.
  double lift = 4.5;
  /// mm/s along v for each unit of force.
  double travel = 1.3;
  /// Degrees a second for each unit of force.
  double spin = 3;
  /// d is floored at this.
  double min_distance = 20;
  /// A card takes no more force than this.
  double max_force = 230;
  /// A third of Earth's, so that the eye can follow a flip.
  double gravity = 3200;
  double bounce = 0.25;
  double friction = 0.45;
  /// The mm/s at which the thrown card skids on from the hardest slam.
  double skid = 0;
  /// Whether any card slides off one that rises under it, as the thrown card always does.
  bool slip = false;

  bool operator==(const Physics&) const = default;
};

/// What captures a card.
enum class Rule : std::uint8_t { Free, Flip, Ring, Both };

struct Setup {
  std::vector<TableCard> cards;
  std::vector<Throw> throws;
  Physics physics;
  Rule rule = Rule::Free;
  /// The ring's radius.
  double ring = 220;
  /// Throws for each player.
  double turns = 5;
  /// Whether a throw whose own card leaves the ring captures nothing.
  bool foul = false;
  /// After a capture, cards are dealt until the table has this many.
  double refill = 0;
  /// Of those, and of whatever else is left to chance.
  double seed = 1;

  bool operator==(const Setup&) const = default;
};

}  // namespace skewlab::menko
