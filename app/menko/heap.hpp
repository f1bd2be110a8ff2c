#pragma once

#include <map>
#include <span>
#include <vector>

#include "menko/card.hpp"

namespace skewlab::menko {

/// Cards that hold still, as solid columns from the ground up. What lies deep in it is never looked at.
class Heap {
 public:
  Heap() = default;
  explicit Heap(std::span<const Card> cards);

  struct Column {
    Footprint footprint;
    double top = 0;
  };
  /// The highest that `footprint` overlaps, if that is higher than `above`.
  [[nodiscard]] const Column* highest(const Footprint& footprint, double above);

 private:
  /// Highest first.
  std::vector<Column> columns_;
  /// For each square of the ground that has been asked about, those that a card in it could touch.
  std::map<std::pair<double, double>, std::vector<std::size_t>> squares_;
};

}  // namespace skewlab::menko
