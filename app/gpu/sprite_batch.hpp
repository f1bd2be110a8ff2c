#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "draw/display_list.hpp"
#include "gpu/atlas.hpp"
#include "gpu/shaders.hpp"
#include "gpu/surface.hpp"

namespace skewlab {

enum class SpriteMode {
  Batched,     ///< Records go through uniform buffers, hundreds to a draw call.
  OneUniform,  ///< The readable reference: one glUniform and one draw call for each sprite.
};

/// One sprite as shaders/sprite.vert reads it: three std140 vec4s. The matrix is two vec4s and not a mat3,
/// which takes 48 bytes in std140 and 36 in glm.
struct SpriteRecord {
  SpriteRecord(const Sprite& sprite, const Region& source);

  glm::vec4 linear;
  glm::vec2 offset;
  glm::vec2 size;
  std::uint32_t texel_corner;  ///< x in the low half, y in the high.
  std::uint32_t texel_count;
  std::uint32_t tint;  ///< Premultiplied, red in the low byte.
  std::uint32_t flags;
};
static_assert(sizeof(SpriteRecord) == 48 && offsetof(SpriteRecord, offset) == 16 &&
              offsetof(SpriteRecord, texel_corner) == 32);

/// Collects sprites, and draws them in order whenever the texture changes or a block is full.
class SpriteBatch {
 public:
  SpriteBatch(Shaders& shaders, DrawCounts& counts);
  ~SpriteBatch();
  SpriteBatch(const SpriteBatch&) = delete;
  SpriteBatch& operator=(const SpriteBatch&) = delete;

  void begin(const Surface& surface) { surface_ = surface; }
  void set_mode(SpriteMode mode);
  void add(const Sprite& sprite, const Region& source) {
    if (source.texture != texture_ || records_.size() == block_records_) flush();
    texture_ = source.texture;
    records_.emplace_back(sprite, source);
    smooth_ |= !sprite.hard_edges;
    nearest_ |= sprite.nearest;
    tinted_ |= sprite.tint != white;
  }
  /// Draws a sprite that shows only `part` of its source, in fractions.
  void draw_part(const Sprite& sprite, const Region& source, const Rect& part);
  void draw_rounded(const Sprite& sprite, const Region& source);
  void flush();

  /// The texture of the sprites that wait, if any.
  [[nodiscard]] const Texture* texture() const { return texture_; }

 private:
  /// Each segment is sent off as soon as it is full, so that the driver draws one while the next is made.
  static constexpr std::size_t ring_segments = 3;
  static constexpr std::size_t segment_bytes = std::size_t{1024} << 10;

  void draw_batched(const Program& program);
  void draw_one_by_one(const Program& program);
  /// An offset in the ring that the GPU has finished reading, with room for a whole block.
  [[nodiscard]] std::size_t claim(std::size_t bytes);

  Shaders& shaders_;
  DrawCounts& counts_;
  Surface surface_;
  SpriteMode mode_ = SpriteMode::Batched;
  const Texture* texture_ = nullptr;
  std::vector<SpriteRecord> records_;
  std::optional<Rect> part_;
  /// In fractions of the size.
  std::optional<Vec2> radius_;
  /// What some of them need of the shader.
  bool smooth_ = false;
  bool nearest_ = false;
  bool tinted_ = false;

  /// How many records the driver allows in one uniform block.
  std::size_t block_records_;
  std::size_t alignment_;
  GlVertexArray vertex_array_;
  GlBuffer indices_;
  GlBuffer ring_;
  std::array<GLsync, ring_segments> fences_{};
  std::size_t segment_ = 0;
  std::size_t used_ = 0;
};

}  // namespace skewlab
