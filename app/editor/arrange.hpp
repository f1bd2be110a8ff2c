#pragma once

// Entities by the upright boxes round them: selecting within a box, lining up, and snapping.

#include "editor/actions.hpp"

namespace skewlab {

/// Round what they and their descendants show, under `view`, which leads from the world. Empty if they show
/// nothing.
[[nodiscard]] std::optional<Rect> box_round(const Frame& frame, std::span<const std::size_t> roots,
                                            const Affine& view);

/// The stage, less the margin that its title keeps.
[[nodiscard]] inline Rect within_margins(const Rect& stage) {
  return stage.grown(-56 * std::min(stage.size().x / 1280, stage.size().y / 720));
}

/// The ids of the highest entities that lie wholly in `area`. A group is taken whole or not at all.
[[nodiscard]] std::vector<std::string> entities_within(const Frame& frame, const Rect& area,
                                                       const Affine& view);

/// Where to put the top left corner of a box of this size, so that it covers least of what is shown and of
/// the headings. Of such places within the stage's margins, it is the nearest to `wanted`.
[[nodiscard]] Vec2 free_place(const Frame& frame, Vec2 size, Vec2 wanted);

/// Lines up the points that are `fraction` of the way across each, on this axis. One alone is lined up with
/// the stage's margins.
[[nodiscard]] action::SetPoses aligned(const Frame& frame, std::span<const std::size_t> roots, int axis,
                                       double fraction);

/// Makes the gaps between them equal. The outermost stay.
[[nodiscard]] action::SetPoses distributed(const Frame& frame, std::span<const std::size_t> roots, int axis);

/// Moves each by `by`, in stage units.
[[nodiscard]] action::SetPoses shifted(const Frame& frame, std::span<const std::size_t> roots, Vec2 by);

/// Draws the edges and the middle of what is dragged to those of the other entities, the middle of the stage
/// and its margins.
class Guides {
 public:
  /// `view` leads from the stage to the screen, and everything else here is on the screen.
  Guides(const Frame& frame, std::span<const std::size_t> dragged, const Affine& view);

  /// What a drag by `moved` comes to, where it snaps from within `reach`.
  [[nodiscard]] Vec2 snapped(Vec2 moved, double reach);
  /// The ends of the lines that it last snapped to.
  [[nodiscard]] const std::vector<std::array<Vec2, 2>>& lines() const { return lines_; }

 private:
  std::optional<Rect> start_;
  std::vector<Rect> others_;
  std::vector<std::array<Vec2, 2>> lines_;
};

}  // namespace skewlab
