#pragma once

#include <vector>

#include "menko/card.hpp"

// Laying cards out by chance.
namespace skewlab::menko {

/// New places for the cards of `setup`, from its seed. They lie in pairs, opposite each other across the
/// centre, so that the table looks the same from both sides. An odd one lies in the centre.
[[nodiscard]] std::vector<TableCard> shuffled(const Setup& setup);

inline constexpr std::size_t most_refill = 12;
/// The numbers of the pieces that are dealt during a game start here.
inline constexpr std::size_t first_dealt = 1'200'000;

/// Lays new cards on free places until the ring holds `setup.refill`. Returns how many.
std::size_t refill(std::vector<Card>& table, const Setup& setup, std::size_t round);
/// Its id has a dot, which no other has.
[[nodiscard]] Piece dealt_piece(std::size_t number);

}  // namespace skewlab::menko
