// Families of parallel lines, for planes and the grid overlay.
#pragma once

#include <optional>

#include "figure/sheet.hpp"

namespace skewlab {

/// A parallelogram: `box` under `matrix`, which leads to the stage.
struct Region {
  Affine matrix;
  Rect box;
};

struct Lattice {
  /// From one cell to the stage.
  Affine cell;
  /// Unset, the lines are endless.
  std::optional<Region> within;
  /// The author chose its spacing, so it stays until it is much denser.
  bool is_chosen = false;
  /// Set, only what is also within this is drawn.
  std::optional<Region> mask;

  /// Lines a few pixels apart would shimmer, so they fade out well before that.
  void paint(Sheet& sheet, const Pen& pen) const;
  void paint_line(Sheet& sheet, Vec2 through, Vec2 along, const Pen& pen) const;
};

/// A lattice in perspective, whose lines run together. `cell` leads from one cell to the stage, and `range`
/// is in cells. Each line fades out where it comes close to the next.
void paint_converging(Sheet& sheet, const Projection& cell, const std::optional<Rect>& range, const Pen& pen);

/// The least of 1, 2, 5, 10, 20 and so on, up or down, that is at least `least`.
[[nodiscard]] double round_step(double least);
/// From one line of a grid to the next, where a unit is so many pixels.
[[nodiscard]] inline double usual_spacing(double unit) {
  return unit >= 24 && unit <= 320 ? 1 : round_step(40 / unit);
}

/// Whether another grid may be drawn. If not, the sheet gets a note.
[[nodiscard]] bool has_room_for_grid(Sheet& sheet);

}  // namespace skewlab
