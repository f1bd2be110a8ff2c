#include "figure/space/space_pass.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/number.hpp"
#include "eval/spatial.hpp"
#include "figure/entities.hpp"
#include "figure/shapes.hpp"
#include "figure/space/space_overlays.hpp"

namespace skewlab {
namespace {

/// Convex, in its own units.
std::vector<Vec2> flat_outline(const Node& node) {
  std::vector<Vec2> points;
  if (node.contours) {
    for (const Polyline& line : flattened(*node.contours, 0.2 / node.unit().x))
      points.insert(points.end(), line.points.begin(), line.points.end());
  }
  points = convex_hull(std::move(points));
  if (points.size() >= 3) return points;
  const std::array<Vec2, 4> corners =
      (node.contours ? node.box().grown(2 / node.unit().x) : node.box()).corners();
  return {corners.begin(), corners.end()};
}

Cover flat_cover(const ShownNode& shown) {
  const Node& node = shown.node;
  const bool is_plain = node.look.is_filled && node.look.radius == 0 &&
                        (node.picture == nullptr || (*node.picture)->raster.is_opaque());
  if (!is_plain) return node.picture != nullptr || node.props->color ? Cover::Patchy : Cover::None;
  return faded(node.look.tint, shown.opacity).a == 255 ? Cover::Opaque : Cover::Veil;
}

/// `sheet` is null for a camera's view, which has no words of overlays and no planes.
void gather(Solids& solids, const Painter& model, const Frame& frame, const Node& space, const Node* camera,
            Sheet* sheet, const std::function<void(const Node&)>& add_plane) {
  space.kind->paint_solid(solids, {frame, space, {}, space.opacity}, sheet);
  for (std::size_t index = &space - frame.nodes.data() + 1; index < space.end;) {
    const Node& node = frame.nodes[index];
    const bool is_plane = node.kind->axes != nullptr;
    index = is_plane || !node.visible ? node.end : index + 1;
    if (!node.visible || node.opacity <= 0 || node.space == nullptr || &node == camera) continue;
    if (node.is_explained && sheet != nullptr) add_space_overlays(solids, *sheet, node);
    if (!node.space->reported || (node.space->is_turned_away && sheet != nullptr)) continue;
    solids.place(*node.space->reported);
    is_plane ? add_plane(node) : add_entity(solids, model, {frame, node, {}, node.opacity}, sheet);
  }
}

void paint_gathered(Sheet& sheet, const Solids& solids, const Node& space) {
  if (!solids.paint(sheet.painter, std::min(sheet.pixel, 4.0)))
    sheet.notes.add({space.entity->subject() + " is over the limit of " + format_count(limits::faces) +
                     " faces, or of " + format_count(limits::sorted_planes) +
                     " parts of faces that cross, so some are left out or out of order."});
}

}  // namespace

void add_entity(Solids& solids, const Painter& model, const ShownNode& shown, Sheet* sheet) {
  const Node& node = shown.node;
  if (node.is_solid()) return node.kind->paint_solid(solids, shown, sheet);
  if (node.is_group() || (node.kind->paint == nullptr && node.kind->paint_sheet == nullptr)) return;
  Painter painter = model.blank();
  {
    const ProjectionScope projected(painter, shown.frame, node, solids.projection(), shown.opacity);
    if (projected.shown && node.kind->paint != nullptr) node.kind->paint(painter, *projected.shown);
  }
  // Only a view has something to paint there, and it finds its own place.
  if (sheet != nullptr && node.kind->has(Feature::Subject) && node.kind->paint_sheet != nullptr) {
    std::swap(painter, sheet->painter);
    node.kind->paint_sheet(*sheet, shown);
    std::swap(painter, sheet->painter);
  }
  solids.flat(painter.finish(), flat_outline(node), flat_cover(shown));
}

void paint_space(Sheet& sheet, const Node& space, const std::function<void(const Node&)>& paint_plane) {
  const Frame& frame = sheet.frame;
  const std::optional<Mat4> to_world = space.is_seen() ? space_to_world(space) : std::nullopt;
  if (!to_world || glm::determinant(*to_world) == 0) return;
  Solids solids(in_space(frame.camera) * *to_world, sheet.painter.visible());
  gather(solids, sheet.painter, frame, space, nullptr, &sheet, [&](const Node& plane) {
    // A space within a space is a flat picture too, painted by the same function as this one.
    Painter outer = std::exchange(sheet.painter, sheet.painter.blank());
    paint_plane(plane);
    const Rect box = local_extent(frame, &plane - frame.nodes.data());
    solids.flat(std::exchange(sheet.painter, std::move(outer)).finish(),
                box.grown(0.1 * glm::length(box.size())).corners(), Cover::None);
  });
  paint_gathered(sheet, solids, space);
}

void paint_camera_view(Sheet& sheet, const Node& camera, const Projection& to_stage, double opacity) {
  // Depth is spread over about as many units as a stage has, which the sorting's tolerances are made for.
  constexpr double depth = 1000;
  const CameraMatrices& matrices = *camera.space->camera;
  const Rect square{Vec2{-1}, Vec2{1}};
  std::vector<Vec2> outline = to_stage.polygon(square.corners(), sheet.painter.visible().grown(8));
  if (!matrices.view || !matrices.projection || outline.size() < 3) return;
  Mat4 to_rectangle = map_in_space(to_stage.matrix);
  to_rectangle[2].z = -depth * to_stage.matrix[2].z;
  const Mat4 whole = to_rectangle * *matrices.projection * *matrices.view;
  if (glm::determinant(whole) == 0) return;

  const Node& space = sheet.frame.nodes[camera.in_plane->plane];
  Solids solids(whole, bounds(outline), std::array{-depth, depth});
  gather(solids, sheet.painter, sheet.frame, space, &camera, nullptr, [&](const Node& plane) {
    sheet.notes.add({plane.entity->subject() +
                     ": a view leaves out a plane or a space that stands in its camera's space."});
  });
  Painter outer = std::exchange(sheet.painter, sheet.painter.blank());
  paint_gathered(sheet, solids, space);
  const auto list =
      std::make_shared<const DisplayList>(std::exchange(sheet.painter, std::move(outer)).finish());
  Slice slice = slice_within(list, std::move(outline));
  slice.opacity = opacity;
  sheet.painter.add(slice);
}

std::optional<Solids> solid_alone(const Frame& frame, const Node& node, const Affine& view) {
  const bool is_space = node.kind->space_axes != nullptr;
  const std::optional<Mat4> to_world = space_to_world(is_space ? node : frame.nodes[node.in_plane->plane]);
  if (!to_world || (!is_space && !node.reported_matrix3d())) return std::nullopt;
  Solids solids(in_space(view) * *to_world, Rect{}.grown(1e5));
  if (!is_space) solids.place(*node.reported_matrix3d());
  node.kind->paint_solid(solids, {frame, node, {}, 1}, nullptr);
  return solids;
}

SolidPen solid_pen(const ShownNode& shown) {
  const StrokeProps& stroke = *shown.node.props->stroke;
  return {.color = stroke.color ? stroke_color(shown) : shown.ink(),
          .width = stroke.width,
          .dash = stroke.dash.empty() ? Vec2{0} : Vec2{stroke.dash[0], stroke.dash[1]},
          .heads = static_cast<int>(stroke.heads)};
}

void paint_solid_lines(Solids& solids, const ShownNode& shown, Sheet* /*sheet*/) {
  for (const Line3& line : shown.node.space->lines) solids.line(line, solid_pen(shown));
}

std::vector<Line3> within_range(const Frame& frame, const Node& node, std::span<const Line3> lines) {
  std::vector<Line3> kept;
  if (!node.space->reported) return kept;
  const std::array<Vec4, 6> sides = axes_round(frame, node).range.sides(*node.space->reported);
  for (const Line3& line : lines) std::ranges::move(clip_line(line, sides), std::back_inserter(kept));
  return kept;
}

}  // namespace skewlab
