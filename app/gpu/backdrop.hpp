#pragma once

#include <functional>
#include <optional>

#include "draw/space_pass.hpp"
#include "gpu/saved_pixels.hpp"

namespace skewlab {

/// The menko ground over its background, kept from frame to frame where shading_is_slow(). It fills the
/// window, and shading it is most of a frame.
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
  using Paint = std::function<void(const Surface&, const Lens&)>;

  /// Fills the surface, calling `paint` if it must. While the camera is away from `resting`, a wider picture
  /// of the ground as it is seen from there is stretched to fit.
  void draw(Look look, const std::optional<Affine>& resting, const Paint& paint);

 private:
  /// Returns false if the wider picture is not wide enough.
  bool draw_stretched(const Look& look, const Affine& resting, const Paint& paint);

  std::optional<Look> look_;
  SavedPixels pixels_;
  std::optional<Look> wide_look_;
  std::optional<Framebuffer> wide_pixels_;
};

}  // namespace skewlab
