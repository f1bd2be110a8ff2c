#include "figure/overlays/overlay.hpp"

#include "eval/terms.hpp"
#include "eval/warps.hpp"
#include "figure/entities.hpp"
#include "figure/explain.hpp"
#include "figure/space/space_overlays.hpp"
#include "figure/typeset.hpp"

namespace skewlab {
namespace {

#define SKEWLAB_ADDRESS(Name, id, ...) &id##_overlay,
constexpr std::array overlay_painters{SKEWLAB_OVERLAYS(SKEWLAB_ADDRESS)};
#undef SKEWLAB_ADDRESS

/// From the coordinates that it speaks in to the world, about this point of them.
std::optional<Affine> plane_near(const Frame& frame, const Node& node, Vec2 point) {
  if (node.in_plane == nullptr) return Affine{};
  const Node& plane = frame.nodes[node.in_plane->plane];
  const std::optional<Affine> near = plane.world_near(plane.from_children() * point);
  return near ? std::optional(*near * plane.from_children()) : std::nullopt;
}

/// As far as it is near the stage.
Rect box_round(std::span<const Vec2> outline, const Sheet& sheet) {
  const std::vector<Vec2> near = clip_polygon(outline, sheet.stage.grown(glm::length(sheet.stage.size())));
  return near.empty() ? Rect::centred(sheet.stage.centre(), Vec2{0}) : bounds(near);
}

struct PanelPlace {
  Vec2 point;
  Vec2 away;
  double gap = 24;
};

PanelPlace panel_place(const Sheet& sheet, const Rect& around) {
  const bool beside = std::abs(around.centre().x - sheet.stage.centre().x) < sheet.stage.size().x / 8;
  return beside ? PanelPlace{around.at({1, 0.3}), {1, 0}} : PanelPlace{around.at({0.5, 1}), {0, 1}};
}

Subject subject_of(const Sheet& sheet, const Frame& frame, std::size_t index, const Zones& zones) {
  const Node& node = frame.nodes[index];
  Subject subject{frame, index, node};
  const Rect extent = local_extent(frame, index);
  const std::optional<Affine> world = node.world_near(node.pivot());
  const std::optional<Mat4> whole = node.reported_matrix3d();
  const std::optional<Affine> reported =
      node.reported_matrix() || !whole ? node.reported_matrix() : Projection(*whole).tangent(node.pivot());
  const std::optional<Affine> plane =
      reported ? plane_near(frame, node, *reported * node.pivot()) : std::nullopt;
  if (!world || !plane) {
    if (const auto place =
            projection_with(frame, node, own_matrix(untransformed(node.props->pose), node.size, {})))
      subject.around = box_round(seen_outline(frame.camera * *place, extent), sheet);
    return subject;
  }
  const Affine matrix = frame.camera * *world;
  const Projection seen = frame.camera * *node.projection();
  const std::vector<Vec2> corners = seen_outline(seen, extent);
  const double length = unit_length(node, extent);
  const Mat2 basis = matrix.linear * length;
  const Mat2 axes = (frame.camera * *plane).linear * length;
  const bool is_y_up = node.unit().y < 0;
  const Vec2 up = unit_or(is_y_up ? basis[1] : -basis[1], {0, -1}) * sheet.scale;
  const Vec2 top = seen(extent.at({0.5, is_y_up ? 1 : 0})).value_or(matrix.offset);
  const Rect handle = Rect::centred(top + zones.rotate_reach * up, Vec2{zones.rotate_handle * sheet.scale});
  const Vec2 origin = matrix * node.pivot();
  const Projection outer = frame.camera * Projection(frame.outer3d(node).value());
  subject.around = node.world ? bounds(corners) : box_round(corners, sheet);
  for (const Node* body : bodies_of(subject)) {
    const std::vector<Vec2> outline =
        body == &node ? std::vector<Vec2>{} : seen_outline(frame.camera * *body->projection(), body->box());
    subject.bodies.insert(subject.bodies.end(), outline.begin(), outline.end());
  }
  if (!subject.bodies.empty()) subject.around = box_round(bounds(subject.bodies).corners(), sheet);
  subject.measured = {
      .matrix = matrix,
      .seen = seen,
      .reported = *reported,
      .outer = outer.tangent(outer.source(origin).value_or(Vec2{0})).value_or(Affine{}).linear,
      .extent = extent,
      .corners = corners,
      .origin = origin,
      .length = length,
      .unit = glm::length(axes[0]),
      .basis = basis,
      .axes = axes,
      .handle = handle};
  return subject;
}

void paint_layer(Sheet& sheet, const Subject& subject, Layer layer) {
  for (std::size_t i = 0; i < overlay_painters.size(); ++i) {
    const OverlayPainter& overlay = *overlay_painters[i];
    if (!subject.node.props->overlays.has(i)) continue;
    if (layer == Layer::Sentences && overlay.describe != nullptr && subject.measured)
      overlay.describe(sheet, subject, *subject.measured);
    if (layer == Layer::Shadow && overlay.paint_over != nullptr && subject.measured)
      sheet.postpone(subject.node, [&sheet, subject, paint = overlay.paint_over] {
        paint(sheet, subject, *subject.measured);
      });
    if (overlay.layer != layer) continue;
    if (overlay.paint != nullptr && subject.measured) overlay.paint(sheet, subject, *subject.measured);
    if (overlay.paint_always != nullptr) overlay.paint_always(sheet, subject);
  }
}

void keep_labels_off(Sheet& sheet, const Node& node, const Measured& s, const Zones& zones) {
  if (s.corners.size() != 4) return;
  const bool is_solid =
      node.picture != nullptr || (node.text && !node.kind->has(Feature::Name)) ||
      (node.props->color && node.kind->sizing != Sizing::Vector && node.box().size() != Vec2{0});
  // In a plane, the corners are where the basis arrows end, and their labels belong. Handles that travel,
  // with an animation or round a group's children, would knock labels aside.
  const bool minds_handles =
      node.in_plane == nullptr && node.box().size() != Vec2{0} && sheet.frame.duration <= 0;
  const double handle = minds_handles ? zones.corner_handle * sheet.scale : 0;
  // A margin all round, unlike a square on each corner, leaves nothing for a label to catch on.
  if (is_solid)
    sheet.placer.forbid(std::array{s.corners[0], s.corners[1], s.corners[2], s.corners[3]}, handle / 2);
  if (!minds_handles) return;
  for (const Vec2 corner : s.corners) {
    if (!is_solid) sheet.placer.forbid(Rect::centred(corner, Vec2{handle}));
  }
  sheet.placer.forbid(s.handle);
}

void paint_over(Sheet& sheet, const Subject& subject, const Zones& zones) {
  constexpr const char* blending = "blending the matrix cells";
  const Node& node = subject.node;
  if (!subject.frame.outer3d(node)) return;
  if (const std::optional<Measured>& s = subject.measured) {
    keep_labels_off(sheet, node, *s, zones);
    if (!subject.bodies.empty()) sheet.placer.forbid(subject.around);
    if (sheet.is_over_picture(subject.around)) sheet.halo = faded(sheet.paper, 0.55);
    if (is_singular(s->matrix) && is_2d(node.world3d().value())) {
      sheet.painter.outline(s->corners, sheet.pen(sheet.colors.warning, 3));
      sheet.painter.fill(circle_points(s->origin, 3 * sheet.scale), sheet.colors.warning);
    }
  }
  for (const Layer layer : {Layer::Body, Layer::Guides, Layer::Arcs, Layer::Marks, Layer::Sentences})
    paint_layer(sheet, subject, layer);
  sheet.halo = transparent;
  if (const auto trouble = explain_trouble(node))
    sheet.sentence(worded(subject.options().warning_label, *trouble, *trouble), sheet.colors.warning,
                   subject.around.at({0.5, 0}), 16);
  if (node.props->blend == Blend::Matrix)
    sheet.label(worded(subject.options().warning_label, blending, blending), sheet.colors.warning,
                subject.around.at({0.5, 1}), {0, 1}, 14);
  paint_layer(sheet, subject, Layer::Panels);
}

/// Of an entity in a space, the overlays that are not lines in it.
void paint_beside_space(Sheet& sheet, const Frame& frame, std::size_t index, OverlayPass pass) {
  const Node& node = frame.nodes[index];
  Subject subject{frame, index, node};
  if (pass == OverlayPass::Foot) return paint_layer(sheet, subject, Layer::Foot);
  if (pass != OverlayPass::Over) return;
  std::vector<Vec2> corners;
  for (int i = 0; i < 8 && node.world3d(); ++i) {
    const Vec4 corner = in_space(frame.camera) * *node.world3d() * Vec4{body_of(node).corner(i), 1};
    if (corner.w > 1e-6) corners.push_back(Vec2(corner) / corner.w);
  }
  subject.around = box_round(convex_hull(corners), sheet);
  if (const auto trouble = explain_trouble(node))
    sheet.sentence(worded(subject.options().warning_label, *trouble, *trouble), sheet.colors.warning,
                   subject.around.at({0.5, 0}), 16);
  if (node.props->overlays.has(Overlay::Matrix) || node.props->overlays.has(Overlay::Matrix3d))
    queue_own_matrix(sheet, subject, 4);
}

}  // namespace

void paint_overlays(Sheet& sheet, const Frame& frame, std::size_t index, OverlayPass pass,
                    const Zones& zones) {
  const Node& node = frame.nodes[index];
  sheet.start_entity(index);
  if (node.is_in_space()) return paint_beside_space(sheet, frame, index, pass);
  if (const auto own = node.kind->paint_overlays) return own(sheet, frame, node, pass);
  const Subject subject = subject_of(sheet, frame, index, zones);
  const Painter::Warp bent(sheet.painter,
                           pass == OverlayPass::Foot ? Bend{} : bend_of(frame, &node, frame.camera));
  switch (pass) {
    case OverlayPass::Under: return paint_layer(sheet, subject, Layer::Ground);
    case OverlayPass::Before: return paint_layer(sheet, subject, Layer::Shadow);
    case OverlayPass::Over: return paint_over(sheet, subject, zones);
    case OverlayPass::Foot: return paint_layer(sheet, subject, Layer::Foot);
  }
}

void queue_panel(Sheet& sheet, const Subject& subject, Vec2 size, std::function<void(const Rect&)> paint) {
  const PanelPlace place = panel_place(sheet, subject.around);
  sheet.card(size, place.point, place.away, place.gap, std::move(paint));
}

void queue_own_matrix(Sheet& sheet, const Subject& subject, std::size_t side) {
  const Node& node = subject.node;
  const bool is_own = node.props->space->product == Product::Own;
  const std::string usual = is_own ? "M" : "world";
  const PanelPlace place = panel_place(sheet, subject.around);
  queue_matrix_card(sheet,
                    matrix3d_cells(worded(subject.options().matrix_label, usual, usual).value_or(""),
                                   is_own ? node.local3d() : node.reported_matrix3d(), side, sheet.colors,
                                   node.in_plane != nullptr),
                    place.point, place.away, place.gap);
}

std::vector<const Node*> bodies_of(const Subject& subject) {
  constexpr std::size_t most = 24;
  const SpaceProps& own = *subject.node.props->space;
  std::vector<const Node*> bodies;
  const std::size_t end = own.preserve3d || own.perspective ? subject.node.end : 0;
  for (std::size_t i = subject.index + 1; i < end && bodies.size() < most;) {
    const Node& node = subject.frame.nodes[i];
    const bool holds_others = node.props->space->preserve3d;
    if (!holds_others && node.visible && node.world3d() && node.box().size() != Vec2{0})
      bodies.push_back(&node);
    i = holds_others ? i + 1 : node.end;
  }
  if (bodies.empty()) bodies.push_back(&subject.node);
  return bodies;
}

std::optional<Region> plane_region(const Subject& subject) {
  const InPlane* in_plane = subject.node.in_plane.get();
  if (in_plane == nullptr || !subject.frame.plane_world(subject.node)) return std::nullopt;
  const Node& plane = subject.frame.nodes[in_plane->plane];
  return Region{subject.frame.camera * *subject.frame.plane_world(subject.node),
                plane.kind->axes(*plane.props).range};
}

void paint_edges(Sheet& sheet, const Measured& s, Color color) {
  sheet.painter.fill(s.corners, faded(color, 0.06));
  sheet.painter.outline(s.corners, sheet.pen(faded(color, 0.85), 1.8));
}

}  // namespace skewlab
