#include "menko/match.hpp"
#include "menko/deal.hpp"

#include <algorithm>

namespace skewlab::menko {
namespace {

ThrowResult simulate_round(const Setup& setup, std::span<const Card> table, const Throw& slam,
                           std::size_t index, bool is_on_heap, Trajectory* trajectory) {
  return simulate(table, slam, {setup.cards.size() + index, index % 2 == 0 ? 1.0 : -1.0, is_on_heap},
                  setup.physics, trajectory);
}

bool has_same_table(Setup a, const Setup& b) {
  a.throws = b.throws;
  return a == b;
}

/// Lets cards drop, lowest first, into the room that captured ones have left.
void close_gaps(std::vector<Card>& cards) {
  std::vector<Card*> by_height;
  by_height.reserve(cards.size());
  for (Card& card : cards) by_height.push_back(&card);
  std::ranges::stable_sort(by_height, {}, &Card::floor);
  for (auto card = by_height.begin(); card != by_height.end(); ++card) {
    if ((*card)->floor == 0) continue;
    double floor = 0;
    for (auto under = by_height.begin(); under != card; ++under) {
      if (overlap((*card)->footprint(), (*under)->footprint())) floor = std::max(floor, (*under)->top());
    }
    (*card)->floor = floor;
    (*card)->centre.z = -floor - thickness / 2;
  }
}

}  // namespace

const Capture* Round::capture_of(std::size_t piece) const {
  const auto found =
      std::ranges::find_if(captures, [&](const Capture& capture) { return capture.card.piece == piece; });
  return found == captures.end() ? nullptr : &*found;
}

Round play_round(const Setup& setup, std::span<const Card> table, const Throw& slam, std::size_t index,
                 bool is_on_heap) {
  Round round{.result = simulate_round(setup, table, slam, index, is_on_heap, nullptr),
              .is_on_heap = is_on_heap};
  round.left.reserve(round.result.cards.size());
  const bool by_flip = setup.rule == Rule::Flip || setup.rule == Rule::Both;
  const bool by_ring = setup.rule == Rule::Ring || setup.rule == Rule::Both;
  const bool is_foul =
      setup.foul && setup.rule != Rule::Free && !in_ring(round.result.cards.back().footprint(), setup.ring);
  for (std::size_t i = 0; i < round.result.cards.size(); ++i) {
    const Card& card = round.result.cards[i];
    const bool thrown = i == table.size();
    const bool flipped = !thrown && card.face_up() != table[i].face_up();
    const bool put_out = by_ring && !in_ring(card.footprint(), setup.ring) &&
                         (thrown || in_ring(table[i].footprint(), setup.ring));
    if (thrown && (is_foul || put_out)) {
      round.captures.push_back({card, (index + 1) % 2, is_foul ? Reason::Foul : Reason::Out});
    } else if (!is_foul && ((by_flip && flipped) || put_out)) {
      round.captures.push_back({card, index % 2, by_flip && flipped ? Reason::Flip : Reason::Out});
    } else {
      round.left.push_back(card);
    }
  }
  if (!round.captures.empty()) close_gaps(round.left);
  return round;
}

Match::Match(Setup setup, const Match* earlier, const std::function<void()>& breathe)
    : setup_(std::move(setup)) {
  for (const TableCard& card : setup_.cards)
    first_.push_back(lay_down(card.piece, first_.size(), card.face_up, first_));
  bool reusable = earlier != nullptr && has_same_table(earlier->setup_, setup_);
  for (std::size_t i = 0; i < setup_.throws.size(); ++i) {
    reusable = reusable && i < earlier->rounds_.size() && earlier->setup_.throws[i] == setup_.throws[i];
    if (!reusable && breathe && i % 16 == 15) breathe();
    rounds_.push_back(reusable ? earlier->rounds_[i] : std::make_shared<const Round>(play(i)));
    starts_.push_back(starts_.back() + rounds_.back()->seconds());
  }
}

Round Match::play(std::size_t index) const {
  // A table that was saved before there were heaps keeps its outcome up to the first card that glances off.
  const bool any_glanced = index > 0 && rounds_[index - 1]->any_glanced;
  const std::span<const Card> table = table_after(index);
  Round round =
      play_round(setup_, table, setup_.throws[index], index, any_glanced && table.size() > heap_size);
  round.any_glanced = any_glanced || round.result.has_glanced;
  if (!round.captures.empty() && !is_over(index + 1)) round.dealt = refill(round.left, setup_, index);
  return round;
}

Piece Match::piece(std::size_t index) const {
  if (index >= first_dealt) return dealt_piece(index);
  return index < setup_.cards.size() ? setup_.cards[index].piece
                                     : setup_.throws[index - setup_.cards.size()].piece;
}

std::optional<std::size_t> Match::find_piece(std::string_view id) const {
  for (std::size_t i = 0; i < setup_.cards.size() + setup_.throws.size(); ++i) {
    if (piece(i).id == id) return i;
  }
  for (const auto& round : rounds_) {
    for (const Card& card : std::span(round->left).last(round->dealt)) {
      if (piece(card.piece).id == id) return card.piece;
    }
  }
  return std::nullopt;
}

Instant Match::at(double seconds) const {
  if (rounds_.empty()) return {.cards = first_};
  if (seconds >= duration())
    return {rounds_.size() - 1, rounds_.back()->seconds(), rounds_.size(), rounds_.back()->left};
  const auto index =
      static_cast<std::size_t>(std::ranges::upper_bound(starts_, std::max(seconds, 0.0)) - starts_.begin()) -
      1;
  if (!recorded_ || recorded_->first != index) {
    recorded_.emplace(index, Trajectory{});
    (void)simulate_round(setup_, table_after(index), setup_.throws[index], index, rounds_[index]->is_on_heap,
                         &recorded_->second);
  }
  Instant instant{index, seconds - starts_[index], index, recorded_->second.at(seconds - starts_[index])};
  if (instant.seconds <= 0) instant.cards.pop_back();  // It is still in the hand.
  return instant;
}

std::vector<Card> Match::captured(Player player, std::size_t throws) const {
  std::vector<Card> cards;
  for (std::size_t i = 0; i < throws; ++i) {
    for (const Capture& capture : rounds_[i]->captures) {
      if (capture.by == player) cards.push_back(capture.card);
    }
  }
  return cards;
}

bool Match::is_over(std::size_t throws) const {
  return setup_.rule != Rule::Free && static_cast<double>(throws) >= 2 * setup_.turns;
}

std::uint64_t Match::hash() const {
  std::uint64_t hash = 1;
  for (const auto& round : rounds_) hash = hashed(hash, round->result.hash);
  return hash;
}

std::string Match::hash_text() const {
  std::string text(16, '0');
  std::uint64_t rest = hash();
  for (std::size_t digit = text.size(); digit-- > 0; rest >>= 4) text[digit] = "0123456789abcdef"[rest & 15];
  return text;
}

}  // namespace skewlab::menko
