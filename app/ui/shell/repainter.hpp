#pragma once

#include <vector>

#include "draw/damage.hpp"
#include "gpu/renderer.hpp"
#include "gpu/saved_pixels.hpp"
#include "ui/widgets/gui.hpp"

namespace skewlab {

/// Draws each screenful. Where shading_is_slow(), it puts back the last one and paints only what differs.
class Repainter {
 public:
  /// Into the bound framebuffer: the panes, and over them any panels.
  void draw(Renderer& renderer, std::vector<Pane> panes, const Gui* panels, Pixels size);
  /// Has the next screenful painted whole.
  void forget() { fingerprints_.clear(); }

 private:
  /// Of the last screenful.
  std::vector<Pane> panes_;
  std::vector<DrawFingerprint> fingerprints_;
  /// How many of those, at their end, are the panels'.
  std::ptrdiff_t panel_fingerprints_ = 0;
  SavedPixels pixels_;
  /// Only its memory is of use.
  std::vector<DrawFingerprint> spare_;
};

}  // namespace skewlab
