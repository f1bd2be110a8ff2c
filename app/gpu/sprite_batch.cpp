#include "gpu/sprite_batch.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

/// In bytes. Browsers translate shaders for Direct3D, whose compiler is slow over a longer array.
constexpr int largest_block = in_browser ? 1 << 14 : 1 << 16;

std::uint32_t pack(Pixels pair) {
  return static_cast<std::uint32_t>(pair.x) | static_cast<std::uint32_t>(pair.y) << 16;
}

std::uint32_t pack(Color color) {
  return color.r | color.g << 8 | color.b << 16 | static_cast<std::uint32_t>(color.a) << 24;
}

}  // namespace

SpriteRecord::SpriteRecord(const Sprite& sprite, const Region& source)
    : linear(sprite.matrix.linear[0], sprite.matrix.linear[1]),
      offset(sprite.matrix.offset),
      size(sprite.size),
      texel_corner(pack(source.corner)),
      texel_count(pack(source.size)),
      tint(pack(sprite.tint.a == 255 ? sprite.tint : premultiplied(sprite.tint))),
      flags((sprite.nearest ? 1U : 0U) | (sprite.hard_edges ? 2U : 0U)) {}

SpriteBatch::SpriteBatch(Shaders& shaders, DrawCounts& counts)
    : shaders_(shaders),
      counts_(counts),
      block_records_(std::min(gl_integer(GL_MAX_UNIFORM_BLOCK_SIZE), largest_block) / sizeof(SpriteRecord)),
      alignment_(gl_integer(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT)) {
  std::vector<std::uint16_t> indices;
  for (std::size_t sprite = 0; sprite < block_records_; ++sprite) {
    for (const int corner : {0, 1, 2, 2, 1, 3})
      indices.push_back(static_cast<std::uint16_t>(4 * sprite + corner));
  }
  glBindVertexArray(vertex_array_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(2 * indices.size()), indices.data(),
               GL_STATIC_DRAW);
  glBindBuffer(GL_UNIFORM_BUFFER, ring_.name());
  if (!in_browser) glBufferData(GL_UNIFORM_BUFFER, ring_segments * segment_bytes, nullptr, GL_STREAM_DRAW);
}

SpriteBatch::~SpriteBatch() {
  for (GLsync fence : fences_) glDeleteSync(fence);
}

void SpriteBatch::set_mode(SpriteMode mode) {
  if (mode != mode_) flush();
  mode_ = mode;
}

void SpriteBatch::draw_part(const Sprite& sprite, const Region& source, const Rect& part) {
  flush();
  add(sprite, source);
  part_ = part;
  flush();
  part_.reset();
}

void SpriteBatch::draw_rounded(const Sprite& sprite, const Region& source) {
  flush();
  add(sprite, source);
  radius_ = static_cast<double>(sprite.radius) / sprite.size;
  flush();
  radius_.reset();
}

void SpriteBatch::flush() {
  if (records_.empty()) return;
  const bool batched = mode_ == SpriteMode::Batched;
  std::string defines = batched ? "#define BATCHED " + std::to_string(block_records_) : "";
  if (std::exchange(smooth_, false)) defines += "\n#define SMOOTH";
  if (std::exchange(nearest_, false)) defines += "\n#define NEAREST";
  if (std::exchange(tinted_, false)) defines += "\n#define TINTED";
  if (part_) defines += "\n#define PART";
  if (radius_) defines += "\n#define ROUNDED";
  const Program program = shaders_.use("sprite", defines);
  if (radius_) glUniform2fv(program.uniform("radius"), 1, &glm::vec2(*radius_)[0]);
  if (part_) glUniform4fv(program.uniform("part"), 1, &glm::vec4(part_->min, part_->size())[0]);
  const glm::vec3 view(surface_.view.offset, surface_.scale());
  glUniform3f(program.uniform("view"), view.x, view.y, view.z);
  glUniform2f(program.uniform("target"), surface_.size.x, surface_.size.y);
  glUniform2f(program.uniform("atlas_size"), texture_->size().x, texture_->size().y);
  glBindTexture(GL_TEXTURE_2D, texture_->name());
  glBindVertexArray(vertex_array_.name());
  batched ? draw_batched(program) : draw_one_by_one(program);
  counts_.sprites += records_.size();
  records_.clear();
  texture_ = nullptr;
}

void SpriteBatch::draw_one_by_one(const Program& program) {
  const GLint location = program.uniform("record");
  for (const SpriteRecord& record : records_) {
    glUniform4uiv(location, 3, reinterpret_cast<const GLuint*>(&record));
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, nullptr);
    ++counts_.draw_calls;
  }
}

void SpriteBatch::draw_batched(const Program& program) {
  const std::size_t bytes = records_.size() * sizeof(SpriteRecord);
  const auto offset = static_cast<GLintptr>(in_browser ? 0 : claim(bytes));
  glBindBuffer(GL_UNIFORM_BUFFER, ring_.name());
  if constexpr (in_browser) {
    // WebGL maps no buffers. On Metal, writing into a buffer that is in use copies all of it, so each batch
    // gets a new store, of one block.
    std::array<std::byte, largest_block> block{};
    std::memcpy(block.data(), records_.data(), bytes);
    glBufferData(GL_UNIFORM_BUFFER, largest_block, block.data(), GL_STREAM_DRAW);
  } else {
    void* mapped =
        glMapBufferRange(GL_UNIFORM_BUFFER, offset, static_cast<GLsizeiptr>(bytes),
                         GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (mapped == nullptr) throw Error("the graphics driver is out of memory.");
    std::memcpy(mapped, records_.data(), bytes);
    glUnmapBuffer(GL_UNIFORM_BUFFER);
  }
  if (const GLuint block = glGetUniformBlockIndex(program.name, "Sprites"); block != GL_INVALID_INDEX) {
    glUniformBlockBinding(program.name, block, 0);
  }
  glBindBufferRange(GL_UNIFORM_BUFFER, 0, ring_.name(), offset,
                    static_cast<GLsizeiptr>(block_records_ * sizeof(SpriteRecord)));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * records_.size()), GL_UNSIGNED_SHORT, nullptr);
  ++counts_.draw_calls;
}

std::size_t SpriteBatch::claim(std::size_t bytes) {
  if (used_ + block_records_ * sizeof(SpriteRecord) > segment_bytes) {
    fences_[segment_] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    segment_ = (segment_ + 1) % ring_segments;
    used_ = 0;
    if (GLsync fence = std::exchange(fences_[segment_], nullptr)) {
      constexpr GLuint64 one_second = 1'000'000'000;
      while (glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, one_second) == GL_TIMEOUT_EXPIRED) {
      }
      glDeleteSync(fence);
    }
  }
  const std::size_t offset = segment_ * segment_bytes + used_;
  used_ += (bytes + alignment_ - 1) / alignment_ * alignment_;
  return offset;
}

}  // namespace skewlab
