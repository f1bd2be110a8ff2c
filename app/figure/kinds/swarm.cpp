// Many small copies of its picture, swimming in its rectangle. The motion joins up over the scene's duration.

#include <cmath>
#include <numbers>

#include "figure/kinds/kind.hpp"

namespace skewlab {
namespace {

void paint_swarm(Painter& painter, const Shown& shown) {
  const Node& node = shown.node;
  const Affine& matrix = shown.matrix;
  const double phase = shown.frame.duration > 0 ? shown.frame.time / shown.frame.duration : 0;
  const Props& props = *node.props;
  if (props.count < 1 || is_singular(matrix) || node.size.x <= 0 || node.size.y <= 0) return;
  // The more there are, the smaller, so that together they always cover about as much.
  const double side = std::min(node.size.y / 4, std::sqrt(node.size.x * node.size.y / props.count) * 0.95);
  Sprite sprite{.size = Vec2{side},
                .tint = faded(white, node.opacity),
                .picture = node.picture != nullptr ? painter.use(*node.picture) : Sprite::no_picture};
  for (int i = 0; i < static_cast<int>(props.count); ++i) {
    // Steps of the plastic number's powers scatter points evenly, with no grid to be seen.
    const Vec2 home = glm::fract(0.5 + Vec2{0.7548776662, 0.5698402910} * static_cast<double>(i));
    const double beat = 2 * std::numbers::pi * (2 * phase + home.x * 1.5 + home.y);
    const Vec2 sway{std::sin(beat), std::cos(beat)};
    const Affine lean{{1, 0, 0.55 * sway.y, 1}, home * (node.size - 2 * side) + side + sway * side * 0.45};
    sprite.matrix = matrix * lean * translation(Vec2{-side / 2});
    painter.sprite(sprite, !props.batched);
  }
}

}  // namespace

const KindPainter swarm_kind{.paint = paint_swarm, .in_ghosts = false};

}  // namespace skewlab
