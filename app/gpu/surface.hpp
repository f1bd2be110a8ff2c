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
  /// With its clip cut down to the pixels that touch `box`, which is in stage units. Empty if there are none.
  [[nodiscard]] std::optional<Surface> within(const Rect& box) const {
    const Rect part{glm::max(clip.min, glm::floor(view * box.min - 1.0)),
                    glm::min(clip.max, glm::ceil(view * box.max + 1.0))};
    return part.size().x > 0 && part.size().y > 0 ? std::optional(Surface{size, view, part}) : std::nullopt;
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
