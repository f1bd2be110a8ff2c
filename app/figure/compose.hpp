#pragma once

#include "draw/display_list.hpp"
#include "figure/zones.hpp"
#include "scene/frame.hpp"

namespace skewlab {

struct Viewing {
  /// The area that will be seen, in stage units. Unset, it is the stage.
  std::optional<Rect> visible;
  /// Stage units to an output pixel: grids fade by how dense they will be.
  double pixel = 1;
  Zones zones;
};

/// The picture of a frame, without its background: grids, entities, overlays, then words.
[[nodiscard]] DisplayList compose(const Frame& frame, const Viewing& viewing = {});

}  // namespace skewlab
