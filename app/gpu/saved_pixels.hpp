#pragma once

#include <optional>

#include "gpu/surface.hpp"
#include "gpu/texture.hpp"

namespace skewlab {

/// Whether the current context is llvmpipe's. There, copying pixels is many times cheaper than shading them.
[[nodiscard]] bool shading_is_slow();

/// A copy of the bound framebuffer, or of parts of it, to put back in a later frame.
class SavedPixels {
 public:
  /// Whether what was saved came from a framebuffer like the bound one, whose size this is.
  [[nodiscard]] bool fits(Pixels size) const;
  void save(const Surface& part);
  /// It must fit.
  void restore(const Surface& part) const;

 private:
  void copy(const Surface& part, bool is_saving) const;

  std::optional<Framebuffer> pixels_;
  bool is_of_window_ = false;
};

}  // namespace skewlab
