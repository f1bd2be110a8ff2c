#include "draw/label_placer.hpp"
#include "math/affine.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace skewlab {

namespace {

/// For each pair of parallel sides of either shape: its normal, and how far the box's centre must be from the
/// parallelogram's along it for the two to be apart.
std::array<std::pair<Vec2, double>, 4> partings(const std::array<Vec2, 4>& corners, Vec2 size) {
  const Mat2 half{(corners[1] - corners[0]) / 2.0, (corners[3] - corners[0]) / 2.0};
  std::array<std::pair<Vec2, double>, 4> all;
  std::ranges::transform(std::array{Vec2{1, 0}, Vec2{0, 1}, perpendicular(unit_or(half[0], {1, 0})),
                                    perpendicular(unit_or(half[1], {0, 1}))},
                         all.begin(), [&](Vec2 normal) {
                           return std::pair{normal, std::abs(glm::dot(normal, half[0])) +
                                                        std::abs(glm::dot(normal, half[1])) +
                                                        glm::dot(glm::abs(normal), size) / 2};
                         });
  return all;
}

/// The shortest move that parts them. Zero if they are apart.
Vec2 way_out(const Rect& box, const std::array<Vec2, 4>& corners) {
  const Vec2 offset = box.centre() - (corners[0] + corners[2]) / 2.0;
  Vec2 best{HUGE_VAL};
  for (const auto& [normal, reach] : partings(corners, box.size())) {
    const double depth = std::max(0.0, reach - std::abs(glm::dot(offset, normal)));
    if (depth < glm::length(best)) best = normal * std::copysign(depth, glm::dot(offset, normal));
  }
  return best;
}

/// How far the box must go along `side` to be clear of the parallelogram.
double distance_out(const Rect& box, const std::array<Vec2, 4>& corners, Vec2 side) {
  const Vec2 offset = box.centre() - (corners[0] + corners[2]) / 2.0;
  double least = HUGE_VAL;
  for (const auto& [normal, reach] : partings(corners, box.size())) {
    const double speed = glm::dot(side, normal);
    if (std::abs(glm::dot(offset, normal)) >= reach) return 0;
    if (speed != 0) least = std::min(least, (std::copysign(reach, speed) - glm::dot(offset, normal)) / speed);
  }
  return least;
}

/// From the point of a box's edge that faces against `side` to its centre.
Vec2 edge_to_centre(Vec2 side, Vec2 size) { return glm::clamp(side * 1.6, -1.0, 1.0) * size / 2.0; }

}  // namespace

void LabelPlacer::forbid(const std::array<Vec2, 4>& corners) {
  constexpr std::size_t most = 60;
  if (bodies_.size() < most && overlap_area(bounds(corners), area_) > 0) bodies_.push_back(corners);
}

void LabelPlacer::add(const Rect& box, double weight) {
  // Beyond this the stage is full anyway, and the search would only grow slow.
  constexpr std::size_t most = 600;
  if (obstacles_.size() < most && overlap_area(box, area_) > 0) obstacles_.push_back({box, weight});
}

void LabelPlacer::discourage(Vec2 from, Vec2 to) {
  const auto range = clip_line(from, to - from, area_, {0, 1});
  if (!range) return;
  const Vec2 start = glm::mix(from, to, range->first);
  const Vec2 end = glm::mix(from, to, range->second);
  const int pieces = static_cast<int>(std::clamp(glm::distance(start, end) / 24, 1.0, 12.0));
  for (int i = 0; i < pieces; ++i) {
    const std::array ends{glm::mix(start, end, static_cast<double>(i) / pieces),
                          glm::mix(start, end, (i + 1.0) / pieces)};
    add(bounds(ends).grown(4), 4);
  }
}

Rect LabelPlacer::centred_within(Vec2 centre, Vec2 size) const {
  return Rect::centred(
      glm::clamp(centre, area_.min + size / 2.0, glm::max(area_.min + size / 2.0, area_.max - size / 2.0)),
      size);
}

Vec2 LabelPlacer::push_on(const Rect& box, double& depth) const {
  Vec2 push{0};
  depth = 0;
  const auto add_push = [&](const std::array<Vec2, 4>& corners) {
    const Vec2 out = way_out(box, corners);
    push += out;
    depth += glm::length(out);
  };
  for (const Obstacle& obstacle : obstacles_) {
    if (obstacle.weight == forbidden && overlap_area(box, obstacle.box) > 0) add_push(obstacle.box.corners());
  }
  std::ranges::for_each(bodies_, add_push);
  return push;
}

std::optional<Rect> LabelPlacer::eased_clear(Vec2 size, Vec2 start, Vec2 side, double gap) const {
  Rect box = beside(size, start, side, gap);
  // What a label names may lie within an entity. The label then stands where the line from there leaves it.
  for (const std::array<Vec2, 4>& body : bodies_) {
    if (touches(body, start, 0))
      box = Rect::centred(
          box.centre() + side * std::min(distance_out(box, body, side), glm::length(area_.size())), size);
  }
  box = centred_within(box.centre(), size);
  for (int round = 0; round < 24; ++round) {
    double depth = 0;
    const Vec2 push = push_on(box, depth);
    if (depth < 0.01) return box;
    // A little along `side`, so that one that is squeezed from two sides slips out.
    box = centred_within(box.centre() + push + side * (round == 0 ? 0 : depth - glm::length(push)), size);
  }
  return std::nullopt;
}

Rect LabelPlacer::place(Vec2 size, Vec2 point, Vec2 away, double gap) {
  const Vec2 start = glm::clamp(point, area_.min, area_.max);
  const std::optional<Rect> eased = eased_clear(size, start, unit_or(away, {1, 0}), gap);
  const Rect box = eased ? *eased : searched(size, start, heading(away).value, gap);
  forbid(box.grown(2));
  return box;
}

Rect LabelPlacer::searched(Vec2 size, Vec2 start, double preferred, double gap) const {
  Rect best;
  double least = std::numeric_limits<double>::infinity();
  for (const double further : {0, 12, 28, 50, 80, 120, 180, 260}) {
    for (const double turn : {0, 20, -20, 45, -45, 70, -70, 100, -100, 135, -135, 180}) {
      const Vec2 side = direction({preferred + turn});
      const Rect box = centred_within(start + side * (gap + further) + edge_to_centre(side, size), size);
      double cost = (further + std::abs(turn) / 5) * size.y * 0.7;
      for (const std::array<Vec2, 4>& body : bodies_)
        cost += 12 * size.y * std::min(glm::length(way_out(box, body)), size.x);
      for (std::size_t i = 0; i < obstacles_.size() && cost < least; ++i) {
        cost += obstacles_[i].weight * overlap_area(box, obstacles_[i].box);
      }
      if (cost < least) {
        least = cost;
        best = box;
      }
    }
  }

  return best;
}

Rect LabelPlacer::beside(Vec2 size, Vec2 point, Vec2 away, double gap) {
  const Vec2 side = unit_or(away, {1, 0});
  return Rect::centred(point + side * gap + edge_to_centre(side, size), size);
}

}  // namespace skewlab
