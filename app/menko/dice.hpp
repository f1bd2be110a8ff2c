#pragma once

#include <cmath>
#include <cstdint>

#include "math/space.hpp"

namespace skewlab::menko {

/// Folds one more value into a hash.
[[nodiscard]] inline std::uint64_t hashed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 29;
}

/// The same numbers for a seed on every machine.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(hashed(seed, 1)) {}

  std::uint64_t roll() { return state_ = hashed(hashed(state_, 0x5851F42D4C957F2DU), 1); }
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(roll() >> 11) * 0x1p-53;
  }
  Vec2 heading() { return portable_direction({between(0, 360)}); }
  Vec2 in_disc(double radius) {
    const Vec2 way = heading();
    return way * radius * std::sqrt(between(0, 1));
  }

 private:
  std::uint64_t state_;
};

}  // namespace skewlab::menko
