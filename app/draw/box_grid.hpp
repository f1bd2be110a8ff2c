#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "math/geometry.hpp"

namespace skewlab {

/// Finds which of many boxes meet another, without looking at them all.
class BoxGrid {
 public:
  explicit BoxGrid(std::vector<Rect> boxes)
      : boxes_(std::move(boxes)),
        side_(1 + static_cast<int>(std::min(std::sqrt(static_cast<double>(boxes_.size())), 63.0))) {
    for (const Rect& box : boxes_) whole_ = joined(whole_, box.grown(1));
    cells_.resize(static_cast<std::size_t>(side_) * side_);
    for (std::uint32_t i = 0; i < boxes_.size(); ++i)
      for_each_cell(boxes_[i], [&](glm::ivec2 cell) { cells_[cell.y * side_ + cell.x].push_back(i); });
  }

  /// Calls `visit` once with the index of each.
  template <typename Visit>
  void for_each_near(const Rect& box, Visit visit) const {
    if (!whole_) return;
    for_each_cell(box, [&](glm::ivec2 cell) {
      for (const std::uint32_t i : cells_[cell.y * side_ + cell.x]) {
        const Rect shared{glm::max(box.min, boxes_[i].min), glm::min(box.max, boxes_[i].max)};
        // Of the cells that both are in, the first speaks for all.
        if (shared.min.x <= shared.max.x && shared.min.y <= shared.max.y && cell_at(shared.min) == cell)
          visit(i);
      }
    });
  }

 private:
  [[nodiscard]] glm::ivec2 cell_at(Vec2 point) const {
    return glm::clamp((point - whole_->min) / whole_->size() * Vec2(side_), 0.0, side_ - 1.0);
  }
  template <typename Visit>
  void for_each_cell(const Rect& box, Visit visit) const {
    const glm::ivec2 first = cell_at(box.min);
    const glm::ivec2 last = cell_at(box.max);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(glm::ivec2{x, y});
    }
  }

  std::vector<Rect> boxes_;
  int side_;
  std::optional<Rect> whole_;
  std::vector<std::vector<std::uint32_t>> cells_;
};

}  // namespace skewlab
