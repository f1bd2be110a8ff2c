#pragma once

#include <vector>

#include "menko/setup.hpp"

namespace skewlab::menko {

/// The forces that turn a lone card over, found by trying them.
class FlipMap {
 public:
  FlipMap(Shape shape, const Physics& physics);

  struct Band {
    double least = 0;
    /// It is infinite if every greater force does too.
    double most = 0;
  };
  /// For a v at this angle from the card's own x axis.
  [[nodiscard]] const std::vector<Band>& bands(Degrees angle) const;

  /// A card that is not round is tried from directions this far apart.
  static constexpr double sector = 5;

 private:
  /// Over a quarter of a turn, which the others mirror.
  std::vector<std::vector<Band>> sectors_;
};

}  // namespace skewlab::menko
