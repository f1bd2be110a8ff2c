#include "menko/body.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab::menko {
namespace {

/// The moment of inertia for each unit of mass, in mm², taken to be the same about every axis.
constexpr double inertia = 280;
/// A card that lands leaning less than this (a sine) settles.
constexpr double settling_tilt = 0.2;
/// Landings slower than this do not bounce.
constexpr double bouncing_speed = 120;

}  // namespace

Impulse impulse_on(Vec2 centre, const Throw& slam, const Physics& physics) {
  Impulse impulse;
  impulse.distance = glm::distance(centre, slam.piece.position);
  if (impulse.distance > 0) impulse.v = (centre - slam.piece.position) / impulse.distance;
  impulse.force = slam.speed / std::max(impulse.distance, physics.min_distance);
  const double felt = std::min(impulse.force, physics.max_force);
  impulse.spin = felt * physics.spin * Vec2{impulse.v.y, -impulse.v.x};
  impulse.velocity = felt * Vec3{physics.travel * impulse.v, -physics.lift};
  return impulse;
}

void Body::launch(const Impulse& impulse) {
  if (impulse.force <= 0) return;
  phase_ = Phase::Tumbling;
  velocity_ = impulse.velocity;
  spin_ = {to_radians({impulse.spin.x}), to_radians({impulse.spin.y}), 0};
}

void Body::slap(double speed, Vec2 heading, const Physics& physics) {
  lean_ = glm::normalize(Vec2(card.orientation[1]));
  start_settling(std::min(speed, hardest_speed) / 60);
  if (physics.skid == 0) return;
  const double effort = std::min(speed / hardest_speed, 1.2);
  const double onward = physics.skid * effort * effort;
  velocity_ = {heading * onward, -std::min(0.6 * onward, 280.0)};
  spin_.z = onward / 60;
  grounded_ = false;
}

void Body::glance_off(const Body& under) {
  constexpr double parting_speed = 380;
  constexpr double tipping_rate = 6;
  const Vec2 away = unit_or(card.position() - under.card.position(), {-1, 0});
  if (phase_ != Phase::Tumbling) velocity_ *= Vec3{0.6, 0.6, 1};
  const double wanted = std::max(0.0, glm::dot(under.slide(), away)) + parting_speed;
  velocity_ += Vec3{away * std::max(0.0, wanted - glm::dot(slide(), away)), 0};
  velocity_.z = std::min({velocity_.z, under.velocity_.z / 2, -60.0});
  if (phase_ != Phase::Tumbling) spin_ = {tipping_rate * away.y, -tipping_rate * away.x, 0};
  phase_ = Phase::Tumbling;
}

void Body::push(Vec2 change) {
  if (at_rest()) start_settling(0);
  velocity_ += Vec3{change, 0};
}

void Body::calm() {
  if (phase_ == Phase::Tumbling) start_settling(0);
  velocity_ *= Vec3{0.9, 0.9, 1};
}

void Body::turn(Vec3 radians) {
  // Half of X on each side of Y makes the order not matter, so a card turns alike whichever way it was hit.
  const Mat3 half_x = rotation_x(from_radians(radians.x / 2));
  card.orientation = half_x * (rotation_y(from_radians(radians.y)) * (half_x * card.orientation));
  if (radians.z != 0) card.orientation = rotation_z(from_radians(radians.z)) * card.orientation;
}

void Body::advance(const Physics& physics) {
  const double above_floor = card.bottom() - card.floor;
  velocity_.z += physics.gravity * step_seconds;
  if (phase_ == Phase::Tumbling) {
    turn(spin_ * step_seconds);
  } else {
    settle(physics);
    card.centre.z = -(card.floor + above_floor + card.half_height());  // It leans about its lowest point.
  }
  card.centre += velocity_ * step_seconds;
}

Vec3 Body::lowest_point() const {
  const Mat3& axes = card.orientation;
  const Vec2 half = half_size(card.shape);
  const Vec2 downhill{axes[0].z, axes[1].z};
  // A straight edge that is nearly level bears along its length, and not on one corner.
  const Vec2 local =
      card.shape == Shape::Round ? unit_or(downhill, Vec2{0}) : glm::clamp(downhill * 16.0, -1.0, 1.0);
  return axes * Vec3{local * half, 0};
}

void Body::hit_floor(const Physics& physics) {
  const Vec3 arm = lowest_point();
  const auto contact_velocity = [&] { return velocity_ + glm::cross(spin_, arm); };
  const auto mobility = [&](Vec3 along) {
    return 1 + glm::dot(glm::cross(arm, along), glm::cross(arm, along)) / inertia;
  };
  const auto apply = [&](Vec3 impulse) {
    velocity_ += impulse;
    spin_ += glm::cross(arm, impulse) / inertia;
  };
  const double closing = contact_velocity().z;
  if (closing <= 0) return;
  const double push = closing * (closing > bouncing_speed ? 1 + physics.bounce : 1) / mobility({0, 0, 1});
  apply({0, 0, -push});
  const Vec2 slip = contact_velocity();
  const Vec3 against{-unit_or(slip, Vec2{0}), 0};
  apply(against * std::min(glm::length(slip) / mobility(against), physics.friction * push));
  // Rolling resistance, without which a card could run on along its rim.
  spin_ *= 0.992;
}

void Body::meet_floor(double height, const Physics& physics) {
  const double floor_speed = (height - card.floor) / step_seconds;
  const bool was_grounded = grounded_;
  card.floor = height;
  const double gap = card.bottom() - height;
  if (at_rest() && std::abs(gap) < 1e-9) return;
  if (at_rest()) start_settling(0);
  grounded_ = gap <= 1e-9;
  if (!grounded_) return;
  card.centre.z += gap;

  if (phase_ == Phase::Tumbling) {
    const Vec3 normal = card.orientation[2];
    const bool flattening = glm::cross(spin_, normal).z * normal.z >= 0;
    const bool feeble = glm::dot(spin_, spin_) < 4;
    if (card.tilt() < settling_tilt && velocity_.z > 0 && (flattening || feeble)) {
      start_settling(velocity_.z);
    } else {
      hit_floor(physics);
    }
  }
  if (phase_ != Phase::Settling) return;
  // A card that heaves up beneath this one tosses it a little.
  velocity_.z = was_grounded && floor_speed > 250 ? -std::min(floor_speed / 2, 300.0) : 0;
  if (sway_ == 0 && velocity_ == Vec3{0} && card.tilt() < 1e-4) lie_flat();
}

void Body::start_settling(double landing_speed) {
  phase_ = Phase::Settling;
  const Vec3 normal = card.orientation[2];
  lean_ = unit_or(Vec2(normal) * (normal.z < 0 ? -1.0 : 1.0), lean_);
  sway_ = std::max(card.tilt(), std::min(settling_tilt, landing_speed * 0.0003));
  rocking_ = {1, 0};
}

void Body::settle(const Physics& physics) {
  const bool round = card.shape == Shape::Round;
  sway_ = std::max(0.0, sway_ * (round ? 0.989 : 0.965) - 0.0003);
  // As with a coin, the wobble quickens as the lean dies away.
  const double rate =
      std::min(0.9 * std::sqrt(physics.gravity / (half_size(card.shape).x * (sway_ + 0.01))), 50.0);
  Vec2& phase = round ? lean_ : rocking_;
  phase = rotate_about(phase, Vec2{0}, portable_direction(from_radians(rate * step_seconds)));

  const Vec3 normal = card.orientation[2] * (card.face_up() ? 1.0 : -1.0);
  const Vec2 wanted = lean_ * (sway_ * rocking_.x);
  const Vec3 target{wanted, std::sqrt(std::max(0.0, 1 - glm::dot(wanted, wanted)))};
  spin_.z *= 0.95;
  turn(glm::cross(normal, target) * 0.5 + Vec3{0, 0, spin_.z * step_seconds});

  if (!grounded_) return;
  const double speed = glm::length(slide());
  const double left = std::max(0.0, speed - physics.friction * physics.gravity * step_seconds);
  velocity_ = {unit_or(slide(), Vec2{0}) * left, velocity_.z};
}

void Body::lie_flat() {
  const Vec3 y_axis{glm::normalize(Vec2(card.orientation[1])), 0};
  const Vec3 z_axis{0, 0, card.face_up() ? 1 : -1};
  card.orientation = {glm::cross(y_axis, z_axis), y_axis, z_axis};
  card.centre.z = -card.floor - thickness / 2;
  spin_ = Vec3{0};
  phase_ = Phase::Resting;
}

}  // namespace skewlab::menko
