#pragma once

#include <array>
#include <optional>
#include "editor/handles.hpp"
#include "editor/solved_drag.hpp"
#include "editor/space_drag.hpp"
#include "figure/kind_hooks.hpp"
#include "math/bend.hpp"

namespace skewlab {

/// One drag of one handle: from how far the pointer has moved to the pose that follows it.
///
/// Each handle changes some numbers of the pose, and those can carry it along a line, round an ellipse or
/// over the whole plane. It goes to the point of that set nearest to where it began plus the pointer's
/// movement, so it does not jump when grabbed. Under a singular parent it holds still.
class Drag {
 public:
  /// `view` leads from the world to the screen. The entity's parent must have a matrix.
  Drag(const Frame& frame, std::size_t index, const Handle& handle, const Affine& view);

  /// `moved` is in screen pixels since the grab. `snap` rounds to whole steps.
  [[nodiscard]] Pose follow(Vec2 moved, bool snap);

  /// The same for a Vertex handle, which changes more than the pose.
  [[nodiscard]] Props reshape(Vec2 moved, bool snap);

  /// The same for a Turn handle: the angle of its step. `moved` is in points.
  [[nodiscard]] double turn(Vec2 moved, bool snap);
  /// Set for a drag in a space, which then takes the place of the three above.
  [[nodiscard]] const std::optional<SpaceDrag>& in_space() const { return space_; }
  [[nodiscard]] action::Action follow_in_space(Vec2 moved, bool snap, double ui_scale) {
    return space_->follow(moved, steps_for(snap), ui_scale);
  }
  [[nodiscard]] const Handle& handle() const { return handle_; }
  /// Where reshape() last put it.
  [[nodiscard]] Vec2 vertex() const { return vertex_at_; }
  /// "skewX 30.0°": the numbers that this handle edits.
  [[nodiscard]] std::string read_out() const;

  /// Without snapping.
  DragSteps steps;
  /// Only a Move handle then changes x and y.
  bool keeps_position = false;
  /// Whether a corner changes scaleX, and scaleY.
  std::array<bool, 2> scales{true, true};

 private:
  /// The warps of its ancestors, on the screen.
  struct Warps {
    Bend bend;
    /// Where the handle was seen, and where it would have been with no warp, then and at the last move.
    Vec2 seen, start, latest;
  };

  /// The movement that would have the same effect with no warp.
  [[nodiscard]] Vec2 unbent(Vec2 moved);
  /// From the entity's pixels to the screen.
  [[nodiscard]] Affine on_screen(const Pose& pose) const {
    return parent_ * pose_matrix(pose, size_).value_or(Affine{});
  }
  [[nodiscard]] Vec2 point_at(Vec2 side) const { return extent_.at((side + 1.0) / 2.0); }
  /// `pose` moved so that the point `local` is where it was at the start.
  [[nodiscard]] Pose holding(const Pose& pose, Vec2 local) const;

  [[nodiscard]] DragSteps steps_for(bool snap) const {
    return snap ? DragSteps{in_plane_ ? 0.5 : 10, 15, 0.25, 0.25} : steps;
  }
  /// With `snap`, even a number that has not changed goes to a whole step.
  [[nodiscard]] double settled(double value, double before, bool snap, double DragSteps::*unit) const;
  [[nodiscard]] Vec2 settled(Vec2 value, Vec2 before, bool snap, double DragSteps::*unit) const {
    return {settled(value.x, before.x, snap, unit), settled(value.y, before.y, snap, unit)};
  }
  [[nodiscard]] std::string numbers() const;
  [[nodiscard]] Pose solve(Vec2 moved, bool snap);
  [[nodiscard]] Pose move(Vec2 moved, bool snap) const;
  [[nodiscard]] Pose rotate(Vec2 moved, bool snap);
  [[nodiscard]] Pose scale(Vec2 moved, bool snap) const;
  [[nodiscard]] Pose lean(Vec2 moved, bool snap) const;
  [[nodiscard]] Pose move_anchor(Vec2 moved, bool snap) const;
  [[nodiscard]] Pose move_tip(Vec2 moved, bool snap) const;

  Handle handle_;
  Pose start_;
  Pose latest_;
  Vec2 size_;
  Rect extent_;
  /// From the parent's pixels to the screen.
  Affine parent_;
  /// From the axes of its plane, or of the world, to the screen.
  Mat2 axes_;
  /// The length of a basis arrow.
  double unit_;
  bool in_plane_;
  /// A link that is no plain one holds some of the numbers that this handle edits.
  bool is_held_ = false;
  /// Where the parent and the pose are not all that place it.
  std::optional<SolvedDrag> solved_;
  std::optional<SpaceDrag> space_;
  std::optional<Warps> warp_;
  /// Of a Turn handle's step.
  double start_turn_ = 0;
  std::optional<VertexGrab> vertex_;
  Vec2 vertex_at_{0};
  /// Degrees since the grab, counting whole turns.
  double turned_ = 0;
};

}  // namespace skewlab
