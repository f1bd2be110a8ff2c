#include "gpu/sprite_batch.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

/// In bytes. OpenGL 3.3 allows this much everywhere.
constexpr int least_block = 1 << 14;

std::size_t records_in_a_block() {
  // Browsers translate shaders for Direct3D, whose compiler is slow over a longer array.
  const bool takes_whole = !in_browser && gl_integer(GL_MAX_UNIFORM_BLOCK_SIZE) >= 4 * least_block;
  return takes_whole ? SpriteBlock::most : SpriteBlock::most / 4;
}

}  // namespace

SpriteBatch::SpriteBatch(Shaders& shaders, DrawCounts& counts)
    : shaders_(shaders),
      counts_(counts),
      block_records_(records_in_a_block()),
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

Program SpriteBatch::use_program(const SpriteNeeds& needs, const Texture& texture, std::string defines) {
  if (mode_ == SpriteMode::Batched) defines += "\n#define BATCHED " + std::to_string(block_records_);
  if (needs.smooth) defines += "\n#define SMOOTH";
  if (needs.nearest) defines += "\n#define NEAREST";
  if (needs.tinted) defines += "\n#define TINTED";
  // Its uniform block has binding 0 from the start.
  const Program program = shaders_.use("sprite", defines);
  const glm::vec3 view(surface_.view.offset, surface_.scale());
  glUniform3f(program.uniform("view"), view.x, view.y, view.z);
  glUniform2f(program.uniform("target"), surface_.size.x, surface_.size.y);
  glUniform2f(program.uniform("atlas_size"), texture.size().x, texture.size().y);
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glBindVertexArray(vertex_array_.name());
  return program;
}

void SpriteBatch::prepare(const SpriteNeeds& needs, const Texture& texture,
                          const std::optional<Affine>& parent) {
  const std::tuple wanted{needs, &texture, parent};
  if (prepared_ == wanted) return;
  prepared_ = wanted;
  const Program program = use_program(needs, texture, parent ? "#define PARENT" : "");
  if (!parent) return;
  const std::array<glm::vec2, 3> columns{parent->linear[0], parent->linear[1], parent->offset};
  glUniform2fv(program.uniform("parent"), 3, &columns[0][0]);
}

void SpriteBatch::flush() {
  draw_waiting();
  prepared_.reset();
}

void SpriteBatch::draw_waiting() {
  if (records_.empty()) return;
  if (mode_ == SpriteMode::Batched && !part_ && !radius_) {
    prepare(needs_, *texture_, std::nullopt);
    // The atlas may have bound another, to add to it.
    glBindTexture(GL_TEXTURE_2D, texture_->name());
    draw_batched();
  } else {
    const Program program = use_program(needs_, *texture_,
                                        part_     ? "#define PART"
                                        : radius_ ? "#define ROUNDED"
                                                  : "");
    if (radius_) glUniform2fv(program.uniform("radius"), 1, &glm::vec2(*radius_)[0]);
    if (part_) glUniform4fv(program.uniform("part"), 1, &glm::vec4(part_->min, part_->size())[0]);
    mode_ == SpriteMode::Batched ? draw_batched() : draw_one_by_one(program);
  }
  needs_ = {};
  counts_.sprites += records_.size();
  counts_.uploaded_bytes += records_.size() * sizeof(SpriteRecord);
  records_.clear();
  texture_ = nullptr;
}

void SpriteBatch::list(StoredSprites& stored, const SpriteRecord& record, const Texture* texture) const {
  std::vector<StoredSprites::Draw>& draws = stored.draws;
  const std::size_t next = draws.empty() ? 0 : draws.back().first + draws.back().count;
  if (next % block_records_ == 0 || draws.back().texture != texture) draws.push_back({texture, next});
  ++draws.back().count;
  stored.needs.add(record);
}

void SpriteBatch::upload(StoredSprites& stored, std::span<const SpriteRecord> records) {
  flush();
  // What is bound must fill a uniform block.
  const std::size_t blocks = (records.size() + block_records_ - 1) / block_records_;
  std::vector<std::byte> bytes(blocks * block_records_ * sizeof(SpriteRecord));
  std::ranges::copy(std::as_bytes(records), bytes.begin());
  glBindBuffer(GL_UNIFORM_BUFFER, stored.buffer.name());
  glBufferData(GL_UNIFORM_BUFFER, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
  counts_.uploaded_bytes += bytes.size();
}

void SpriteBatch::draw(const StoredSprites& stored, const Affine& parent) {
  if (!records_.empty()) flush();
  for (const auto& [texture, first, count] : stored.draws) {
    prepare(stored.needs, *texture, parent);
    const std::size_t within = first % block_records_;
    draw_range(stored.buffer, (first - within) * sizeof(SpriteRecord), within, count);
    counts_.sprites += count;
  }
}

void SpriteBatch::draw_range(const GlBuffer& buffer, std::size_t offset, std::size_t first,
                             std::size_t count) {
  glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer.name(), static_cast<GLintptr>(offset),
                    static_cast<GLsizeiptr>(block_records_ * sizeof(SpriteRecord)));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in the index buffer so.
  const auto* first_index = reinterpret_cast<const void*>(6 * first * sizeof(std::uint16_t));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_SHORT, first_index);
  ++counts_.draw_calls;
}

void SpriteBatch::draw_one_by_one(const Program& program) {
  const GLint location = program.uniform("record");
  for (const SpriteRecord& record : records_) {
    glUniform4uiv(location, 3, reinterpret_cast<const GLuint*>(&record));
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, nullptr);
    ++counts_.draw_calls;
  }
}

void SpriteBatch::draw_batched() {
  const std::size_t bytes = records_.size() * sizeof(SpriteRecord);
  const auto offset = static_cast<GLintptr>(in_browser ? 0 : claim(bytes));
  glBindBuffer(GL_UNIFORM_BUFFER, ring_.name());
  if constexpr (in_browser) {
    // WebGL maps no buffers. On Metal, writing into a buffer that is in use copies all of it, so each batch
    // gets a new store, of one block.
    std::array<std::byte, least_block> block{};
    std::memcpy(block.data(), records_.data(), bytes);
    glBufferData(GL_UNIFORM_BUFFER, least_block, block.data(), GL_STREAM_DRAW);
  } else {
    void* mapped =
        glMapBufferRange(GL_UNIFORM_BUFFER, offset, static_cast<GLsizeiptr>(bytes),
                         GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    if (mapped == nullptr) throw Error("the graphics driver is out of memory.");
    std::memcpy(mapped, records_.data(), bytes);
    glUnmapBuffer(GL_UNIFORM_BUFFER);
  }
  draw_range(ring_, static_cast<std::size_t>(offset), 0, records_.size());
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
