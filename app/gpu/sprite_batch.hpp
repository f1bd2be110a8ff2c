#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <tuple>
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
  static constexpr std::uint32_t nearest = 1;
  static constexpr std::uint32_t hard_edges = 2;

  SpriteRecord(const Sprite& sprite, const Region& source)
      : size(sprite.size),
        tint(pack(sprite.tint.a == 255 ? sprite.tint : premultiplied(sprite.tint))),
        flags((sprite.nearest ? nearest : 0) | (sprite.hard_edges ? hard_edges : 0)) {
    set_matrix(sprite.matrix);
    set_source(source);
  }

  void set_matrix(const Affine& matrix) {
    linear = {matrix.linear[0], matrix.linear[1]};
    offset = matrix.offset;
  }
  void set_source(const Region& source) {
    texel_corner = pack(source.corner);
    texel_count = pack(source.size);
  }
  [[nodiscard]] static std::uint32_t pack(Pixels pair) {
    return static_cast<std::uint32_t>(pair.x) | static_cast<std::uint32_t>(pair.y) << 16;
  }
  [[nodiscard]] static std::uint32_t pack(Color color) {
    return color.r | color.g << 8 | color.b << 16 | static_cast<std::uint32_t>(color.a) << 24;
  }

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

/// What some sprites need of the shader.
struct SpriteNeeds {
  bool smooth = false;
  bool nearest = false;
  bool tinted = false;

  void add(const SpriteRecord& record) {
    smooth |= (record.flags & SpriteRecord::hard_edges) == 0;
    nearest |= (record.flags & SpriteRecord::nearest) != 0;
    tinted |= record.tint != SpriteRecord::pack(white);
  }
  bool operator==(const SpriteNeeds&) const = default;
};

/// Records that stay on the GPU.
struct StoredSprites {
  /// What one draw call draws.
  struct Draw {
    const Texture* texture = nullptr;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  GlBuffer buffer;
  std::vector<Draw> draws;
  SpriteNeeds needs;
};

/// Collects sprites, and draws them in order whenever the texture changes or a block is full.
class SpriteBatch {
 public:
  SpriteBatch(Shaders& shaders, DrawCounts& counts);
  ~SpriteBatch();
  SpriteBatch(const SpriteBatch&) = delete;
  SpriteBatch& operator=(const SpriteBatch&) = delete;

  void begin(const Surface& surface) {
    surface_ = surface;
    prepared_.reset();
  }
  void set_mode(SpriteMode mode);
  void add(const Sprite& sprite, const Region& source) { add({sprite, source}, source.texture); }
  /// Its matrix and its texels may still be changed, until the next call.
  SpriteRecord& add(const SpriteRecord& record, const Texture* texture) {
    if (texture != texture_ || records_.size() == block_records_) draw_waiting();
    texture_ = texture;
    needs_.add(record);
    return records_.emplace_back(record);
  }
  /// Draws a sprite that shows only `part` of its source, in fractions.
  void draw_part(const Sprite& sprite, const Region& source, const Rect& part);
  void draw_rounded(const Sprite& sprite, const Region& source);
  /// Call it before anything else draws.
  void flush();

  /// Adds a record to the draws and the needs. upload() then takes them all.
  void list(StoredSprites& stored, const SpriteRecord& record, const Texture* texture) const;
  void upload(StoredSprites& stored, std::span<const SpriteRecord> records);
  /// The shader applies `parent` to every record.
  void draw(const StoredSprites& stored, const Affine& parent);

  /// The texture of the sprites that wait, if any.
  [[nodiscard]] const Texture* texture() const { return texture_; }

 private:
  /// Each segment is sent off as soon as it is full, so that the driver draws one while the next is made.
  static constexpr std::size_t ring_segments = 3;
  static constexpr std::size_t segment_bytes = std::size_t{1024} << 10;

  Program use_program(const SpriteNeeds& needs, const Texture& texture, std::string defines);
  /// From the uniform block that starts at `offset` in the buffer.
  void draw_range(const GlBuffer& buffer, std::size_t offset, std::size_t first, std::size_t count);
  /// Does nothing if the last sprites needed the same.
  void prepare(const SpriteNeeds& needs, const Texture& texture, const std::optional<Affine>& parent);
  [[gnu::noinline]] void draw_waiting();
  void draw_batched();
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
  SpriteNeeds needs_;
  /// What the program in use is set up for, if nothing but batches of sprites has been drawn since.
  std::optional<std::tuple<SpriteNeeds, const Texture*, std::optional<Affine>>> prepared_;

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
