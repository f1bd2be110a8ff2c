// How often careless throws capture on a table, and how often each opponent beats another.
#include "menko_rates.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>

#include "menko/deal.hpp"
#include "menko/opponent.hpp"

namespace skewlab::bench {
namespace {

using namespace menko;

void careless_throws(const Setup& setup, double speed) {
  constexpr int tries = 4000;
  const Match match(setup);
  Dice dice(1);
  double gaining = 0;
  double won = 0;
  double lost = 0;
  for (int i = 0; i < tries; ++i) {
    const Vec2 target = setup.cards[dice.roll() % setup.cards.size()].piece.position;
    const Vec2 way = dice.heading();
    const Round round = play_round(setup, match.table_after(0),
                                   {{.position = target + way * dice.between(45, 85)}, speed}, 0);
    const auto mine = static_cast<double>(std::ranges::count(round.captures, 0U, &Capture::by));
    gaining += mine > 0 ? 1 : 0;
    won += mine;
    lost += static_cast<double>(round.captures.size()) - mine;
  }
  std::cout << std::setprecision(0) << speed << " mm/s: " << 100 * gaining / tries << "% capture; "
            << std::setprecision(2) << won / tries << " cards won and " << lost / tries << " lost a throw\n";
}

/// With `swaps`, they take turns to throw first.
void matches(Setup setup, const char* names, std::array<Opponent, 2> players, bool swaps, int count) {
  int won = 0;
  int drawn = 0;
  std::size_t fewest = setup.cards.size();
  for (int game = 0; game < count; ++game) {
    setup.seed = game + 1;
    setup.cards = shuffled(setup);
    setup.throws.clear();
    const Player first = swaps ? game % 2 : 0;
    Match match(setup);
    for (std::size_t turn = 0; !match.is_over(turn); ++turn) {
      fewest = std::min(fewest, match.table_after(turn).size());
      const Throw aimed =
          choose_throw(setup, match.table_after(turn), {}, players[(turn + first) % 2], luck_of(setup, 0));
      setup.throws.push_back(scattered(aimed, luck_of(setup, 1)));
      match = Match(setup, &match);
    }
    const std::size_t ours = match.captured(first, setup.throws.size()).size();
    const std::size_t theirs = match.captured(1 - first, setup.throws.size()).size();
    won += ours > theirs ? 1 : 0;
    drawn += ours == theirs ? 1 : 0;
  }
  std::cout << names << ": " << won << " won, " << drawn << " drawn, " << count - won - drawn
            << " lost; at least " << fewest << " cards on the table\n";
}

}  // namespace

void print_menko_rates(const menko::Setup& setup, int match_count) {
  std::cout << std::fixed;
  for (const double speed : {5500, 7000, 8500, 10'000}) careless_throws(setup, speed);
  matches(setup, "hard against medium", {Opponent::Hard, Opponent::Medium}, true, match_count);
  matches(setup, "medium against easy", {Opponent::Medium, Opponent::Easy}, true, match_count);
  matches(setup, "first against second, both medium", {Opponent::Medium, Opponent::Medium}, false,
          match_count);
}

}  // namespace skewlab::bench
