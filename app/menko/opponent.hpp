#pragma once

#include "menko/match.hpp"

namespace skewlab::menko {

/// Who the second player is.
enum class Opponent : std::uint8_t { Human, Easy, Medium, Hard };

/// In a game, a throw lands within this many millimetres of its aim: the harder, the wilder.
[[nodiscard]] double scatter_radius(double speed);

/// A seed for the next throw of `setup`, a different one for each `purpose`.
[[nodiscard]] inline std::uint64_t luck_of(const Setup& setup, std::uint64_t purpose) {
  return hashed(hashed(static_cast<std::uint64_t>(setup.seed), purpose), setup.throws.size());
}

/// The throw as it lands, for this seed.
[[nodiscard]] Throw scattered(Throw aimed, std::uint64_t seed);

/// Where the computer aims the next throw of `setup`. It tries throws in the simulator: a stronger opponent
/// tries more of them, allows for scatter, and has a steadier hand. `card` gives the shape.
[[nodiscard]] Throw choose_throw(const Setup& setup, std::span<const Card> table, const Piece& card,
                                 Opponent strength, std::uint64_t seed);

}  // namespace skewlab::menko
