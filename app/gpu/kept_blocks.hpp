#pragma once

#include <unordered_map>

#include "gpu/sprite_batch.hpp"

namespace skewlab {

/// The records of sprite blocks that are drawn more than once, kept on the GPU. The shader applies their
/// parent's matrix, so however that moves, nothing is uploaded.
class KeptBlocks {
 public:
  KeptBlocks(Atlas& atlas, SpriteBatch& batch) : atlas_(atlas), batch_(batch) {}

  /// Returns false, and draws nothing, the first time that it sees a block: most of those are never seen
  /// again.
  bool draw(const PlacedBlock& placed, double scale);
  /// Lets go of those whose blocks are gone.
  void tidy();
  void clear() { kept_.clear(); }

 private:
  /// A picture of the block at one level, and where it was in the atlas.
  struct Source {
    std::int16_t picture = 0;
    Pixels level{0};
    Region region;
  };
  struct Kept {
    /// It also keeps the block's address from being given to another.
    std::weak_ptr<const SpriteBlock> block;
    /// The tints hold this.
    double opacity = 1;
    /// Empty until it is uploaded.
    std::optional<StoredSprites> stored;
    std::vector<Source> sources;
    /// From pixels to the block's units, when the levels were chosen.
    Mat2 from_pixels{1};
  };

  [[nodiscard]] bool is_current(const Kept& kept, const SpriteBlock& block, const Mat2& to_pixels);
  [[nodiscard]] Region region_of(const SpriteBlock& block, const Source& source, const Texture* near);
  void upload(Kept& kept, const PlacedBlock& placed, double scale);

  Atlas& atlas_;
  SpriteBatch& batch_;
  std::unordered_map<const SpriteBlock*, Kept> kept_;
};

}  // namespace skewlab
