// The points of an entity that can be dragged one by one: an arrow's ends, an arc's, and those of a path.
#pragma once

#include <memory>
#include <vector>

#include "scene/frame.hpp"

namespace skewlab {

/// In its own units. A path with very many has none.
[[nodiscard]] std::vector<Vec2> vertices_of(const Node& node);

/// One of them, as it was when it was grabbed.
class Vertex {
 public:
  Vertex(const Node& node, std::size_t index);

  [[nodiscard]] Vec2 start() const { return points_.at(index_); }
  /// The entity with this one at `to`, and the others where they were.
  [[nodiscard]] Props moved(Vec2 to, bool snap) const;

 private:
  [[nodiscard]] Props moved_end(Vec2 to) const;
  [[nodiscard]] Props moved_arc_end(Vec2 to, bool snap) const;

  Props props_;
  Vec2 size_;
  std::shared_ptr<const Contours> contours_;
  std::vector<Vec2> points_;
  std::size_t index_;
};

}  // namespace skewlab
