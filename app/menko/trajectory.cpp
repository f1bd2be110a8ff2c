#include "menko/trajectory.hpp"

#include <algorithm>
#include <cmath>

#include "menko/body.hpp"

namespace skewlab::menko {

void Trajectory::record(std::size_t step, std::size_t index, const Card& card) {
  if (index >= tracks_.size()) tracks_.resize(index + 1);
  tracks_[index].steps.push_back(step);
  tracks_[index].cards.push_back(card);
}

std::vector<Card> Trajectory::at(double seconds) const {
  const double exact = std::max(0.0, seconds / step_seconds) + 1e-9;
  const auto step = static_cast<std::size_t>(exact);
  std::vector<Card> cards;
  for (const Track& track : tracks_) {
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(track.steps, step) - track.steps.begin());
    Card card = track.cards[next - 1];
    const double t = exact - static_cast<double>(step);
    if (next < track.steps.size() && track.steps[next] == step + 1 && t > 1e-6) {
      const Card& later = track.cards[next];
      const double bottom = std::lerp(card.bottom(), later.bottom(), t);
      const Vec3 z_axis = glm::normalize(glm::mix(card.orientation[2], later.orientation[2], t));
      const Vec3 x_axis =
          glm::normalize(glm::cross(glm::mix(card.orientation[1], later.orientation[1], t), z_axis));
      card.orientation = {x_axis, glm::cross(z_axis, x_axis), z_axis};
      card.centre = {glm::mix(card.position(), later.position(), t), -bottom - card.half_height()};
      card.floor = std::lerp(card.floor, later.floor, t);
    }
    cards.push_back(card);
  }
  return cards;
}

}  // namespace skewlab::menko
