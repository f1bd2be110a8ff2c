#pragma once

#include "gpu/gl_object.hpp"
#include "media/image.hpp"

namespace skewlab {

/// An RGBA8 texture with linear filtering and no mipmaps.
class Texture {
 public:
  /// `order` is only a hint of how to lay out its bytes.
  explicit Texture(Pixels size, GLenum order = GL_RGBA);

  void upload(const Image& image, Pixels corner = Pixels{0});

  [[nodiscard]] GLuint name() const { return texture_.name(); }
  [[nodiscard]] Pixels size() const { return size_; }

 private:
  GlTexture texture_;
  Pixels size_;
};

/// A texture to draw into.
class Framebuffer {
 public:
  explicit Framebuffer(Pixels size, GLenum order = GL_RGBA);

  void bind() const;
  [[nodiscard]] const Texture& texture() const { return texture_; }
  [[nodiscard]] Pixels size() const { return texture_.size(); }

  /// Copies what was drawn into `image`, with its top left at `corner`, as far as it fits. Alpha stays
  /// premultiplied.
  void read(Image& image, Pixels corner) const;

 private:
  Texture texture_;
  GlFramebuffer framebuffer_;
};

}  // namespace skewlab
