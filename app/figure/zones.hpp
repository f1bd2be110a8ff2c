#pragma once

#include <vector>

#include "math/geometry.hpp"

namespace skewlab {

/// What will be drawn over a picture by whatever shows it. Labels keep clear of these.
struct Zones {
  /// In stage units.
  std::vector<Rect> panels;

  // These are for a stage of 1280 × 720, and follow another as type does.
  /// The side of a square on each corner of an entity.
  double corner_handle = 0;
  /// The side of a square above the middle of its top edge, and how far above.
  double rotate_handle = 0;
  double rotate_reach = 0;
};

}  // namespace skewlab
