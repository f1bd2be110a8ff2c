#include "gpu/facet_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "draw/facet_sampler.hpp"

namespace skewlab {
namespace {

/// From the stage to gl_FragCoord.
Affine to_fragments(const Surface& surface) {
  return Affine{{1, 0, 0, -1}, {0, surface.size.y}} * surface.view;
}

Texture with_mipmaps(const Picture& picture, Pixels size) {
  // The driver's own mipmaps skip texels where a side is odd.
  const std::vector<Image> mipmaps = mipmaps_of(picture, size);
  Texture texture(size);
  texture.upload(mipmaps.front());
  for (int level = 1; level < std::ssize(mipmaps); ++level) {
    const Image& image = mipmaps[level];
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
  }
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  return texture;
}

}  // namespace

const Texture& FacetRenderer::texture_for(const PicturePtr& picture, Vec2 pixels) {
  constexpr double most_texels = 48e6;
  std::erase_if(textures_, [](const Mipmapped& entry) { return entry.picture.expired(); });
  const Pixels size = texels_for(*picture, pixels, gl_integer(GL_MAX_TEXTURE_SIZE));
  double texels = 0;
  for (const Mipmapped& entry : textures_) {
    if (entry.key == picture.get() && entry.texture.size() == size) return entry.texture;
    texels += entry.texture.size().x * entry.texture.size().y;
  }
  if (texels > most_texels) textures_.clear();
  return textures_.emplace_back(Mipmapped{picture, picture.get(), with_mipmaps(*picture, size)}).texture;
}

void FacetRenderer::cover() {
  glBindVertexArray(vertex_array_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  ++counts_.draw_calls;
}

void FacetRenderer::draw_mesh(const std::vector<MeshVertex>& mesh, const Surface& surface) {
  const Affine to_clip = translation(Vec2{-1}) * scaling(2.0 / Vec2(surface.size)) * to_fragments(surface);
  std::vector<glm::vec4> vertices;
  vertices.reserve(mesh.size());
  for (const MeshVertex& vertex : mesh) vertices.emplace_back(to_clip * vertex.at, vertex.uv);
  glBindVertexArray(mesh_array_.name());
  glBindBuffer(GL_ARRAY_BUFFER, mesh_buffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(vertices).size_bytes()), vertices.data(),
               GL_STREAM_DRAW);
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
  ++counts_.draw_calls;
}

void FacetRenderer::draw(const Facet& facet, const Surface& surface) {
  static const PicturePtr plain = std::make_shared<const Picture>(Picture{Image(Pixels{1}, white)});
  // Counted from near the facet, and scaled to about 1, the matrix loses least as floats.
  const Vec2 origin = glm::round(to_fragments(surface) * surface.visible().centre());
  const Mat3 forward = (translation(-origin) * to_fragments(surface) * facet.projection).matrix;
  const Mat3 whole = glm::inverse(forward);
  const double size = glm::length(whole[0]) + glm::length(whole[1]);
  if (!std::isnormal(size) && !facet.mesh) return;
  const glm::mat3 back(whole / size);

  const Sprite& look = facet.look;
  const Texture& texture = texture_for(facet.picture ? facet.picture : plain, facet.span * surface.scale());
  const Program program = shaders_.use("facet");
  const Color tint = premultiplied(look.tint);
  glUniformMatrix3fv(program.uniform("whole"), 1, GL_FALSE, &back[0].x);
  glUniform2f(program.uniform("origin"), origin.x, origin.y);
  glUniform2f(program.uniform("texels"), texture.size().x, texture.size().y);
  glUniform4f(program.uniform("tint"), tint.r / 255.0F, tint.g / 255.0F, tint.b / 255.0F, tint.a / 255.0F);
  glUniform2f(program.uniform("radius"), look.radius / look.size.x, look.radius / look.size.y);
  glUniform1i(program.uniform("nearest"), look.nearest ? 1 : 0);
  glUniform1i(program.uniform("hard"), look.hard_edges ? 1 : 0);
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glUniform1i(program.uniform("bent"), facet.mesh ? 1 : 0);
  facet.mesh ? draw_mesh(*facet.mesh, surface) : cover();
  ++counts_.sprites;
}

void FacetRenderer::draw(const Slice& slice, const Texture& layer, const Surface& surface) {
  const Mat3 to_stage = glm::inverse(Projection(to_fragments(surface)).matrix);
  std::vector<glm::vec4> creases;
  creases.reserve(slice.creases.size());
  for (const Crease& crease : slice.creases)
    creases.emplace_back(crease.side * to_stage * surface.scale(), crease.is_first ? 1 : 0);
  const Program program = shaders_.use("slice");
  const auto count = static_cast<GLint>(creases.size());
  glUniform4fv(program.uniform("creases"), count, reinterpret_cast<const float*>(creases.data()));
  glUniform1i(program.uniform("count"), count);
  glUniform1f(program.uniform("opacity"), slice.opacity);
  glBindTexture(GL_TEXTURE_2D, layer.name());
  cover();
}

}  // namespace skewlab
