#include "menko/deal.hpp"

#include <algorithm>
#include <tuple>

#include "menko/dice.hpp"

namespace skewlab::menko {
namespace {

/// The roomiest of a few places in the ring. With `is_paired`, the place opposite will be taken too.
Vec2 free_place(std::span<const Vec2> taken, double ring, bool is_paired, Dice& dice) {
  constexpr double room_enough = 95;
  Vec2 best{0};
  double most_room = -1;
  for (int tries = 0; tries < 60 && most_room < room_enough; ++tries) {
    const Vec2 place = glm::round(dice.in_disc(ring - 42));
    double room = is_paired ? 2 * glm::length(place) : room_enough;
    for (const Vec2 other : taken) room = std::min(room, glm::distance(place, other));
    if (room > most_room) std::tie(best, most_room) = std::pair(place, room);
  }
  return best;
}

}  // namespace

std::vector<TableCard> shuffled(const Setup& setup) {
  Dice dice(static_cast<std::uint64_t>(setup.seed));
  std::vector<TableCard> cards = setup.cards;
  std::vector<std::pair<std::uint64_t, Piece*>> order;
  order.reserve(cards.size());
  for (TableCard& card : cards) order.emplace_back(dice.roll(), &card.piece);
  std::ranges::sort(order);
  // Pairs are of one shape as far as they can be, so the shape with an odd number comes first.
  const auto rounds =
      std::ranges::count(cards, Shape::Round, [](const TableCard& card) { return card.piece.shape; });
  std::stable_partition(order.begin(), order.end(), [&](const auto& item) {
    return (item.second->shape == Shape::Round) == (rounds % 2 == 1);
  });

  std::vector<Vec2> taken;
  for (const auto& [rank, piece] : order) {
    const std::size_t to_come = cards.size() - taken.size();
    if (to_come % 2 == 1 && !taken.empty()) {
      piece->position = -taken.back() + 0.0;
      piece->angle = order[taken.size() - 1].second->angle;
    } else {
      piece->position = to_come % 2 == 1 ? Vec2{0} : free_place(taken, setup.ring, true, dice);
      piece->angle = std::round(dice.between(-25, 25));
    }
    taken.push_back(piece->position);
  }
  return cards;
}

std::size_t refill(std::vector<Card>& table, const Setup& setup, std::size_t round) {
  Dice dice(hashed(static_cast<std::uint64_t>(setup.seed), round));
  std::vector<Vec2> taken;
  for (const Card& card : table) {
    if (in_ring(card.footprint(), setup.ring)) taken.push_back(card.position());
  }
  std::size_t dealt = 0;
  for (; static_cast<double>(taken.size()) < setup.refill; ++dealt) {
    const std::size_t number = first_dealt + round * most_refill + dealt;
    Piece piece = dealt_piece(number);
    piece.position = taken.emplace_back(free_place(taken, setup.ring, false, dice));
    piece.angle = std::round(dice.between(-25, 25));
    table.push_back(lay_down(piece, number, true, table));
  }
  return dealt;
}

Piece dealt_piece(std::size_t number) {
  const std::size_t round = (number - first_dealt) / most_refill;
  const std::size_t place = (number - first_dealt) % most_refill;
  return {"dealt" + std::to_string(round + 1) + "." + std::to_string(place + 1),
          (round + place) % 3 == 2 ? Shape::Rect : Shape::Round};
}

}  // namespace skewlab::menko
