#include "gpu/texture.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace skewlab {

Texture::Texture(Pixels size, GLenum order) : size_(size) {
  glBindTexture(GL_TEXTURE_2D, name());
  glTexImage2D(GL_TEXTURE_2D, 0, order == GL_RGBA ? GL_RGBA8 : GL_RGBA, size.x, size.y, 0, order,
               GL_UNSIGNED_BYTE, nullptr);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
  for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
}

void Texture::upload(const Image& image, Pixels corner) {
  glBindTexture(GL_TEXTURE_2D, name());
  glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  image.pixels.data());
}

Framebuffer::Framebuffer(Pixels size, GLenum order) : texture_(size, order) {
  bind();
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error("the graphics driver cannot draw a picture of " + std::to_string(size.x) + " × " +
                std::to_string(size.y) + " px. Try a smaller size.");
  }
}

void Framebuffer::bind() const { glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name()); }

void Framebuffer::read(Image& image, Pixels corner) const {
  const Pixels count = glm::min(size(), image.size - corner);
  bind();
  glPixelStorei(GL_PACK_ROW_LENGTH, image.size.x);
  glReadPixels(0, size().y - count.y, count.x, count.y, GL_RGBA, GL_UNSIGNED_BYTE,
               &image.at(corner.x, corner.y));
  glPixelStorei(GL_PACK_ROW_LENGTH, 0);
  // OpenGL's first row is the bottom one.
  for (int y = 0; y < count.y / 2; ++y) {
    Color* top = &image.at(corner.x, corner.y + y);
    std::swap_ranges(top, top + count.x, &image.at(corner.x, corner.y + count.y - 1 - y));
  }
}

}  // namespace skewlab
