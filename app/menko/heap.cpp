#include "menko/heap.hpp"

#include <algorithm>

namespace skewlab::menko {

Heap::Heap(std::span<const Card> cards) {
  columns_.reserve(cards.size());
  for (const Card& card : cards) columns_.push_back({card.footprint(), card.top()});
  std::ranges::stable_sort(columns_, std::greater{}, &Column::top);
}

const Heap::Column* Heap::highest(const Footprint& footprint, double above) {
  if (columns_.empty()) return nullptr;
  constexpr double side = 48;
  const Vec2 corner = glm::floor(footprint.axes.origin / side) * side;
  const auto [square, is_new] = squares_.try_emplace({corner.x, corner.y});
  for (std::size_t i = 0; is_new && i < columns_.size(); ++i) {
    const Footprint& other = columns_[i].footprint;
    if (Rect{corner, corner + side}.grown(other.reach + longest_reach).contains(other.axes.origin))
      square->second.push_back(i);
  }
  for (const std::size_t i : square->second) {
    if (columns_[i].top <= above) break;
    if (overlap(footprint, columns_[i].footprint)) return &columns_[i];
  }
  return nullptr;
}

}  // namespace skewlab::menko
