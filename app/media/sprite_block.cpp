#include "media/sprite_block.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {

void SpriteBlock::measure() {
  Vec2 min{HUGE_VAL};
  Vec2 max{-HUGE_VAL};
  Vec2 largest{0};
  double steepest = 1;
  for (std::size_t i = 0; i < matrices.size(); ++i) {
    if (!shows(i)) continue;
    const Affine& matrix = matrices[i];
    const Vec2 across = matrix.linear[0] * (look(i).size.x / 2);
    const Vec2 down = matrix.linear[1] * (look(i).size.y / 2);
    const Vec2 centre = matrix.offset + across + down;
    const Vec2 half{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
    min = glm::min(min, centre - half);
    max = glm::max(max, centre + half);
    largest = glm::max(largest, half);
    const double squares = sum_of_squares(matrix.linear);
    const double area = std::abs(2 * determinant(matrix));
    if (squares > steepest * area && !look(i).hard_edges) steepest = squares / area;
  }
  box = min.x <= max.x ? Rect{min, max} : Rect{};
  reach = 2 * std::max(largest.x, largest.y);
  slant = steepest;
}

std::optional<Rect> SpriteBlock::box_under(const Affine& outer) const {
  if (reach == 0) return std::nullopt;
  if (outer.linear[0].y == 0 && outer.linear[1].x == 0) return bounds(outer * box);
  std::optional<Rect> all;
  for (std::size_t i = 0; i < matrices.size(); ++i) {
    if (shows(i)) all = joined(all, bounds(outer * matrices[i] * Rect{Vec2{0}, look(i).size}));
  }
  return all;
}

SpriteBlock& SpriteBlockMaker::start(std::size_t count) {
  auto fresh = std::make_shared<SpriteBlock>();
  if (blocks_[0].use_count() == 1) blocks_[1].reset();
  std::shared_ptr<SpriteBlock>& spare = blocks_[blocks_[0].use_count() == 1 ? 0 : 1];
  if (spare.use_count() == 1) {
    fresh->matrices = std::move(spare->matrices);
    fresh->looks = std::move(spare->looks);
    fresh->looks.clear();
    spare.reset();
  }
  fresh->matrices.resize(count);
  blocks_[1] = std::exchange(blocks_[0], std::move(fresh));
  return *blocks_[0];
}

}  // namespace skewlab
