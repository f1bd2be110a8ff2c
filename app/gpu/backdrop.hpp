#pragma once

#include <array>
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
  /// A picture of more ground than the surface shows at rest.
  struct Wide {
    /// How large the ground is in it.
    double scale = 1;
    std::optional<Look> look;
    std::optional<Framebuffer> pixels;
  };

  /// Returns false if that picture is not wide enough.
  static bool draw_stretched(Wide& picture, const Look& look, const Affine& resting, const Paint& paint);

  std::optional<Look> look_;
  SavedPixels pixels_;
  /// The second is for when the camera has drawn back beyond the first.
  std::array<Wide, 2> wide_{{{1}, {0.7}}};
};

}  // namespace skewlab
