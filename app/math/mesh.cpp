#include "math/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skewlab {
namespace {

using MeshEdge = std::array<std::uint32_t, 2>;

/// How far `point` is to the left of the line from `from` to `to`, seen from the tip of `normal`, in some
/// unit.
double leftness(Vec3 from, Vec3 to, Vec3 point, Vec3 normal) {
  return glm::dot(glm::cross(to - from, point - from), normal);
}

/// Whole if it is flat and convex, and otherwise by clipping ears.
void add_face(Mesh::Face face, Vec3 normal, const std::vector<Vec3>& vertices,
              std::vector<Mesh::Face>& faces) {
  const auto at = [&](std::size_t i) { return vertices[face[i % face.size()]]; };
  const auto is_convex_at = [&](std::size_t i) { return leftness(at(i), at(i + 1), at(i + 2), normal) >= 0; };
  const double slack = 1e-9 * std::pow(glm::length(normal), 1.5);
  bool is_whole = true;
  for (std::size_t i = 0; i < face.size(); ++i)
    is_whole = is_whole && is_convex_at(i) && std::abs(glm::dot(at(i) - at(0), normal)) <= slack;
  const auto is_ear = [&](std::size_t i) {
    for (std::size_t other = i + 3; other < i + face.size(); ++other) {
      if (leftness(at(i), at(i + 1), at(other), normal) >= 0 &&
          leftness(at(i + 1), at(i + 2), at(other), normal) >= 0 &&
          leftness(at(i + 2), at(i), at(other), normal) >= 0)
        return false;
    }
    return true;
  };
  for (std::size_t i = 0, tried = 0; !is_whole && face.size() > 3; i = (i + 1) % face.size()) {
    // A face that crosses itself may have no ear.
    if (++tried <= face.size() && !(is_convex_at(i) && is_ear(i))) continue;
    faces.push_back({face[i], face[(i + 1) % face.size()], face[(i + 2) % face.size()]});
    face.erase(face.begin() + static_cast<std::ptrdiff_t>((i + 1) % face.size()));
    tried = 0;
  }
  faces.push_back(std::move(face));
}

/// Joins rings of `count` vertices each, which follow each other in the list, by four-sided faces.
void add_tube(std::uint32_t rings, std::uint32_t count, bool closes, std::vector<Mesh::Face>& faces) {
  for (std::uint32_t ring = 0; ring + (closes ? 0 : 1) < rings; ++ring) {
    const std::uint32_t own = ring * count;
    const std::uint32_t next = (ring + 1) % rings * count;
    for (std::uint32_t i = 0; i < count; ++i)
      faces.push_back({own + i, own + (i + 1) % count, next + (i + 1) % count, next + i});
  }
}

/// A tube whose ends are drawn to two points.
void add_spindle(std::vector<Vec3>& vertices, std::uint32_t count, Vec3 start, Vec3 end,
                 std::vector<Mesh::Face>& faces) {
  const auto size = static_cast<std::uint32_t>(vertices.size());
  add_tube(size / count, count, false, faces);
  vertices.insert(vertices.end(), {start, end});
  for (std::uint32_t i = 0; i < count; ++i) {
    faces.push_back({size, (i + 1) % count, i});
    faces.push_back({size + 1, size - count + i, size - count + (i + 1) % count});
  }
}

Mesh sized_mesh(std::vector<Vec3> vertices, const std::vector<Mesh::Face>& faces, Vec3 size) {
  for (Vec3& vertex : vertices) vertex *= size;
  return {std::move(vertices), faces};
}

}  // namespace

Mesh::Mesh(std::vector<Vec3> points, const std::vector<Face>& polygons) : vertices(std::move(points)) {
  double volume = 0;
  for (const Face& face : polygons) {
    for (std::size_t i = 0; i < face.size(); ++i) edges.push_back({face[i], face[(i + 1) % face.size()]});
    const Vec3 normal = normal_of(corners_of(face));
    volume += glm::dot(vertices[face[0]], normal);
    add_face(face, normal, vertices, faces);
  }
  std::ranges::sort(edges);
  const bool is_closed = std::ranges::adjacent_find(edges) == edges.end() &&
                         std::ranges::all_of(edges, [&](const MeshEdge& edge) {
                           return std::ranges::binary_search(edges, MeshEdge{edge[1], edge[0]});
                         });
  if (is_closed) winding = static_cast<int>(glm::sign(volume));
  for (MeshEdge& edge : edges) std::ranges::sort(edge);
  std::ranges::sort(edges);
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  if (!vertices.empty()) box = {vertices[0], vertices[0]};
  for (const Vec3 vertex : vertices) box = {glm::min(box.min, vertex), glm::max(box.max, vertex)};
}

Line3 Mesh::corners_of(const Face& face) const {
  Line3 corners;
  corners.reserve(face.size());
  for (const std::uint32_t index : face) corners.push_back(vertices[index]);
  return corners;
}

Mesh cube_mesh(Vec3 size) {
  std::vector<Vec3> corners(8);
  for (int i = 0; i < 8; ++i) corners[i] = Box3{Vec3{0}, size}.corner(i);
  return {corners, {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
}

Mesh sphere_mesh(Vec3 size) {
  constexpr int around = 24;
  std::vector<Vec3> vertices;
  for (int row = 1; row < around / 2; ++row) {
    const Vec2 latitude = direction({360.0 * row / around - 90});
    for (int i = 0; i < around; ++i) {
      const Vec2 flat = latitude.x * direction({360.0 * i / around});
      vertices.emplace_back(flat.y, latitude.y, flat.x);
    }
  }
  std::vector<Mesh::Face> faces;
  add_spindle(vertices, around, {0, -1, 0}, {0, 1, 0}, faces);
  return sized_mesh(std::move(vertices), faces, size / 2.0);
}

Mesh ring_mesh(Vec3 size) {
  constexpr int around = 60;
  constexpr int sides = 4;
  std::vector<Vec3> vertices;
  for (int step = 0; step < around; ++step) {
    for (const Vec2 corner : std::array<Vec2, sides>{{{0, 0.5}, {0, -0.5}, {1, -0.5}, {1, 0.5}}})
      vertices.emplace_back(direction({360.0 * step / around}) * (Vec2(size) / 2.0 - corner.x * size.z),
                            corner.y * size.z);
  }
  std::vector<Mesh::Face> faces;
  add_tube(around, sides, true, faces);
  return {std::move(vertices), faces};
}

Mesh aeroplane_mesh(Vec3 size) {
  constexpr int around = 6;
  // Each has its z, its radius, and the height of its middle.
  constexpr std::array<Vec3, 4> sections{
      {{-0.46, 0.022, 0.025}, {-0.12, 0.06, 0}, {0.26, 0.066, 0}, {0.41, 0.044, -0.008}}};
  std::vector<Vec3> vertices;
  for (const Vec3 section : sections) {
    for (int i = 0; i < around; ++i)
      vertices.emplace_back(section.y * direction({360.0 * i / around}) + Vec2{0, section.z}, section.x);
  }
  std::vector<Mesh::Face> faces;
  add_spindle(vertices, around, {0, 0.03, -0.5}, {0, -0.015, 0.5}, faces);
  const auto add_plate = [&](const Line3& corners) {
    Mesh::Face& face = faces.emplace_back();
    for (const Vec3 corner : corners) {
      face.push_back(static_cast<std::uint32_t>(vertices.size()));
      vertices.push_back(corner);
    }
  };
  for (const double side : {-1, 1}) {
    add_plate({{side * 0.065, 0, 0.2},
               {side * 0.5, 0.05, -0.08},
               {side * 0.5, 0.05, -0.16},
               {side * 0.065, 0, -0.06}});
    add_plate({{side * 0.036, 0.02, -0.34},
               {side * 0.19, 0.02, -0.45},
               {side * 0.19, 0.02, -0.5},
               {side * 0.023, 0.02, -0.46}});
  }
  add_plate({{0, 0.049, -0.27}, {0, 0.22, -0.43}, {0, 0.22, -0.5}, {0, 0.045, -0.46}});
  return sized_mesh(std::move(vertices), faces, size);
}

}  // namespace skewlab
