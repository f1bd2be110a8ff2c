#include "draw/overlap_order.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace skewlab {
namespace {

/// Whether all of `other` lies outside one of the edges of `own`, or on it.
bool lies_beyond(std::span<const Vec2> own, std::span<const Vec2> other) {
  for (Vec2 from = own.back(); const Vec2 to : own) {
    const Vec2 along = to - std::exchange(from, to);
    const double slack = 1e-4 * (std::abs(along.x) + std::abs(along.y));
    if (slack > 0 &&
        std::ranges::all_of(other, [&](Vec2 point) { return cross(along, point - to) <= slack; }))
      return true;
  }
  return false;
}

struct Leads {
  bool is_behind = false;
  bool is_before = false;
};

Leads leads_over(std::span<const Vec2> points, Vec3 lead) {
  const double slack = 1e-6 + 1e-3 * glm::length(Vec2(lead));
  Leads found;
  for (const Vec2 point : points) {
    const double ahead = glm::dot(lead, Vec3{point, 1});
    found = {found.is_behind || ahead < -slack, found.is_before || ahead > slack};
  }
  return found;
}

/// How `a` stands to `b` where they overlap. If they lie in one plane, it is behind.
Leads compare_plates(const Plate& a, const Plate& b) {
  if (a.outline.size() < 3 || b.outline.size() < 3 || lies_beyond(a.outline, b.outline) ||
      lies_beyond(b.outline, a.outline))
    return {};
  const Vec3 lead = a.nearness - b.nearness;
  Leads found = leads_over(a.outline, lead);
  if (found.is_behind && found.is_before) found = leads_over(b.outline, lead);
  if (found.is_behind && found.is_before) {
    std::vector<Vec2> shared = a.outline;
    for (Vec2 from = b.outline.back(); const Vec2 to : b.outline) {
      const Vec2 inwards = perpendicular(to - std::exchange(from, to));
      shared = clip_to_side(shared, {inwards, -glm::dot(inwards, to)});
    }
    found = leads_over(shared, lead);
  }
  return {found.is_behind || !found.is_before, found.is_before};
}

}  // namespace

DepthOrder overlap_order(std::span<const Plate> plates, const BoxGrid& grid) {
  // Past this, the plates are left to the partition, which has limits of its own.
  constexpr std::size_t most_pairs = 4'000'000;
  // For each plate: those that must be painted before it, and after it.
  std::array<std::vector<std::vector<std::uint32_t>>, 2> others;
  for (auto& lists : others) lists.resize(plates.size());
  std::size_t pairs = 0;
  for (std::uint32_t a = 0; a < plates.size(); ++a) {
    if (pairs > most_pairs) return depth_order(plates);
    grid.for_each_near(bounds(plates[a].outline), [&](std::uint32_t b) {
      if (b <= a) return;
      ++pairs;
      const Leads found = compare_plates(plates[a], plates[b]);
      for (const int side : {0, 1}) {
        if (!(side == 0 ? found.is_before : found.is_behind)) continue;
        others.at(side)[a].push_back(b);
        others.at(1 - side)[b].push_back(a);
      }
    });
  }

  // Plates are peeled off from the back, and then from the front.
  std::vector<bool> is_taken(plates.size());
  std::array<std::vector<std::uint32_t>, 2> peeled;
  for (const int side : {0, 1}) {
    std::vector<std::uint32_t>& taken = peeled.at(side);
    std::vector<std::size_t> waiting(plates.size());
    for (std::uint32_t i = 0; i < plates.size(); ++i) {
      waiting[i] = others.at(side)[i].size();
      if (waiting[i] == 0 && !is_taken[i]) taken.push_back(i);
    }
    for (std::size_t next = 0; next < taken.size(); ++next) {
      is_taken[taken[next]] = true;
      for (const std::uint32_t other : others.at(1 - side)[taken[next]]) {
        if (--waiting[other] == 0 && !is_taken[other]) taken.push_back(other);
      }
    }
  }
  std::vector<Plate> tangled;
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < plates.size(); ++i) {
    if (is_taken[i]) continue;
    tangled.push_back(plates[i]);
    indices.push_back(i);
  }
  DepthOrder middle = depth_order(tangled);
  DepthOrder order{.is_exact = middle.is_exact};
  for (const std::uint32_t index : peeled[0]) order.parts.push_back({index});
  for (PlatePart& part : middle.parts) order.parts.push_back({indices[part.plate], std::move(part.creases)});
  std::ranges::reverse(peeled[1]);
  for (const auto index : peeled[1]) order.parts.push_back({index});
  return order;
}

}  // namespace skewlab
