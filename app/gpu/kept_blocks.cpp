#include "gpu/kept_blocks.hpp"

#include <algorithm>
#include <numbers>

#include "draw/minification.hpp"

namespace skewlab {

bool KeptBlocks::draw(const PlacedBlock& placed, double scale) {
  const auto [entry, is_new] = kept_.try_emplace(placed.block.get());
  Kept& kept = entry->second;
  if (is_new || kept.opacity != placed.opacity) {
    kept = {placed.block, placed.opacity};
    return false;
  }
  if (!kept.stored || !is_current(kept, *placed.block, placed.matrix.linear * scale))
    upload(kept, placed, scale);
  batch_.draw(*kept.stored, placed.matrix);
  return true;
}

void KeptBlocks::tidy() {
  std::erase_if(kept_, [](const auto& entry) { return entry.second.block.expired(); });
}

Region KeptBlocks::region_of(const SpriteBlock& block, const Source& source, const Texture* near) {
  return source.picture == Sprite::no_picture ? atlas_.white_texel(near)
                                              : atlas_.picture(block.pictures[source.picture], source.level);
}

bool KeptBlocks::is_current(const Kept& kept, const SpriteBlock& block, const Mat2& to_pixels) {
  // The levels stay until the parent has stretched or shrunk by a quarter of an octave in some direction.
  const Affine change{to_pixels * kept.from_pixels};
  const double mean = sum_of_squares(change.linear) / 2;
  const double spread = std::sqrt(std::max(0.0, mean * mean - determinant(change) * determinant(change)));
  const bool has_shrunk = mean - spread < 1 / std::numbers::sqrt2;
  const bool has_grown = mean + spread > std::numbers::sqrt2;
  return std::ranges::all_of(kept.sources, [&](const Source& source) {
    if (source.picture != Sprite::no_picture && (has_shrunk || (has_grown && source.level != Pixels{0})))
      return false;
    return region_of(block, source, source.region.texture) == source.region;
  });
}

void KeptBlocks::upload(Kept& kept, const PlacedBlock& placed, double scale) {
  const SpriteBlock& block = *placed.block;
  kept.from_pixels = glm::inverse(placed.matrix.linear * scale);
  kept.sources.clear();
  StoredSprites& stored = kept.stored.emplace();
  std::vector<SpriteRecord> records;
  records.reserve(SpriteBlock::most);
  for (std::size_t i = 0; i < block.matrices.size(); ++i) {
    if (!block.shows(i)) continue;
    Sprite sprite = placed.sprite(i);
    Source wanted{block.look(i).picture};
    if (sprite.picture != Sprite::no_picture)
      wanted.level = level_of(sprite, block.pictures[sprite.picture]->raster.size(), scale);
    auto source = std::ranges::find_if(kept.sources, [&](const Source& one) {
      return one.picture == wanted.picture && one.level == wanted.level;
    });
    if (source == kept.sources.end()) {
      wanted.region = region_of(block, wanted, stored.draws.empty() ? nullptr : stored.draws.back().texture);
      source = kept.sources.insert(source, wanted);
    }
    sprite.matrix = block.matrices[i];
    batch_.list(stored, records.emplace_back(sprite, source->region), source->region.texture);
  }
  batch_.upload(stored, records);
}

}  // namespace skewlab
