#pragma once

#include <glad/gl.h>

#include <utility>

namespace skewlab {

/// Owns one OpenGL object, made and deleted by the two loader entries named.
template <auto* Make, auto* Delete>
class GlObject {
 public:
  GlObject() { (*Make)(1, &name_); }
  ~GlObject() { (*Delete)(1, &name_); }
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using GlBuffer = GlObject<&glad_glGenBuffers, &glad_glDeleteBuffers>;
using GlTexture = GlObject<&glad_glGenTextures, &glad_glDeleteTextures>;
using GlVertexArray = GlObject<&glad_glGenVertexArrays, &glad_glDeleteVertexArrays>;
using GlFramebuffer = GlObject<&glad_glGenFramebuffers, &glad_glDeleteFramebuffers>;

[[nodiscard]] inline GLint gl_integer(GLenum what) {
  GLint value = 0;
  glGetIntegerv(what, &value);
  return value;
}

}  // namespace skewlab
