#pragma once

#include <vector>

#include "draw/display_list.hpp"
#include "math/bend.hpp"

namespace skewlab {

/// The triangles that lay a picture on the stage. They share their edges, so no seam shows.
struct BentMesh {
  std::vector<MeshVertex> triangles;
  /// As a Facet's.
  Vec2 span{0};
};

/// `place` leads from the unit square to the stage. `size` is about what the picture measures there before it
/// is bent. Where the map tears or has no value, triangles are left out.
[[nodiscard]] BentMesh bent_mesh(const Bend& place, double size, bool has_hard_edges);

}  // namespace skewlab
