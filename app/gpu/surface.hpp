#pragma once

#include "math/affine.hpp"
#include "media/image.hpp"

namespace skewlab {

/// Where a display list lands in the bound framebuffer.
struct Surface {
  /// The whole framebuffer.
  Pixels size{0};
  /// From the stage to pixels, y down: an even scale and a shift.
  Affine view;
  /// In pixels. Nothing is drawn outside it.
  Rect clip;

  [[nodiscard]] double scale() const { return view.linear[0].x; }
  /// The clip, in stage units.
  [[nodiscard]] Rect visible() const {
    return {(clip.min - view.offset) / scale(), (clip.max - view.offset) / scale()};
  }
  /// The clip's corners in whole pixels, counted from the bottom as OpenGL does.
  [[nodiscard]] std::pair<Pixels, Pixels> gl_clip() const {
    const Pixels min(glm::round(clip.min));
    const Pixels max = glm::max(Pixels(glm::round(clip.max)), min);
    return {{min.x, size.y - max.y}, {max.x, size.y - min.y}};
  }

  bool operator==(const Surface&) const = default;
};

/// What the last frame asked of the GPU.
struct DrawCounts {
  std::size_t draw_calls = 0;
  std::size_t sprites = 0;
};

}  // namespace skewlab
