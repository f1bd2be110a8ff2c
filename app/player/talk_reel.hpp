#pragma once

#include "player/deck.hpp"

namespace skewlab {

/// The seconds that a slide stays in a video, before its clicks and its animation are counted.
inline constexpr double usual_hold = 3;

/// A talk that runs by itself, for a video. Each slide has its transition, then stays while its animation
/// plays and its clicks come at even steps.
class TalkReel {
 public:
  /// A slide with no `hold` stays for `least_hold`, half as long again for each click, and until its
  /// animation has run once. Throws if a slide has a fault.
  /// With `only`, it has that one slide.
  TalkReel(const Deck& deck, double least_hold, std::optional<std::size_t> only = {});

  struct Instant {
    std::size_t slide = 0;
    /// How much of the transition to it has passed: 0 to 1.
    double arrived = 1;
    double time = 0;
    double clicks = 0;

    bool operator==(const Instant&) const = default;
  };

  /// In seconds.
  [[nodiscard]] double length() const { return stays_.back().start + stays_.back().hold; }
  [[nodiscard]] Instant at(double seconds) const;
  /// For a picture of this size.
  [[nodiscard]] SlideView view(const Instant& instant, Pixels size, Transition& transition) const;

 private:
  struct Stay {
    SceneMoment still;
    Rect stage;
    /// When its transition begins, and when that has ended.
    double entrance = 0;
    double start = 0;
    double hold = 0;
    double duration = 0;
    Loop loop = Loop::Once;
    int clicks = 0;
    /// What the transitions of its `clicks` add up to.
    double gliding = 0;
  };

  [[nodiscard]] Instant into(std::size_t slide, double seconds) const;
  [[nodiscard]] SceneMoment showing(const Instant& instant) const;

  std::vector<Stay> stays_;
};

}  // namespace skewlab
