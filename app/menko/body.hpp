#pragma once

#include "menko/card.hpp"

namespace skewlab::menko {

inline constexpr double step_seconds = 1.0 / 240;

/// What a slam does to one card.
struct Impulse {
  /// d, not floored.
  double distance = 0;
  /// E / d, with d floored.
  double force = 0;
  /// The unit vector from the impact to the card's centre; (1, 0) when d is 0.
  Vec2 v{1, 0};
  /// About X and Y, in degrees a second. The near edge lifts.
  Vec2 spin{0};
  /// With z negative: upwards.
  Vec3 velocity{0};
};

[[nodiscard]] Impulse impulse_on(Vec2 centre, const Throw& slam, const Physics& physics);

/// One card in motion, over a level floor. Other cards are the Simulation's business.
///
/// It tumbles as a rigid body that meets the floor at its lowest point. Once it comes down nearly flat, one
/// point of contact no longer describes it, and it settles instead: its lean dies away, circling if it is
/// round and rocking if not.
class Body {
 public:
  explicit Body(const Card& resting) : card(resting) {}

  void launch(const Impulse& impulse);
  /// For a card that has just been slammed down flat, on its way along `heading`.
  void slap(double speed, Vec2 heading, const Physics& physics);
  /// Tips it off a card that rises under it.
  void glance_off(const Body& under);
  /// Has a resting card start to move with this velocity.
  void push(Vec2 change);

  /// Moves it on by one step, without regard to the floor.
  void advance(const Physics& physics);
  /// Keeps it above a floor at this height, bouncing and rubbing where it touches.
  void meet_floor(double height, const Physics& physics);
  /// Ends a tumble that has gone on too long.
  void calm();

  [[nodiscard]] bool at_rest() const { return phase_ == Phase::Resting; }
  [[nodiscard]] bool is_tumbling() const { return phase_ == Phase::Tumbling; }
  [[nodiscard]] Vec2 slide() const { return velocity_; }

  Card card;

 private:
  enum class Phase : std::uint8_t { Resting, Tumbling, Settling };

  /// Applies small turns about X, Y and Z, in radians, to the present orientation.
  void turn(Vec3 radians);
  [[nodiscard]] Vec3 lowest_point() const;
  void hit_floor(const Physics& physics);
  void start_settling(double landing_speed);
  void settle(const Physics& physics);
  void lie_flat();

  Phase phase_ = Phase::Resting;
  Vec3 velocity_{0};
  /// Radians a second.
  Vec3 spin_{0};
  bool grounded_ = true;

  /// While settling: the most that it may lean, the way that it leans, and where it is in its rocking.
  double sway_ = 0;
  Vec2 lean_{1, 0};
  Vec2 rocking_{1, 0};
};

}  // namespace skewlab::menko
