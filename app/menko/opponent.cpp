#include "menko/opponent.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab::menko {
namespace {

struct Skill {
  std::size_t ideas;
  /// How often each of the best few ideas is tried again, with scatter.
  std::size_t rehearsals;
  double tremor;
};
constexpr std::array<Skill, 4> skills{{{1, 0, 0}, {2, 0, 34}, {14, 0, 12}, {160, 10, 0}}};

double gain(const Setup& setup, std::span<const Card> table, const Throw& slam) {
  const std::size_t index = setup.throws.size();
  double total = 0;
  for (const Capture& capture : play_round(setup, table, slam, index, table.size() > heap_size).captures)
    total += capture.by == index % 2 ? 1 : -1;
  return total;
}

}  // namespace

double scatter_radius(double speed) {
  const double effort = std::min(speed / hardest_speed, 1.0);
  return 30 * effort * effort;
}

Throw scattered(Throw aimed, std::uint64_t seed) {
  Dice dice(seed);
  aimed.piece.position =
      glm::round((aimed.piece.position + dice.in_disc(scatter_radius(aimed.speed))) * 10.0) / 10.0;
  aimed.piece.angle = std::round(dice.between(-25, 25));
  return aimed;
}

Throw choose_throw(const Setup& setup, std::span<const Card> table, const Piece& card, Opponent strength,
                   std::uint64_t seed) {
  const Skill& skill = skills[static_cast<std::size_t>(strength)];
  // A throw costs more where cards crowd, so a full table gets fewer tries.
  const std::size_t crowding = std::max<std::size_t>(1, table.size() * table.size() / 400);
  Dice dice(seed);
  std::vector<std::pair<double, Throw>> ideas;
  for (std::size_t i = 0; i <= (skill.ideas - 1) / crowding; ++i) {
    Throw idea{card, 50 * std::round(dice.between(6000, hardest_speed) / 50)};
    const Vec2 target = table.empty() ? Vec2{0} : table[dice.roll() % table.size()].position();
    const Vec2 way = dice.heading();
    idea.piece.position = target + way * dice.between(50, 85);
    ideas.emplace_back(gain(setup, table, idea), idea);
  }
  const auto better = [](const auto& a, const auto& b) { return a.first > b.first; };
  std::ranges::stable_sort(ideas, better);
  ideas.resize(std::min<std::size_t>(ideas.size(), 10));
  for (auto& idea : ideas) {
    for (std::size_t i = 0; i < skill.rehearsals / crowding; ++i)
      idea.first += gain(setup, table, scattered(idea.second, dice.roll()));
  }
  Throw best = std::ranges::min_element(ideas, better)->second;
  best.piece.position += dice.in_disc(skill.tremor);
  return best;
}

}  // namespace skewlab::menko
