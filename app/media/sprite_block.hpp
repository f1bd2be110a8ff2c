#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "math/affine.hpp"
#include "media/picture.hpp"

namespace skewlab {

/// All of a sprite but its matrix.
struct SpriteLook {
  Vec2 size{0};
  double opacity = 1;
  Color tint = white;
  /// An index into SpriteBlock::pictures, or -1 for a plain rectangle.
  std::int16_t picture = -1;
  bool nearest = false;
  bool hard_edges = false;

  bool operator==(const SpriteLook&) const = default;
};

/// Sprites in the units of the parent that they share. A block never changes once it is made, so its address
/// stands for its contents, and the GPU can keep it while the parent moves.
struct SpriteBlock {
  /// As many 48-byte records as fill four uniform blocks of 16 KiB, with each a multiple of 256 bytes.
  static constexpr std::size_t most = 1344;
  /// The matrix of a sprite that is left out.
  static constexpr Affine left_out{Mat2{0}};

  std::vector<Affine> matrices;
  /// One for each matrix, or one for them all.
  std::vector<SpriteLook> looks;
  std::vector<PicturePtr> pictures;

  // measure() sets these.
  /// Round them all.
  Rect box;
  /// No corner is farther than this from its sprite's origin, along either axis.
  double reach = 0;
  /// The greatest ratio of a smooth sprite's sum_of_squares() to twice its determinant, which is 1 with no
  /// skew.
  double slant = 1;

  [[nodiscard]] const SpriteLook& look(std::size_t i) const { return looks[looks.size() == 1 ? 0 : i]; }
  [[nodiscard]] bool shows(std::size_t i) const { return matrices[i].linear != left_out.linear; }
  void measure();
  /// The box round them all under a matrix. Empty if all are left out.
  [[nodiscard]] std::optional<Rect> box_under(const Affine& outer) const;
};

/// Makes one block after another. Each takes over the memory of one that is no longer drawn.
class SpriteBlockMaker {
 public:
  /// It has `count` matrices, of any value, and nothing else. Fill it in before block() is shared.
  SpriteBlock& start(std::size_t count);
  /// The latest. Null before the first.
  [[nodiscard]] const std::shared_ptr<SpriteBlock>& block() const { return blocks_[0]; }

 private:
  /// The window holds the last frame's while it makes the next.
  std::array<std::shared_ptr<SpriteBlock>, 2> blocks_;
};

}  // namespace skewlab
