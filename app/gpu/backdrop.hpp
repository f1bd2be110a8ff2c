#pragma once

#include <functional>
#include <optional>

#include "draw/space_pass.hpp"
#include "gpu/surface.hpp"
#include "gpu/texture.hpp"

namespace skewlab {

/// The menko ground over its background, kept from frame to frame. It fills the window and seldom moves, and
/// on a software renderer shading it is half of a frame.
class Backdrop {
 public:
  /// All that its pixels depend on.
  struct Look {
    Surface surface;
    Color background;
    Lens lens;
    Ground ground;
    /// It changes when the shader is reloaded.
    GLuint program = 0;

    bool operator==(const Look&) const = default;
  };

  /// Fills the clip of the bound framebuffer, calling `paint` first unless `look` is as it was last time.
  void draw(const Look& look, const std::function<void()>& paint);

 private:
  std::optional<Look> look_;
  std::optional<Framebuffer> pixels_;
};

}  // namespace skewlab
