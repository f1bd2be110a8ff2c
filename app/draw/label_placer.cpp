#include "draw/label_placer.hpp"

#include <algorithm>
#include <limits>

namespace skewlab {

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

Rect LabelPlacer::place(Vec2 size, Vec2 point, Vec2 away, double gap) {
  const double preferred = heading(away).value;
  const Vec2 start = glm::clamp(point, area_.min, area_.max);
  const Rect centres{area_.min + size / 2.0, glm::max(area_.min + size / 2.0, area_.max - size / 2.0)};
  Rect best;
  double least = std::numeric_limits<double>::infinity();
  for (const double further : {0, 12, 28, 50, 80, 120, 180, 260}) {
    for (const double turn : {0, 20, -20, 45, -45, 70, -70, 100, -100, 135, -135, 180}) {
      const Vec2 side = direction({preferred + turn});
      const Vec2 to_edge = glm::clamp(side * 1.6, -1.0, 1.0) * size / 2.0;
      const Rect box =
          Rect::centred(glm::clamp(start + side * (gap + further) + to_edge, centres.min, centres.max), size);
      double cost = (further + std::abs(turn) / 5) * size.y * 0.7;
      for (std::size_t i = 0; i < obstacles_.size() && cost < least; ++i) {
        cost += obstacles_[i].weight * overlap_area(box, obstacles_[i].box);
      }
      if (cost < least) {
        least = cost;
        best = box;
      }
    }
  }
  forbid(best.grown(2));
  return best;
}

}  // namespace skewlab
