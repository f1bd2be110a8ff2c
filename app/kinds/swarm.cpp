// Many small copies of its picture, swimming in its rectangle. The motion joins up over the scene's duration.

#include <cmath>

#include "figure/kind_hooks.hpp"
#include "platform/parallel.hpp"

namespace skewlab {
namespace {

struct SwarmFields {
  double count = 1000;
  bool batched = true;

  bool operator==(const SwarmFields&) const = default;
};

EntityRows swarm_rows() {
  return {
      kind_row<&SwarmFields::count>({.key = "count",
                                     .group = "Swarm",
                                     .help = "How many copies of its picture swim in its rectangle, each "
                                             "under its own matrix. Up to a million.",
                                     .unit = Unit::Whole,
                                     .valid = {0, 1'000'000},
                                     .slider = Range{0, 1'000'000}}),
      kind_row<&SwarmFields::batched>({.key = "batched",
                                       .group = "Swarm",
                                       .help = "When this is off, each sprite takes its own glUniform call "
                                               "and draw call. The GPU panel (G) shows the frame time."})};
}

/// All that the sprites' matrices depend on.
struct Swimming {
  std::size_t count = 0;
  Vec2 area{0};
  /// From 0 to 1 over the scene's duration.
  double phase = 0;

  /// The more there are, the smaller, so that together they always cover about as much.
  [[nodiscard]] double side() const {
    return std::min(area.y / 4, std::sqrt(area.x * area.y / static_cast<double>(count)) * 0.95);
  }

  void fill(std::span<Affine> matrices, std::size_t first) const {
    // Steps of the plastic number's powers scatter points evenly, with no grid to be seen.
    constexpr Vec2 step{0.7548776662, 0.5698402910};
    const auto beat_at = [](Vec2 place) { return 360 * (1.5 * place.x + place.y); };
    const double width = side();
    Vec2 home = glm::fract(0.5 + step * static_cast<double>(first));
    // Each is a fixed part of a turn ahead of the last, so it needs no sine of its own.
    Vec2 beat = direction({720 * phase + beat_at(home)});
    const Mat2 ahead = rotation({beat_at(step)}).linear;
    for (Affine& matrix : matrices) {
      const Vec2 sway{beat.y, beat.x};
      const Affine lean{{1, 0, 0.55 * sway.y, 1}, home * (area - 2 * width) + width + sway * width * 0.45};
      matrix = {lean.linear, lean * Vec2{-width / 2}};
      const Vec2 wraps(glm::ivec2(home += step));
      home -= wraps;
      beat = ahead * beat * (1 - 2 * wraps.x);
    }
  }
};

/// Makes them again only if they have moved, so that a swarm at rest stays on the GPU.
void update_blocks(KeptSprites& kept, const Swimming& swarm, const PicturePtr& picture) {
  const std::vector inputs{static_cast<double>(swarm.count), swarm.area.x, swarm.area.y, swarm.phase};
  if (kept.inputs == inputs && kept.picture == picture) return;
  kept.inputs = inputs;
  kept.picture = picture;
  kept.blocks.resize((swarm.count + SpriteBlock::most - 1) / SpriteBlock::most);
  in_parallel(kept.blocks.size(), [&](std::size_t index) {
    const std::size_t first = index * SpriteBlock::most;
    SpriteBlock& block = kept.blocks[index].start(std::min(SpriteBlock::most, swarm.count - first));
    swarm.fill(block.matrices, first);
    block.looks = {{.size = Vec2{swarm.side()}, .picture = static_cast<std::int16_t>(picture ? 0 : -1)}};
    if (picture) block.pictures = {picture};
    block.measure();
  });
}

void paint_swarm(Painter& painter, const ShownNode& shown) {
  const Frame& frame = shown.frame;
  const Node& node = shown.node;
  const auto& swarm = node.props->own.get<SwarmFields>();
  if (swarm.count < 1 || node.size.x <= 0 || node.size.y <= 0) return;
  KeptSprites& kept = frame.kept_sprites[&node - frame.nodes.data()];
  update_blocks(kept,
                {static_cast<std::size_t>(swarm.count), node.size,
                 frame.duration > 0 ? frame.time / frame.duration : 0},
                node.picture != nullptr ? *node.picture : nullptr);
  for (const SpriteBlockMaker& maker : kept.blocks)
    painter.sprites({maker.block(), shown.matrix, node.opacity, !swarm.batched});
}

}  // namespace

extern constinit const Kind swarm_kind{
    .name = "swarm",
    .help = "many small copies of its picture.",
    .features = features::usual | features::size | Features{Feature::Picture},
    .rows = swarm_rows,
    .paint = paint_swarm,
    .in_ghosts = false};

}  // namespace skewlab
