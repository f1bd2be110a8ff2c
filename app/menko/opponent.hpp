#pragma once

#include "menko/match.hpp"

namespace skewlab::menko {

inline constexpr double gentlest_speed = 2000;
inline constexpr double hardest_speed = 10'000;

/// Who the second player is.
enum class Opponent : std::uint8_t { Human, Easy, Medium, Hard };

/// In a game, a throw lands within this many millimetres of its aim: the harder, the wilder.
[[nodiscard]] double scatter_radius(double speed);

/// The throw as it lands, for this seed.
[[nodiscard]] Throw scattered(Throw aimed, std::uint64_t seed);

/// Where the computer aims the next throw of `setup`. It tries throws in the simulator: a stronger opponent
/// tries more of them, allows for scatter, and has a steadier hand. `card` gives the shape.
[[nodiscard]] Throw choose_throw(const Setup& setup, std::span<const Card> table, const Piece& card,
                                 Opponent strength, std::uint64_t seed);

}  // namespace skewlab::menko
