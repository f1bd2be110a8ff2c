#pragma once

#include <array>
#include <optional>
#include <vector>

#include "math/geometry.hpp"

namespace skewlab {

/// Finds room for labels, one after another, so that they stay off each other and on the stage. A label is
/// eased away from what is in its way, so it moves smoothly as the picture does. Only where that finds no
/// room does it jump to another place.
class LabelPlacer {
 public:
  explicit LabelPlacer(const Rect& area) : area_(area) {}

  /// No label may cover `box`, if there is room anywhere near.
  void forbid(const Rect& box) { add(box, forbidden); }
  /// Nor this parallelogram.
  void forbid(const std::array<Vec2, 4>& corners);
  /// A label that must jump would rather not cover `box`.
  void discourage(const Rect& box) { add(box, 1); }
  /// Nor a line.
  void discourage(Vec2 from, Vec2 to);

  /// A box of `size`, `gap` from `point`, as near to the side `away` as there is room. It is then forbidden.
  [[nodiscard]] Rect place(Vec2 size, Vec2 point, Vec2 away, double gap);

  [[nodiscard]] const Rect& area() const { return area_; }
  /// The box that place() gives where nothing is in the way.
  [[nodiscard]] static Rect beside(Vec2 size, Vec2 point, Vec2 away, double gap);

 private:
  static constexpr double forbidden = 400;

  struct Obstacle {
    Rect box;
    double weight = 1;
  };
  void add(const Rect& box, double weight);

  /// How far `box` lies within what is forbidden, summed, with the way out.
  [[nodiscard]] Vec2 push_on(const Rect& box, double& depth) const;
  [[nodiscard]] std::optional<Rect> eased_clear(Vec2 size, Vec2 start, Vec2 side, double gap) const;
  [[nodiscard]] Rect searched(Vec2 size, Vec2 start, double preferred, double gap) const;
  [[nodiscard]] Rect centred_within(Vec2 centre, Vec2 size) const;

  Rect area_;
  std::vector<std::array<Vec2, 4>> bodies_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace skewlab
