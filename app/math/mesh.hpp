#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "math/solid_geometry.hpp"

namespace skewlab {

struct Mesh {
  using Face = std::vector<std::uint32_t>;

  /// Each index must be that of a vertex. A face that is not flat and convex becomes triangles.
  Mesh(std::vector<Vec3> points, const std::vector<Face>& polygons);

  [[nodiscard]] Line3 corners_of(const Face& face) const;

  std::vector<Vec3> vertices;
  std::vector<Face> faces;
  /// Each once, without those that the triangles added.
  std::vector<std::array<std::uint32_t, 2>> edges;
  /// 1 if it encloses a volume and its faces run anticlockwise from outside, -1 if clockwise, and otherwise
  /// 0.
  int winding = 0;
  Box3 box;
};

// These are of the size given. The cube starts at the origin, and the others have their middles there.
[[nodiscard]] Mesh cube_mesh(Vec3 size);
[[nodiscard]] Mesh sphere_mesh(Vec3 size);
/// It lies round the z axis, and is `size.z` thick.
[[nodiscard]] Mesh ring_mesh(Vec3 size);
/// Its nose is at +z, and its fin at +y.
[[nodiscard]] Mesh aeroplane_mesh(Vec3 size);

}  // namespace skewlab
