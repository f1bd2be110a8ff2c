#pragma once

#include "contender.hpp"
#include "gpu/context.hpp"
#include "gpu/texture.hpp"

namespace skewlab::bench {

/// A contender that draws with OpenGL itself, in a context that has no window.
class HeadlessContender : public Contender {
 public:
  Image picture() final {
    Image image(canvas);
    target.read(image, Pixels{0});
    return image;
  }

 protected:
  std::unique_ptr<Context> context = make_headless_context();
  Framebuffer target{canvas};
};

}  // namespace skewlab::bench
