#pragma once

#include <functional>
#include <memory>

#include "menko/simulation.hpp"

namespace skewlab::menko {

/// 0 throws first, from the near side.
using Player = std::size_t;

/// A table of more cards than this may be a heap: see Delivery.
inline constexpr std::size_t heap_size = 40;

enum class Reason : std::uint8_t { Flip, Out, Foul };

struct Capture {
  Card card;
  Player by = 0;
  Reason reason = Reason::Flip;
};

/// One throw, judged.
struct Round {
  ThrowResult result;
  std::vector<Capture> captures;
  /// What is on the table for the next throw.
  std::vector<Card> left;

  /// How many of those, the last, were dealt after it.
  std::size_t dealt = 0;
  bool is_on_heap = false;
  /// Whether its card or an earlier one has glanced off another.
  bool any_glanced = false;

  /// Null unless that piece was captured.
  [[nodiscard]] const Capture* capture_of(std::size_t piece) const;
  /// Until all is at rest.
  [[nodiscard]] double motion_seconds() const { return static_cast<double>(result.steps) * step_seconds; }
  /// With the time that captured cards take to leave.
  [[nodiscard]] double seconds() const { return motion_seconds() + (captures.empty() ? 0 : 0.8); }
};

/// Plays `slam` as throw number `index` (from 0) of `setup`, on `table`.
///
/// The thrower captures each card that it turned over (rules Flip and Both) or drove out of the ring (Ring
/// and Both). Under those last two, a thrown card that ends outside the ring goes to the other player.
[[nodiscard]] Round play_round(const Setup& setup, std::span<const Card> table, const Throw& slam,
                               std::size_t index, bool is_on_heap = false);

/// The table at one instant.
struct Instant {
  /// The throw under way, or the last one. Empty when there are none.
  std::optional<std::size_t> round;
  /// Seconds into it.
  double seconds = 0;
  /// How many throws are over.
  std::size_t finished = 0;
  std::vector<Card> cards;
};

/// A setup with all its throws played.
class Match {
 public:
  /// Throws that `earlier` has played on the same table are not played again. A long game calls `breathe` now
  /// and then, which may throw.
  explicit Match(Setup setup, const Match* earlier = nullptr, const std::function<void()>& breathe = {});

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] Piece piece(std::size_t index) const;
  [[nodiscard]] std::optional<std::size_t> find_piece(std::string_view id) const;

  [[nodiscard]] const Round& round(std::size_t index) const { return *rounds_[index]; }
  /// When a throw starts. One past the last gives the whole duration.
  [[nodiscard]] double start_of(std::size_t index) const { return starts_[index]; }
  [[nodiscard]] double duration() const { return starts_.back(); }
  /// What lies on the table after this many throws.
  [[nodiscard]] std::span<const Card> table_after(std::size_t throws) const {
    return throws == 0 ? first_ : rounds_[throws - 1]->left;
  }

  /// A look-up in the throw's trajectory, which is recorded the first time that it is wanted.
  [[nodiscard]] Instant at(double seconds) const;

  [[nodiscard]] std::vector<Card> captured(Player player, std::size_t throws) const;
  /// Whether both players have had all their turns after this many throws. Free play never ends.
  [[nodiscard]] bool is_over(std::size_t throws) const;
  [[nodiscard]] std::uint64_t hash() const;
  /// As sixteen hex digits.
  [[nodiscard]] std::string hash_text() const;

 private:
  [[nodiscard]] Round play(std::size_t index) const;

  Setup setup_;
  std::vector<Card> first_;
  std::vector<std::shared_ptr<const Round>> rounds_;
  std::vector<double> starts_{0};
  /// One throw's at a time: a thousand throws of five hundred cards would not fit in memory.
  mutable std::optional<std::pair<std::size_t, Trajectory>> recorded_;
};

}  // namespace skewlab::menko
