// The least that the driver can be asked to do: one draw call of vertices that never change.

#include <algorithm>

#include "gpu/renderer.hpp"
#include "headless.hpp"

namespace skewlab::bench {
namespace {

void use_plain_program() {
  constexpr std::array sources{
      "#version 330 core\nlayout(location = 0) in vec4 v; out vec2 uv; void main() { gl_Position = "
      "vec4(v.xy, 0, 1); uv = v.zw; }",
      "#version 330 core\nuniform sampler2D t; in vec2 uv; out vec4 c; void main() { c = texture(t, uv); }"};
  const GLuint program = glCreateProgram();
  for (const int stage : {0, 1}) {
    const GLuint shader = glCreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, 1, &sources[stage], nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  glUseProgram(program);
}

class Floor final : public HeadlessContender {
 public:
  Floor(const Work& work, int frame) : count_(static_cast<GLsizei>(6 * work.poses.size())) {
    Image atlas = work.atlas();
    premultiply(atlas);
    atlas_.emplace(atlas.size).upload(atlas);
    std::vector<glm::vec4> vertices;
    std::vector<GLuint> indices;
    for (std::size_t i = 0; i < work.matrices.size(); ++i) {
      for (const GLuint corner : {0, 1, 2, 0, 2, 3}) indices.push_back(vertices.size() + corner);
      for (const Vec2 corner : Rect{Vec2{0}, Vec2(work.side)}.corners()) {
        const Vec2 pixel = work.matrix(i, frame) * corner;
        vertices.emplace_back((pixel / Vec2(canvas) * 2.0 - 1.0) * Vec2{1, -1},
                              (corner + work.atlas_corner(i)) / Vec2(atlas.size));
      }
    }
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(glm::vec4)),
                 vertices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)),
                 indices.data(), GL_STATIC_DRAW);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
    use_plain_program();
  }

  void draw(int /*frame*/) override {
    Renderer::clear({canvas, {}, {Vec2{0}, canvas}}, black);
    glDisable(GL_SCISSOR_TEST);
    glDrawElements(GL_TRIANGLES, count_, GL_UNSIGNED_INT, nullptr);
  }

 private:
  std::optional<Texture> atlas_;
  GlVertexArray array_;
  GlBuffer vertices_;
  GlBuffer indices_;
  GLsizei count_;
};

}  // namespace

std::unique_ptr<Contender> make_floor(const Work& work, int frame) {
  return std::make_unique<Floor>(work, frame);
}

}  // namespace skewlab::bench
