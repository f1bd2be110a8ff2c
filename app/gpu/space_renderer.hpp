#pragma once

#include <map>

#include "draw/space_pass.hpp"
#include "gpu/shaders.hpp"
#include "gpu/surface.hpp"
#include "gpu/texture.hpp"

namespace skewlab {

/// Draws slabs and their ground. Perspective shrinks a picture unevenly, so these use mipmaps and not the
/// atlas.
class SpaceRenderer {
 public:
  SpaceRenderer(Shaders& shaders, DrawCounts& counts) : shaders_(shaders), counts_(counts) {}

  void draw(const SpacePass& pass, const Surface& surface);

 private:
  void draw_ground(const Ground& ground, const glm::mat4& lens);
  void draw_slab(const Slab& slab, const Lens& lens, const Surface& surface);
  void bind(const PicturePtr& picture, GLint filter, GLint wrap);

  Shaders& shaders_;
  DrawCounts& counts_;
  GlVertexArray vertex_array_;
  std::map<PicturePtr, Texture> textures_;
};

}  // namespace skewlab
