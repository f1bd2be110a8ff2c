// The handles of an entity in a space: an arrow and a ring for each axis, and the tips of its basis.
#pragma once

#include <optional>
#include <vector>

#include "editor/handles.hpp"

namespace skewlab {

/// As lay_out_handles(). A space itself has one, at its origin, which moves it on the stage.
[[nodiscard]] std::vector<Handle> space_handles(const Frame& frame, std::size_t index, const Affine& view,
                                                double ui_scale);

/// From the units that its x, y and z are in to the screen, with the origin at its anchor.
[[nodiscard]] std::optional<Mat4> moving_frame(const Node& node, const Affine& view);
/// From the coordinates that its step at `place` acts in to the screen.
[[nodiscard]] std::optional<Mat4> step_frame(const Node& node, std::size_t place, const Affine& view);

/// The point of a ring about an axis, so many degrees round it.
[[nodiscard]] Vec3 ring_point(int axis, double degrees, double radius);

/// Whether its last step is a matrix of plain numbers, which a drag of a tip may change.
[[nodiscard]] bool ends_in_own_matrix(const Node& node);

}  // namespace skewlab
