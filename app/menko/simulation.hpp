#pragma once

#include "menko/body.hpp"

// One throw, from the hand until all is at rest. The same input gives the same digits on every machine.
namespace skewlab::menko {

/// The thrown card is in the air for this many steps before the slam.
inline constexpr std::size_t flight_steps = 84;

/// Every step of every card. A card's track ends when it last moved.
class Trajectory {
 public:
  void record(std::size_t step, std::size_t index, const Card& card);
  /// The cards at `seconds` into the throw, between steps too.
  [[nodiscard]] std::vector<Card> at(double seconds) const;

 private:
  struct Track {
    std::vector<std::size_t> steps;
    std::vector<Card> cards;
  };
  std::vector<Track> tracks_;
};

struct ThrowResult {
  /// For each card that lay on the table.
  std::vector<Impulse> impulses;
  /// The same cards at rest, then the thrown one.
  std::vector<Card> cards;
  std::size_t steps = 0;
  /// Of every step of every card.
  std::uint64_t hash = 0;
};

/// `piece` is the thrown card's number, and `side` is 1 if it comes from the near side and -1 from the far.
[[nodiscard]] ThrowResult simulate(std::span<const Card> table, const Throw& slam, std::size_t piece,
                                   double side, const Physics& physics, Trajectory* trajectory = nullptr);

/// Folds one more value into a hash.
[[nodiscard]] inline std::uint64_t hashed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 29;
}

}  // namespace skewlab::menko
