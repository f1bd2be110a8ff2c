#pragma once

#include <vector>

#include "math/geometry.hpp"

namespace skewlab {

/// Finds room for labels, one after another, so that they stay off each other and on the stage.
class LabelPlacer {
 public:
  explicit LabelPlacer(const Rect& area) : area_(area) {}

  /// No label may cover `box`, if there is room anywhere near.
  void forbid(const Rect& box) { add(box, 400); }
  /// Labels would rather not cover `box`.
  void discourage(const Rect& box) { add(box, 1); }
  /// Nor a line.
  void discourage(Vec2 from, Vec2 to);

  /// A box of `size`, `gap` from `point`, as near to the side `away` as there is room. It is then forbidden.
  [[nodiscard]] Rect place(Vec2 size, Vec2 point, Vec2 away, double gap);

 private:
  struct Obstacle {
    Rect box;
    double weight = 1;
  };
  void add(const Rect& box, double weight);

  Rect area_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace skewlab
