#include "figure/overlays/overlay.hpp"

#include "figure/entities.hpp"
#include "figure/explain.hpp"

namespace skewlab {
namespace {

#define SKEWLAB_ADDRESS(Name, id, ...) &id##_overlay,
constexpr std::array overlay_painters{SKEWLAB_OVERLAYS(SKEWLAB_ADDRESS)};
#undef SKEWLAB_ADDRESS

Subject subject_of(const Sheet& sheet, const Frame& frame, std::size_t index, const Zones& zones) {
  const Node& node = frame.nodes[index];
  Subject subject{frame, index, node};
  const std::optional<Affine> parent = frame.parent_world(node);
  if (!parent) return subject;
  const Rect extent = local_extent(frame, index);
  if (!node.world || !node.spoken()) {
    subject.around =
        bounds(frame.camera * *parent * *pose_matrix(untransformed(node.props->pose), node.size) * extent);
    return subject;
  }
  const Affine matrix = frame.camera * *node.world;
  const std::array<Vec2, 4> corners = matrix * extent;
  const double length = unit_length(node, extent);
  const Mat2 basis = matrix.linear * length;
  const Mat2 axes = (frame.camera * *frame.plane_world(node)).linear * length;
  const bool is_y_up = node.unit().y < 0;
  const Vec2 up = unit_or(is_y_up ? basis[1] : -basis[1], {0, -1}) * sheet.scale;
  const Vec2 top = is_y_up ? corners[2] + corners[3] : corners[0] + corners[1];
  const Rect handle =
      Rect::centred(top / 2.0 + zones.rotate_reach * up, Vec2{zones.rotate_handle * sheet.scale});
  subject.around = bounds(corners);
  subject.measured = {matrix, extent, corners, matrix * node.pivot(), length, glm::length(axes[0]),
                      basis,  axes,   handle};
  return subject;
}

void paint_layer(Sheet& sheet, const Subject& subject, Layer layer) {
  for (std::size_t i = 0; i < overlay_painters.size(); ++i) {
    const OverlayPainter& overlay = *overlay_painters[i];
    if (!subject.node.props->overlays.has(i)) continue;
    if (layer == Layer::Sentences && overlay.describe != nullptr && subject.measured)
      overlay.describe(sheet, subject, *subject.measured);
    if (overlay.layer != layer) continue;
    if (overlay.paint != nullptr && subject.measured) overlay.paint(sheet, subject, *subject.measured);
    if (overlay.paint_always != nullptr) overlay.paint_always(sheet, subject);
  }
}

void keep_labels_off(Sheet& sheet, const Node& node, const Measured& s, const Zones& zones) {
  if (node.picture != nullptr || node.text ||
      (node.props->color && node.props->kind != EntityKind::Arrow && node.box().size() != Vec2{0}))
    sheet.placer.forbid(s.corners);
  // In a plane, the corners are where the basis arrows end, and their labels belong.
  if (node.in_plane != nullptr) return;
  sheet.placer.discourage(bounds(s.matrix * s.extent.grown(-s.extent.size().x / 8)));
  for (std::size_t i = 0; i < s.corners.size(); ++i) {
    sheet.placer.discourage(s.corners[i], s.corners[(i + 1) % 4]);
    sheet.placer.forbid(Rect::centred(s.corners[i], Vec2{zones.corner_handle * sheet.scale}));
  }
  sheet.placer.forbid(s.handle);
}

void paint_over(Sheet& sheet, const Subject& subject, const Zones& zones) {
  constexpr const char* blending = "blending the matrix cells";
  const Node& node = subject.node;
  if (!subject.frame.parent_world(node)) return;
  sheet.start_entity();
  if (const std::optional<Measured>& s = subject.measured) {
    keep_labels_off(sheet, node, *s, zones);
    if (sheet.is_over_picture(subject.around)) sheet.halo = faded(sheet.paper, 0.55);
    if (is_singular(s->matrix)) {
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

}  // namespace

void paint_overlays(Sheet& sheet, const Frame& frame, std::size_t index, OverlayPass pass,
                    const Zones& zones) {
  const Node& node = frame.nodes[index];
  if (const auto own = painter_of(node).paint_overlays) return own(sheet, frame, node, pass);
  const Subject subject = subject_of(sheet, frame, index, zones);
  switch (pass) {
    case OverlayPass::Under: return paint_layer(sheet, subject, Layer::Ground);
    case OverlayPass::Before: return paint_layer(sheet, subject, Layer::Shadow);
    case OverlayPass::Over: return paint_over(sheet, subject, zones);
    case OverlayPass::Foot: return paint_layer(sheet, subject, Layer::Foot);
  }
}

std::optional<Region> plane_region(const Subject& subject) {
  const InPlane* in_plane = subject.node.in_plane;
  if (in_plane == nullptr) return std::nullopt;
  return Region{subject.frame.camera * *subject.frame.plane_world(subject.node),
                range_box(subject.frame.nodes[in_plane->plane].props->math->range)};
}

void paint_edges(Sheet& sheet, const Measured& s, Color color) {
  sheet.painter.fill(s.corners, faded(color, 0.06));
  sheet.painter.outline(s.corners, sheet.pen(faded(color, 0.85), 1.8));
}

}  // namespace skewlab
