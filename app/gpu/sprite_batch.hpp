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
  SpriteRecord(const Sprite& sprite, const Region& source)
      : linear(sprite.matrix.linear[0], sprite.matrix.linear[1]),
        offset(sprite.matrix.offset),
        size(sprite.size),
        texel_corner(pack(source.corner)),
        texel_count(pack(source.size)),
        tint(pack(sprite.tint.a == 255 ? sprite.tint : premultiplied(sprite.tint))),
        flags((sprite.nearest ? 1U : 0U) | (sprite.hard_edges ? 2U : 0U)) {}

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

  void add(const Sprite& sprite) {
    smooth |= !sprite.hard_edges;
    nearest |= sprite.nearest;
    tinted |= sprite.tint != white;
  }
  bool operator==(const SpriteNeeds&) const = default;
};

/// Records that stay on the GPU.
struct StoredSprites {
  /// What one draw call draws.
  struct Part {
    const Texture* texture = nullptr;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  GlBuffer buffer;
  std::vector<Part> parts;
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
  void add(const Sprite& sprite, const Region& source) {
    if (source.texture != texture_ || records_.size() == block_records_) flush();
    texture_ = source.texture;
    records_.emplace_back(sprite, source);
    needs_.add(sprite);
  }
  /// Draws a sprite that shows only `part` of its source, in fractions.
  void draw_part(const Sprite& sprite, const Region& source, const Rect& part);
  void draw_rounded(const Sprite& sprite, const Region& source);
  [[gnu::noinline]] void flush();

  /// Adds a sprite to the parts and the needs. Its record goes to upload() with the others.
  void list(StoredSprites& stored, const Sprite& sprite, const Texture* texture) const;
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
  /// What the program in use is set up for, if nothing but stored sprites has been drawn since.
  std::optional<std::tuple<SpriteNeeds, Affine, const Texture*>> prepared_;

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
