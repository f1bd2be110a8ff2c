#pragma once

#include <span>

#include "draw/box_grid.hpp"
#include "draw/depth_order.hpp"

namespace skewlab {

/// depth_order() for many small plates, such as the faces of meshes. It compares only those that overlap on
/// the stage, and partitions only those that cross or that cover each other in a circle. Each outline must
/// run the way that makes its area positive, and `grid` must hold their boxes.
[[nodiscard]] DepthOrder overlap_order(std::span<const Plate> plates, const BoxGrid& grid);

}  // namespace skewlab
