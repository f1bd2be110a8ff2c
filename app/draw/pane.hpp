#pragma once

#include <optional>

#include "draw/display_list.hpp"

namespace skewlab {

/// A display list, and where it goes on a screen. A screenful is some of these, painted in order.
struct Pane {
  /// In pixels.
  Rect clip;
  /// From the list's units to pixels: an even scale and a shift.
  Affine view;
  /// Unset, what is under it shows through.
  std::optional<Color> background;
  DisplayList list;
  /// The editor's GPU panel tells what it costs.
  bool is_counted = false;
};

}  // namespace skewlab
