#pragma once

#include <vector>

#include "menko/card.hpp"

namespace skewlab::menko {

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

}  // namespace skewlab::menko
