#include "menko/simulation.hpp"
#include "menko/heap.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace skewlab::menko {
namespace {

/// After this many steps, whatever still moves is brought to rest.
constexpr std::size_t patience = flight_steps + 720;

/// A card that is held up further than this by one that has left the ground slides off it.
constexpr double most_lift = 6;
/// On a heap, a card that feels less force than this holds still.
constexpr double least_force = 50;
/// Neighbours are looked for again when a card has gone this far.
constexpr double most_drift = 15;

/// The thrower draws the card back and up, then whips it down, flattening it just as it lands.
Card in_flight(Card card, std::size_t step, double side, Heap& below) {
  constexpr double winding = 0.8;
  const double t = static_cast<double>(step) / flight_steps;
  const double drawn = std::min(1.0, t / winding);
  const double whipped = std::max(0.0, (t - winding) / (1 - winding));
  const double left = (0.6 + 0.4 * drawn * (2 - drawn)) * (1 - whipped * whipped);
  card.orientation = rotation_x({28 * left}) * rotation_z({-25 * left}) * card.orientation;
  card.centre += Vec3{side * 18 * left, side * 70 * left, 0};
  card.centre.z = -(card.floor + 85 * left + card.half_height());
  if (const Heap::Column* column = below.highest(card.footprint(), card.bottom()))
    card.centre.z -= column->top - card.bottom();
  return card;
}

/// Cards keep out of each other as upright prisms: a footprint, from the card's lowest point to its highest.
/// Two that meet side on bump; otherwise the lower is the floor of the upper. So no two ever cut through each
/// other.
class Simulation {
 public:
  Simulation(const Physics& physics, Trajectory* trajectory) : physics_(physics), trajectory_(trajectory) {}

  ThrowResult run(std::span<const Card> table, const Throw& slam, const Delivery& delivery) {
    const Card landed = lay_down(slam.piece, delivery.piece, true, table);
    Heap whole = trajectory_ != nullptr || delivery.is_on_heap ? Heap(table) : Heap();
    for (std::size_t i = 0; trajectory_ != nullptr && i < table.size(); ++i)
      trajectory_->record(0, i, table[i]);
    for (std::size_t step = 0; trajectory_ != nullptr && step < flight_steps; ++step)
      trajectory_->record(step, table.size(), in_flight(landed, step, delivery.side, whole));
    result_.steps = flight_steps;

    result_.cards.reserve(table.size() + 1);
    result_.impulses.reserve(table.size());
    std::vector<Card> still;
    for (const Card& card : table) {
      const Impulse& impulse = result_.impulses.emplace_back(impulse_on(card.position(), slam, physics_));
      if (delivery.is_on_heap &&
          (impulse.force < least_force || whole.highest(card.footprint(), card.top() + 1e-6) != nullptr)) {
        still.push_back(card);
        result_.cards.push_back(card);
      } else {
        add(card).launch(impulse);
      }
    }
    heap_ = Heap(still);
    add(landed).slap(slam.speed, {0, -delivery.side}, physics_);

    while (std::ranges::any_of(slots_, [](const Slot& slot) { return !slot.body.at_rest(); })) step();
    for (const Slot& slot : slots_) result_.cards[slot.index] = slot.body.card;
    return std::move(result_);
  }

 private:
  struct Slot {
    Body body;
    /// In the result's cards.
    std::size_t index = 0;
    Footprint footprint;
    /// As they were when the step began.
    double bottom = 0;
    double top = 0;
    /// Where its top would be if it, and all under it, lay flat.
    double level_top = 0;
    bool moved = false;
    /// The slots that are near enough to meet it, in order, and where it was when they were found.
    std::vector<std::size_t> neighbours;
    Vec2 listed_at{0};
    /// Its place in order_.
    std::size_t rank = 0;
  };

  Body& add(const Card& card) {
    note(result_.cards.size(), card);
    order_.push_back(slots_.size());
    slots_.push_back(
        {Body(card), result_.cards.size(), card.footprint(), card.bottom(), card.top(), card.top()});
    result_.cards.push_back(card);
    return slots_.back().body;
  }

  void list_neighbours() {
    const auto has_drifted = [](const Slot& slot) {
      const Vec2 drift = slot.footprint.axes.origin - slot.listed_at;
      return glm::dot(drift, drift) > most_drift * most_drift;
    };
    if (result_.steps > flight_steps + 1 && std::ranges::none_of(slots_, has_drifted)) return;
    // The third drift leaves room for the bumps of this step.
    constexpr double range = 2 * longest_reach + 3 * most_drift;
    for (Slot& slot : slots_) {
      slot.listed_at = slot.footprint.axes.origin;
      slot.neighbours.clear();
    }
    for (std::size_t i = 0; i < slots_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Vec2 apart = slots_[i].listed_at - slots_[j].listed_at;
        if (glm::dot(apart, apart) > range * range) continue;
        slots_[i].neighbours.push_back(j);
        slots_[j].neighbours.push_back(i);
      }
    }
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

  void step() {
    ++result_.steps;
    const auto lower = [&](std::size_t a, std::size_t b) {
      return std::pair(slots_[a].bottom + slots_[a].top, a) < std::pair(slots_[b].bottom + slots_[b].top, b);
    };
    if (!std::ranges::is_sorted(order_, lower)) std::ranges::sort(order_, lower);
    for (std::size_t rank = 0; rank < order_.size(); ++rank) slots_[order_[rank]].rank = rank;
    for (Slot& slot : slots_) {
      slot.moved = !slot.body.at_rest();
      if (!slot.moved) continue;
      if (result_.steps > patience) slot.body.calm();
      slot.body.advance(physics_);
      slot.footprint = slot.body.card.footprint();
    }
    list_neighbours();
    for (std::size_t i = 0; i < slots_.size() && result_.steps <= patience; ++i) {
      if (!slots_[i].moved) continue;
      for (const std::size_t j : slots_[i].neighbours) {
        if (j > i || !slots_[j].moved) bump(slots_[i], slots_[j]);
      }
      bump_heap(slots_[i]);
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

  void bump_heap(Slot& slot) {
    const Heap::Column* column = heap_.highest(slot.footprint, slot.bottom + thickness * 1.5);
    if (column == nullptr) return;
    const Vec2 normal = unit_or(slot.body.card.position() - column->footprint.axes.origin, {1, 0});
    slot.body.push(normal * std::max(0.0, -glm::dot(slot.body.slide(), normal)) * (1 + physics_.bounce));
    for (int nudges = 0; nudges < 20 && overlap(slot.footprint, column->footprint); ++nudges) {
      slot.body.card.centre += Vec3{normal * 0.4, 0};
      slot.footprint.axes.origin = slot.body.card.position();
    }
  }

  /// From the bottom up, puts each card on the highest of those under it.
  void stack() {
    bool any_moved = false;
    for (const std::size_t index : order_) {
      Slot& slot = slots_[index];
      any_moved = any_moved || slot.moved;
      if (any_moved) put_on_floor(slot);
    }
  }

  void put_on_floor(Slot& slot) {
    const Heap::Column* column = heap_.highest(slot.footprint, 0);
    double floor = column != nullptr ? column->top : 0;
    const Slot* under = nullptr;
    for (const std::size_t index : slot.neighbours) {
      const Slot& other = slots_[index];
      if (other.rank < slot.rank && other.top > floor && overlap(slot.footprint, other.footprint)) {
        floor = other.top;
        under = &other;
      }
    }
    if (!slot.moved && floor == slot.body.card.floor) return;
    slot.body.meet_floor(floor, physics_);
    if (slot.body.at_rest()) slot.footprint = slot.body.card.footprint();
    const double half_height = slot.body.card.half_height();
    slot.bottom = -slot.body.card.centre.z - half_height;
    slot.top = -slot.body.card.centre.z + half_height;
    slot.level_top = (under != nullptr ? under->level_top : floor) + thickness;
    note(slot.index, slot.body.card);

    const bool is_thrown = &slot == &slots_.back();
    const bool is_carried =
        under != nullptr && floor > under->level_top + most_lift && slot.bottom < floor + 1e-6;
    if (!is_carried || !(is_thrown || physics_.slip) || result_.steps > patience) return;
    slot.body.glance_off(under->body);
    result_.has_glanced = result_.has_glanced || is_thrown;
  }

  const Physics& physics_;
  Trajectory* trajectory_;
  std::vector<Slot> slots_;
  Heap heap_;
  /// Indices into slots_, lowest card first.
  std::vector<std::size_t> order_;
  ThrowResult result_;
};

}  // namespace

ThrowResult simulate(std::span<const Card> table, const Throw& slam, const Delivery& delivery,
                     const Physics& physics, Trajectory* trajectory) {
  return Simulation(physics, trajectory).run(table, slam, delivery);
}

}  // namespace skewlab::menko
