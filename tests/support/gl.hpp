#pragma once

#include "export/framing.hpp"
#include "gpu/gl_rasterizer.hpp"
#include "ui/shell/window.hpp"

namespace skewlab::test {

/// Makes sure that the tests' one context is current.
inline void need_gl() { static const std::unique_ptr<Context> context = make_offscreen_context(); }

inline Image captured(Renderer& renderer, const Frame& frame, const Framing& framing) {
  GlRasterizer rasterizer(renderer);
  return capture(rasterizer, frame, framing);
}

inline int largest_difference(const Image& a, const Image& b) {
  if (a.size != b.size) return 255;
  int worst = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    const Color p = a.pixels[i];
    const Color q = b.pixels[i];
    worst =
        std::max({worst, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)});
  }
  return worst;
}

}  // namespace skewlab::test
