#pragma once

#include "editor/handles.hpp"

namespace skewlab {

/// The drag of an entity that has a chain or is in perspective, where no formula gives the numbers. It
/// searches for those that bring the grabbed point nearest to the pointer.
class SolvedDrag {
 public:
  /// The entity must have a matrix. `view` leads from the world to the screen.
  SolvedDrag(const Frame& frame, std::size_t index, const Handle& handle, const Affine& view);

  /// `moved` is in screen pixels since the grab.
  [[nodiscard]] Pose follow(Vec2 moved);
  /// The point of the entity that is seen so far from `point`.
  [[nodiscard]] Vec2 point_beside(Vec2 point, Vec2 moved) const;

 private:
  [[nodiscard]] std::optional<Projection> on_screen(const Pose& pose) const;
  /// Changes the numbers that a handle of this kind edits.
  [[nodiscard]] Pose solved(Pose pose, HandleKind kind, Vec2 point, Vec2 target) const;

  Handle handle_;
  Pose start_;
  Pose latest_;
  Vec2 size_;
  engines::Steps steps_;
  Mat4 outer_;
  /// In the entity's units.
  Vec2 grabbed_{0};
};

}  // namespace skewlab
