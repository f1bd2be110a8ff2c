#pragma once

#include <optional>

#include "figure/zones.hpp"
#include "math/geometry.hpp"

namespace skewlab {

struct Viewing {
  /// The area that will be seen, in stage units. Unset, it is the stage.
  std::optional<Rect> visible;
  /// Stage units to an output pixel: grids fade by how dense they will be.
  double pixel = 1;
  Zones zones;
  /// What the title, the caption and the labels are laid out in. Unset, it is the scene's width and height.
  std::optional<Rect> stage;
  /// Whether text that the stage cuts off is noted. In an animation it may be on its way in.
  bool notes_cut_text = false;
  /// The picture will be laid on something unknown, so words get no backing.
  bool is_transparent = false;
  /// The picture will be as large as what is drawn: labels may leave the stage, and endless lines end at it.
  bool is_cropped = false;
};

}  // namespace skewlab
