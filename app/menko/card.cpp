#include "menko/card.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab::menko {

double Card::half_height() const {
  const Vec2 half = half_size(shape);
  const double across = shape == Shape::Round
                            ? half.x * tilt()
                            : half.x * std::abs(orientation[0].z) + half.y * std::abs(orientation[1].z);
  return across + thickness / 2 * std::abs(orientation[2].z);
}

Footprint Card::footprint() const {
  const Vec2 half = half_size(shape);
  if (shape == Shape::Round) {
    const double radius = half.x + thickness / 2 * tilt();
    return {shape, {position()}, Vec2{radius}, radius};
  }
  // The smallest rectangle along whichever edge looks longer from above.
  const std::array<Vec2, 3> edges{Vec2(orientation[0]) * half.x, Vec2(orientation[1]) * half.y,
                                  Vec2(orientation[2]) * (thickness / 2)};
  const Vec2 facing =
      glm::normalize(glm::dot(edges[0], edges[0]) > glm::dot(edges[1], edges[1]) ? edges[0] : edges[1]);
  Vec2 extent{0};
  for (const Vec2 edge : edges) extent += glm::abs(Vec2{glm::dot(edge, facing), cross(facing, edge)});
  return {shape, {position(), facing}, extent, glm::length(extent)};
}

Card lay_down(const Piece& piece, std::size_t index, bool face_up, std::span<const Card> table) {
  Card card{index,
            piece.shape,
            {piece.position, 0},
            rotation_z({piece.angle}) * rotation_y({face_up ? 0.0 : 180.0})};
  const Footprint footprint = card.footprint();
  for (const Card& other : table) {
    if (overlap(footprint, other.footprint())) card.floor = std::max(card.floor, other.top());
  }
  card.centre.z = -card.floor - thickness / 2;
  return card;
}

}  // namespace skewlab::menko
