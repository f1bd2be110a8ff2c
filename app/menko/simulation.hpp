#pragma once

#include <span>
#include <vector>

#include "menko/body.hpp"
#include "menko/dice.hpp"
#include "menko/trajectory.hpp"

// One throw, from the hand until all is at rest. The same input gives the same digits on every machine.
namespace skewlab::menko {

/// The thrown card is in the air for this many steps before the slam.
inline constexpr std::size_t flight_steps = 84;
inline constexpr double flight_seconds = flight_steps * step_seconds;

struct ThrowResult {
  /// For each card that lay on the table.
  std::vector<Impulse> impulses;
  /// The same cards at rest, then the thrown one.
  std::vector<Card> cards;
  std::size_t steps = 0;
  /// Of every step of every card, from the slam on.
  std::uint64_t hash = 0;
  /// Whether the thrown card glanced off one that rose under it.
  bool has_glanced = false;
};

struct Delivery {
  /// The thrown card's number.
  std::size_t piece = 0;
  /// 1 if it comes from the near side, and -1 from the far.
  double side = 1;
  /// Cards that lie under another, or feel too little force to turn, hold still.
  bool is_on_heap = false;
};

[[nodiscard]] ThrowResult simulate(std::span<const Card> table, const Throw& slam, const Delivery& delivery,
                                   const Physics& physics, Trajectory* trajectory = nullptr);

}  // namespace skewlab::menko
