#include "gpu/space_renderer.hpp"
#include "draw/reach.hpp"

#include <algorithm>

namespace skewlab {
namespace {

/// As in shaders/slab.vert.
enum class Part { Shadow, HiddenCap, Cap, Side };

const Vec3 light = glm::normalize(Vec3{0.42, 0.36, 1});

void set(const Program& program, const char* name, double value) {
  glUniform1f(program.uniform(name), static_cast<float>(value));
}
void set(const Program& program, const char* name, glm::vec3 value) {
  glUniform3fv(program.uniform(name), 1, &value.x);
}
void set(const Program& program, const char* name, Color color) {
  set(program, name, glm::vec3(color.r, color.g, color.b) / 255.0F);
}
void set_rotation(const Program& program, const char* name, const glm::mat3& value) {
  glUniformMatrix3fv(program.uniform(name), 1, GL_FALSE, &value[0].x);
}

glm::mat4 to_clip(const Lens& lens, const Surface& surface) {
  Lens clip = lens;
  clip.to_stage =
      translation({-1, 1}) * scaling(Vec2{2, -2} / Vec2(surface.size)) * surface.view * lens.to_stage;
  return clip.matrix();
}

}  // namespace

void SpaceRenderer::bind(const PicturePtr& picture, GLint filter, GLint wrap) {
  if (const auto found = textures_.find(picture); found != textures_.end())
    return glBindTexture(GL_TEXTURE_2D, found->second.name());

  constexpr int largest = 1024;  // The least that OpenGL 3.3 promises.
  const Image image = picture->raster.shrunk_to(glm::min(picture->raster.size(), largest));
  textures_.try_emplace(picture, image.size).first->second.upload(image);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, axis, wrap);
}

void SpaceRenderer::draw(const SpacePass& pass, const Surface& surface) {
  std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
  glBindVertexArray(vertex_array_.name());
  if (pass.ground) draw_ground(*pass.ground, to_clip(pass.lens, surface));
  for (const Slab& slab : pass.slabs) {
    if (surface.repaints(reach_of(slab, pass.lens), item_fringe)) draw_slab(slab, pass.lens, surface);
  }
}

void SpaceRenderer::draw_ground(const Ground& ground, const glm::mat4& lens) {
  const Program program = shaders_.use("ground");
  glUniformMatrix4fv(program.uniform("lens"), 1, GL_FALSE, &lens[0].x);
  set(program, "earth", ground.earth);
  set(program, "chalk", ground.chalk);
  set(program, "opacity", ground.earth.a / 255.0);
  set(program, "ring", ground.ring);
  set(program, "reach", ground.reach);
  glUniform1i(program.uniform("is_street"), ground.is_street ? 1 : 0);
  bind(ground.grain, GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT);
  glDrawArrays(GL_TRIANGLE_FAN, 0, 16);
  ++counts_.draw_calls;
}

void SpaceRenderer::draw_slab(const Slab& slab, const Lens& lens, const Surface& surface) {
  const double pixel = 1 / (surface.scale() * std::sqrt(std::abs(determinant(lens.to_stage))));
  const glm::mat4 clip = to_clip(lens, surface);
  const glm::vec4 eye(lens.towards_eye(Vec3{0}), lens.nearness);
  const int sides = slab.round ? 64 : 4;
  const Vec3 normal = slab.turns.matrix()[2];
  const double seen = glm::dot(normal, lens.towards_eye(slab.centre)) > 0 ? 1 : -1;
  const PicturePtr& art = seen < 0 ? slab.face : slab.back;
  bind(art, GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP_TO_EDGE);
  const Vec2 cover = 2.0 * Vec2(slab.half_size) / art->size;
  const glm::vec2 art_scale(1.0 / (art->size * std::max(cover.x, cover.y)));

  const auto draw_part = [&](Part part, double cap, double margin, double opacity) {
    const Program program = shaders_.use("slab", "#define PART " + std::to_string(static_cast<int>(part)));
    glUniformMatrix4fv(program.uniform("lens"), 1, GL_FALSE, &clip[0].x);
    glUniform4fv(program.uniform("eye"), 1, &eye.x);
    set(program, "light", glm::vec3(light));
    set_rotation(program, "Rx", rotation_x({slab.turns.x}));
    set_rotation(program, "Ry", rotation_y({slab.turns.y}));
    set_rotation(program, "Rz", rotation_z({slab.turns.z}));
    set(program, "centre", glm::vec3(slab.centre));
    set(program, "half_size", glm::vec3(slab.half_size));
    glUniform1i(program.uniform("sides"), sides);
    glUniform2fv(program.uniform("art_scale"), 1, &art_scale.x);
    set(program, "floor_z", slab.floor.value_or(0));
    set(program, "cap", cap);
    set(program, "margin", margin);
    set(program, "opacity", opacity);
    glDrawArrays(GL_TRIANGLES, 0, part == Part::Side ? 6 * sides : 6);
    ++counts_.draw_calls;
  };
  if (slab.floor) {
    // The higher it is, the softer and fainter its shadow.
    const double height = std::max(0.0, *slab.floor - slab.centre.z) / slab.half_size.x;
    draw_part(Part::Shadow, normal.z > 0 ? -1 : 1, slab.half_size.x * (0.1 + 0.14 * height),
              slab.opacity * 0.55 / (1 + 0.3 * height));
  }
  // The hidden side goes first, so that no background shows in the seam between the other two.
  if (slab.opacity >= 1) draw_part(Part::HiddenCap, -seen, 3 * pixel, 1);
  draw_part(Part::Side, 0, 1.5 * pixel, slab.opacity);
  draw_part(Part::Cap, seen, 3 * pixel, slab.opacity);
}

}  // namespace skewlab
