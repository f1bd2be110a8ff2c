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
  /// Whole pixels. If it is set, only these are drawn, just as they would be without it.
  std::optional<Rect> repaint;

  [[nodiscard]] double scale() const { return view.linear[0].x; }
  /// The clip, in stage units.
  [[nodiscard]] Rect visible() const {
    return {(clip.min - view.offset) / scale(), (clip.max - view.offset) / scale()};
  }
  /// With its clip cut down to the pixels that touch `box`, which is in stage units. Empty if there are none.
  [[nodiscard]] std::optional<Surface> within(const Rect& box) const {
    const Rect part{glm::max(clip.min, glm::floor(view * box.min - 1.0)),
                    glm::min(clip.max, glm::ceil(view * box.max + 1.0))};
    return part.size().x > 0 && part.size().y > 0 ? std::optional(Surface{size, view, part, repaint})
                                                  : std::nullopt;
  }
  /// Whether anything in `box`, which is in stage units, or within `fringe` pixels of it is to be drawn.
  [[nodiscard]] bool repaints(const Rect& box, double fringe) const {
    if (!repaint) return true;
    // One comparison, since a crowd would make four of them unpredictable.
    const Vec2 gap = glm::max(box.min * scale() + view.offset - repaint->max,
                              repaint->min - box.max * scale() - view.offset);
    return std::max(gap.x, gap.y) < fringe;
  }
  /// The corners of what may be drawn, in whole pixels, counted from the bottom as OpenGL does.
  [[nodiscard]] std::pair<Pixels, Pixels> gl_clip() const {
    const Pixels min(glm::round(glm::max(clip.min, repaint.value_or(clip).min)));
    const Pixels max = glm::max(Pixels(glm::round(glm::min(clip.max, repaint.value_or(clip).max))), min);
    return {{min.x, size.y - max.y}, {max.x, size.y - min.y}};
  }

  bool operator==(const Surface&) const = default;
};

/// What the last frame asked of the GPU.
struct DrawCounts {
  std::size_t draw_calls = 0;
  std::size_t sprites = 0;
  /// Of sprites' records.
  std::size_t uploaded_bytes = 0;
};

}  // namespace skewlab
