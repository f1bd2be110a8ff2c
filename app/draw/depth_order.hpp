#pragma once

// The order in which to paint planes that stand in one space.

#include <optional>
#include <span>
#include <vector>

#include "draw/display_list.hpp"

namespace skewlab {

/// Something flat, as it is seen.
struct Plate {
  /// Convex, on the stage. It may be a line or a point.
  std::vector<Vec2> outline;
  /// How near the viewer it is: dot(this, (x, y, 1)).
  Vec3 nearness{0};
};

struct PlatePart {
  std::size_t plate = 0;
  /// None if it is the whole.
  std::vector<Crease> creases;
};

struct DepthOrder {
  /// Farthest first. Plates that lie in one plane keep their order.
  std::vector<PlatePart> parts;
  /// Off, they were over the limit, and some are sorted by their middles alone.
  bool is_exact = true;
};

/// By binary space partition: a plate is cut only where no plane could be found that parts the others without
/// that.
[[nodiscard]] DepthOrder depth_order(std::span<const Plate> plates);

}  // namespace skewlab
