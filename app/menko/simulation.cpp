#include "menko/simulation.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace skewlab::menko {
namespace {

/// After this many steps, whatever still moves is brought to rest.
constexpr std::size_t patience = flight_steps + 720;

/// Cards keep out of each other as upright prisms: a footprint, from the card's lowest point to its highest.
/// Two that meet side on bump; otherwise the lower is the floor of the upper. So no two ever cut through each
/// other.
class Simulation {
 public:
  Simulation(std::span<const Card> table, const Physics& physics, Trajectory* trajectory)
      : physics_(physics), trajectory_(trajectory) {
    for (const Card& card : table) add(card);
  }

  ThrowResult run(const Throw& slam, const Card& landed, double side) {
    for (std::size_t i = 0; i < slots_.size(); ++i) note(i, slots_[i].body.card);
    double highest = 0;
    for (const Slot& slot : slots_) highest = std::max(highest, slot.top);
    for (; result_.steps < flight_steps; ++result_.steps)
      note(slots_.size(), in_flight(landed, side, highest));
    for (Slot& slot : slots_) {
      note(&slot - slots_.data(), slot.body.card);
      result_.impulses.push_back(impulse_on(slot.body.card.position(), slam, physics_));
      slot.body.launch(result_.impulses.back());
    }
    add(landed);
    note(slots_.size() - 1, landed);
    slots_.back().body.clatter(slam.speed);
    while (std::ranges::any_of(slots_, [](const Slot& slot) { return !slot.body.at_rest(); })) step();
    for (const Slot& slot : slots_) result_.cards.push_back(slot.body.card);
    return std::move(result_);
  }

 private:
  struct Slot {
    Body body;
    Footprint footprint;
    /// As they were when the step began.
    double bottom = 0;
    double top = 0;
    bool moved = false;
  };

  void add(const Card& card) {
    order_.push_back(slots_.size());
    slots_.push_back({Body(card), card.footprint(), card.bottom(), card.top()});
  }

  void note(std::size_t index, const Card& card) {
    std::uint64_t hash = hashed(result_.hash, index);
    for (const Vec3& values : {card.centre, card.orientation[1], card.orientation[2]}) {
      // Adding 0 turns a negative zero into a plain one.
      for (int i = 0; i < 3; ++i) hash = hashed(hash, std::bit_cast<std::uint64_t>(values[i] + 0.0));
    }
    result_.hash = hash;
    if (trajectory_ != nullptr) trajectory_->record(result_.steps, index, card);
  }

  /// A swing from the thrower's hand that steepens, and flattens the card just as it lands.
  [[nodiscard]] Card in_flight(Card card, double side, double highest) const {
    const double t = static_cast<double>(result_.steps) / flight_steps;
    const double left = 1 - t * t;
    card.orientation = rotation_x({-side * 55 * left}) * rotation_z({-70 * left}) * card.orientation;
    card.centre += Vec3{side * 70 * left * left, side * 330 * left * left, 0};
    card.centre.z = -(card.floor + 300 * left + card.half_height());
    if (card.bottom() < highest) {
      for (const Slot& slot : slots_) {
        if (overlap(card.footprint(), slot.footprint))
          card.centre.z -= std::max(0.0, slot.top - card.bottom());
      }
    }
    return card;
  }

  void step() {
    ++result_.steps;
    const auto lower = [&](std::size_t a, std::size_t b) {
      return std::pair(slots_[a].bottom + slots_[a].top, a) < std::pair(slots_[b].bottom + slots_[b].top, b);
    };
    if (!std::ranges::is_sorted(order_, lower)) std::ranges::sort(order_, lower);
    for (Slot& slot : slots_) {
      slot.moved = !slot.body.at_rest();
      if (!slot.moved) continue;
      if (result_.steps > patience) slot.body.calm();
      slot.body.advance(physics_);
      slot.footprint = slot.body.card.footprint();
    }
    for (std::size_t i = 0; i < slots_.size() && result_.steps <= patience; ++i) {
      if (!slots_[i].moved) continue;
      for (std::size_t j = 0; j < slots_.size(); ++j) {
        if (j > i || !slots_[j].moved) bump(slots_[i], slots_[j]);
      }
    }
    stack();
  }

  void bump(Slot& a, Slot& b) {
    const bool level = a.bottom < b.top - 1e-6 && b.bottom < a.top - 1e-6;
    if (!level || !overlap(a.footprint, b.footprint)) return;
    // One that is already half over the other's edge rides up on it.
    const bool a_is_upper = a.bottom + a.top > b.bottom + b.top;
    const Slot& upper = a_is_upper ? a : b;
    const Slot& lower = a_is_upper ? b : a;
    if (lower.top - upper.bottom <= thickness * 1.5 && upper.top > lower.top + 2 * thickness) return;

    const Vec2 normal = unit_or(b.body.card.position() - a.body.card.position(), {1, 0});
    const double closing = std::max(0.0, glm::dot(a.body.slide() - b.body.slide(), normal));
    for (Slot* slot : {&a, &b}) {
      slot->body.push(normal * (slot == &a ? -closing : closing) * (1 + physics_.bounce) / 2.0);
      slot->moved = true;
    }
    for (int nudges = 0; nudges < 40 && overlap(a.footprint, b.footprint); ++nudges) {
      for (Slot* slot : {&a, &b}) {
        slot->body.card.centre += Vec3{normal * (slot == &a ? -0.1 : 0.1), 0};
        slot->footprint.axes.origin = slot->body.card.position();
      }
    }
  }

  /// From the bottom up, puts each card on the highest of those under it.
  void stack() {
    bool any_moved = false;
    for (auto place = order_.begin(); place != order_.end(); ++place) {
      Slot& slot = slots_[*place];
      if (!slot.moved && !any_moved) continue;
      any_moved = true;
      double floor = 0;
      for (auto under = order_.begin(); under != place; ++under) {
        if (slots_[*under].top > floor && overlap(slot.footprint, slots_[*under].footprint))
          floor = slots_[*under].top;
      }
      if (!slot.moved && floor == slot.body.card.floor) continue;
      slot.body.meet_floor(floor, physics_);
      if (slot.body.at_rest()) slot.footprint = slot.body.card.footprint();
      const double half_height = slot.body.card.half_height();
      slot.bottom = -slot.body.card.centre.z - half_height;
      slot.top = -slot.body.card.centre.z + half_height;
      note(*place, slot.body.card);
    }
  }

  const Physics& physics_;
  Trajectory* trajectory_;
  std::vector<Slot> slots_;
  /// Indices into slots_, lowest card first.
  std::vector<std::size_t> order_;
  ThrowResult result_;
};

}  // namespace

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

ThrowResult simulate(std::span<const Card> table, const Throw& slam, std::size_t piece, double side,
                     const Physics& physics, Trajectory* trajectory) {
  return Simulation(table, physics, trajectory).run(slam, lay_down(slam.piece, piece, true, table), side);
}

}  // namespace skewlab::menko
