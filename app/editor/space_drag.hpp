#pragma once

#include <string>

#include "editor/actions.hpp"
#include "editor/drag_steps.hpp"
#include "editor/handles.hpp"

namespace skewlab {

/// One drag in a space: of an entity, along an axis or across the screen; round a ring; of a tip of its
/// basis; or of the background, which orbits.
class SpaceDrag {
 public:
  /// Whether that drag is one of these.
  [[nodiscard]] static bool suits(const Node& node, const Handle& handle);

  /// `view` leads from the world to the screen.
  SpaceDrag(const Frame& frame, const Node& node, const Handle& handle, const Affine& view);

  /// `moved` is in screen pixels since the grab.
  [[nodiscard]] action::Action follow(Vec2 moved, const DragSteps& steps, double ui_scale);

  /// Those that the handle edits, as they last stood. Any that it lacks are 0.
  [[nodiscard]] Vec3 numbers() const { return latest_; }
  /// "position", "rotateX".
  [[nodiscard]] std::string subject() const;
  /// "1.00, 2.00, 0.50".
  [[nodiscard]] std::string value() const;

 private:
  /// Where the point that is held is seen, with these numbers.
  [[nodiscard]] Vec2 seen_with(Vec3 numbers) const;
  /// The numbers, changed as little as they can be, that bring it nearest to `target`.
  void solve(Vec2 target);
  [[nodiscard]] action::Action tip_action() const;

  std::string id_;
  HandleKind kind_;
  int axis_;
  bool orbits_;
  Vec3 start_{0};
  /// Before they are rounded, and after.
  Vec3 exact_{0};
  Vec3 latest_{0};
  /// To the screen.
  Mat4 frame_{1};
  /// Of a ring, or of a basis arrow.
  double length_ = 1;
  /// How far round its ring it is held.
  double held_degrees_ = 0;
  /// For a tip: its chain without the matrix that holds the tips, and that matrix.
  std::string other_steps_;
  Mat4 own_matrix_{1};
};

}  // namespace skewlab
