#include "menko/flip_map.hpp"

#include <cmath>
#include <limits>

#include "menko/body.hpp"

namespace skewlab::menko {
namespace {

bool flips_alone(Shape shape, Vec2 v, double force, const Physics& physics) {
  constexpr double distance = 100;
  Body body(lay_down({.shape = shape}, 0, true, {}));
  body.launch(impulse_on(Vec2{0}, {{.position = -v * distance}, force * distance}, physics));
  for (int step = 0; step < 720 && body.is_tumbling(); ++step) {
    body.advance(physics);
    body.meet_floor(0, physics);
  }
  return !body.card.face_up();
}

}  // namespace

FlipMap::FlipMap(Shape shape, const Physics& physics)
    : sectors_(shape == Shape::Round ? 1 : std::lround(90 / sector)) {
  constexpr int tries = 115;
  constexpr double endless = std::numeric_limits<double>::infinity();
  const double step = physics.max_force / tries;
  for (std::size_t i = 0; i < sectors_.size(); ++i) {
    const Vec2 v = portable_direction({(static_cast<double>(i) + 0.5) * sector});
    bool flipped = false;
    for (int k = 1; k <= tries; ++k) {
      const bool flips = flips_alone(shape, v, k * step, physics);
      if (flips && !flipped) sectors_[i].push_back({(k - 0.5) * step, endless});
      if (!flips && flipped) sectors_[i].back().most = (k - 0.5) * step;
      flipped = flips;
    }
  }
}

const std::vector<FlipMap::Band>& FlipMap::bands(Degrees angle) const {
  const auto index = static_cast<std::size_t>(std::abs(std::remainder(angle.value, 180)) / sector);
  return sectors_[std::min(index, sectors_.size() - 1)];
}

}  // namespace skewlab::menko
