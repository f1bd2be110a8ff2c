#include "draw/bent_mesh.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skewlab {
namespace {

/// Samples of the map, row by row. Where it has no value, they are NaN.
struct MeshGrid {
  int cells = 0;
  std::vector<MeshVertex> vertices;

  [[nodiscard]] const MeshVertex& at(int x, int y) const { return vertices[y * (cells + 1) + x]; }
};

MeshVertex vertex_at(const Bend& place, Vec2 uv) { return {place(uv).value_or(Vec2{NAN}), uv}; }

/// With twice the cells each way, and how far the coarse one's triangles strayed from it.
std::pair<MeshGrid, double> refined(const MeshGrid& coarse, const Bend& place) {
  MeshGrid fine{2 * coarse.cells};
  double error = 0;
  for (int y = 0; y <= fine.cells; ++y) {
    for (int x = 0; x <= fine.cells; ++x) {
      const MeshVertex& before = coarse.at(x / 2, y / 2);
      const MeshVertex& after = coarse.at((x + 1) / 2, (y + 1) / 2);
      fine.vertices.push_back(&before == &after ? before : vertex_at(place, (before.uv + after.uv) / 2.0));
      const Vec2 at = fine.vertices.back().at;
      const bool is_at_gap = std::isnan(before.at.x) != std::isnan(after.at.x);
      error = is_at_gap ? INFINITY : std::fmax(error, glm::distance(at, (before.at + after.at) / 2.0));
    }
  }
  return {std::move(fine), error};
}

/// One more vertex all round, for the edge to fade out in.
MeshGrid with_margin(const MeshGrid& grid) {
  const auto beyond = [](const MeshVertex& edge, const MeshVertex& inner) {
    constexpr double margin = 4;
    const double share = std::min(margin / glm::distance(edge.at, inner.at), 8.0);
    return MeshVertex{glm::mix(edge.at, inner.at, -share), glm::mix(edge.uv, inner.uv, -share)};
  };
  const auto along = [&](int i, const auto& vertex) {
    return i < 0            ? beyond(vertex(0), vertex(1))
           : i > grid.cells ? beyond(vertex(grid.cells), vertex(grid.cells - 1))
                            : vertex(i);
  };
  MeshGrid wider{grid.cells + 2};
  for (int y = -1; y <= grid.cells + 1; ++y) {
    for (int x = -1; x <= grid.cells + 1; ++x)
      wider.vertices.push_back(
          along(y, [&](int row) { return along(x, [&](int column) { return grid.at(column, row); }); }));
  }
  return wider;
}

/// Whether the map jumps somewhere along the edge.
bool is_torn(const Bend& place, const MeshVertex& a, const MeshVertex& b) {
  const double length = glm::distance(a.at, b.at);
  if (length < 8) return false;
  const Vec2 middle = vertex_at(place, glm::clamp((a.uv + b.uv) / 2.0, 0.0, 1.0)).at;
  return !(glm::distance(middle, (a.at + b.at) / 2.0) < 0.3 * length);
}

}  // namespace

BentMesh bent_mesh(const Bend& place, double size, bool has_hard_edges) {
  // In stage units. Twice the cells leave a quarter of the error.
  constexpr double tolerance = 4 * 0.08;
  constexpr int most_cells = 100;
  // An odd number is seldom in step with a wave.
  MeshGrid grid{std::clamp(static_cast<int>(std::min(size / 24, 11.0)), 1, 11) | 1};
  for (int y = 0; y <= grid.cells; ++y) {
    for (int x = 0; x <= grid.cells; ++x)
      grid.vertices.push_back(vertex_at(place, Vec2{x, y} / Vec2(grid.cells)));
  }
  double error = INFINITY;
  while (error > tolerance && grid.cells < std::min<double>(most_cells, std::max(size, 2.0)))
    std::tie(grid, error) = refined(grid, place);
  if (!has_hard_edges) grid = with_margin(grid);

  BentMesh mesh;
  for (int y = 0; y < grid.cells; ++y) {
    for (int x = 0; x < grid.cells; ++x) {
      const std::array corners{grid.at(x, y), grid.at(x + 1, y), grid.at(x + 1, y + 1), grid.at(x, y + 1)};
      if (std::ranges::any_of(corners,
                              [](const MeshVertex& one) { return std::isnan(one.at.x + one.uv.x); }) ||
          (error > 4 && (is_torn(place, corners[0], corners[2]) || is_torn(place, corners[1], corners[3]))))
        continue;
      for (const int i : {0, 1, 2, 0, 2, 3}) mesh.triangles.push_back(corners.at(i));
      const auto stretch = [&](int to) {
        return glm::distance(corners[0].at, corners.at(to).at) /
               glm::distance(corners[0].uv, corners.at(to).uv);
      };
      mesh.span = glm::max(mesh.span, Vec2{stretch(1), stretch(3)});
    }
  }
  return mesh;
}

}  // namespace skewlab
