#include "figure/overlays.hpp"

#include <cmath>

#include "base/number.hpp"
#include "figure/entities.hpp"
#include "figure/explain.hpp"
#include "figure/turning_card.hpp"
#include "figure/typeset.hpp"
#include "math/spectrum.hpp"

namespace skewlab {
namespace {

/// An entity that has a matrix, measured on the stage.
struct Subject {
  Subject(const Frame& frame, std::size_t index)
      : node(frame.nodes[index]),
        parent(frame.camera * *frame.parent_world(node)),
        matrix(frame.camera * *node.world),
        extent(local_extent(frame, index)),
        corners(matrix * extent),
        origin(matrix * node.pivot()),
        unit(unit_length(extent) * frame.camera.linear[0].x),
        basis(node.world->linear * unit) {}

  const Node& node;
  Affine parent;
  Affine matrix;
  Rect extent;
  std::array<Vec2, 4> corners;
  /// The anchor.
  Vec2 origin;
  /// The length of 1 before the transform.
  double unit;
  /// The images of (1, 0) and (0, 1) at that length.
  Mat2 basis;
};

Pose at_rest(const Pose& pose) {
  return {.position = pose.position, .anchor = pose.anchor, .placement = pose.placement, .order = pose.order};
}

/// Lines along `along`, one through origin + n · `step` for every n.
void paint_line_family(Sheet& sheet, Vec2 origin, Vec2 along, Vec2 step, const Pen& pen) {
  const Vec2 normal = perpendicular(unit_or(along, Vec2{0}));
  const double spacing = std::abs(glm::dot(step, normal));
  // Lines a few pixels apart would shimmer, so they fade out well before that.
  const double strength = glm::smoothstep(5.0, 18.0, spacing / std::max(sheet.pixel, sheet.scale));
  if (strength <= 0) return;
  const Rect& visible = sheet.painter.visible();
  const double reach = glm::dot(glm::abs(normal), visible.size()) / 2;
  const double middle = std::remainder(glm::dot(origin - visible.centre(), normal), spacing);
  const int count = static_cast<int>(std::min(reach / spacing, 4000.0)) + 1;
  for (int n = -count; n <= count; ++n) {
    sheet.painter.endless_line(visible.centre() + normal * (middle + n * spacing), along,
                               {faded(pen.color, strength), pen.width});
  }
}

void paint_grid(Sheet& sheet, const Subject& s) {
  const Mat2 fixed{s.unit / 3};
  const Mat2 moved = s.basis / 3.0;
  for (const int axis : {0, 1}) {
    paint_line_family(sheet, s.origin, fixed[axis], fixed[1 - axis],
                      sheet.pen(faded(sheet.colors.muted, 0.13 * sheet.weight), 1));
  }
  for (const int axis : {0, 1}) {
    paint_line_family(sheet, s.origin, moved[axis], moved[1 - axis],
                      sheet.pen(faded(sheet.colors.grid, 0.34 * sheet.weight), 1.3));
    sheet.painter.endless_line(s.origin, moved[axis], sheet.pen(faded(sheet.colors.grid, 0.5), 1.8));
  }
}

/// Returns the colour that it used.
Color paint_outline(Sheet& sheet, const Subject& s, bool mark_mirror) {
  const bool mirrored = mark_mirror && determinant(s.matrix) < 0 && !is_singular(s.matrix);
  const Color color = mirrored ? sheet.colors.warning : sheet.colors.text;
  sheet.painter.fill(s.corners, faded(color, 0.06));
  sheet.painter.outline(s.corners, sheet.pen(faded(color, 0.85), 1.8));
  if (mirrored) {
    // Hatching marks the back of the plane without relying on colour.
    constexpr int lines = 9;
    for (int i = 1 - lines; i < lines; ++i) {
      const double shift = static_cast<double>(i) / lines;
      const Vec2 from = glm::max(Vec2{shift, -shift}, 0.0);
      sheet.painter.line(s.matrix * s.extent.at(from), s.matrix * s.extent.at(1.0 - Vec2{from.y, from.x}),
                         sheet.pen(faded(color, 0.3), 1.2));
    }
  }
  return color;
}

void paint_ellipse(Sheet& sheet, const Subject& s) {
  const Color color = sheet.colors.text;
  sheet.painter.outline(circle_points(s.origin, s.unit), sheet.pen(faded(sheet.colors.muted, 0.7), 1.5, 6));
  sheet.painter.outline(ellipse_points({s.basis, s.origin}), sheet.pen(color, 2.4));
  const EllipseAxes axes = ellipse_axes(s.basis);
  int number = 0;
  for (Vec2 axis : {axes.major, axes.minor}) {
    // The basis arrows are labelled on their own side, so these take the other.
    if (glm::dot(axis, s.basis[0] + s.basis[1]) > 0) axis = -axis;
    sheet.painter.line(s.origin - axis, s.origin + axis, sheet.pen(faded(color, 0.7), 1.5));
    sheet.painter.fill(circle_points(s.origin + axis, 4.5 * sheet.scale), color);
    sheet.label((++number == 1 ? "σ₁ " : "σ₂ ") + format_display(glm::length(axis) / s.unit, 2), color,
                s.origin + axis, axis);
  }
}

void paint_eigen(Sheet& sheet, const Subject& s) {
  const Color color = sheet.colors.eigen;
  const Eigenlines eigen = eigenlines(s.node.world->linear);
  if (eigen.lines.empty()) {
    sheet.label(
        eigen.every_direction ? "every line keeps its direction" : "no eigenvectors: every line turns", color,
        bounds(s.corners).at({0.5, 0}), {0, -1}, 16);
  }
  for (const Eigenline& line : eigen.lines) {
    sheet.painter.endless_line(s.origin, line.direction, sheet.pen(faded(color, 0.85), 2, 11));
    const Vec2 tip = s.origin + line.direction * line.value * s.unit;
    sheet.painter.arrow(s.origin, tip, sheet.pen(color, 3));
    const Vec2 beyond = s.origin - line.direction * s.unit * 1.6;
    sheet.label("λ " + format_display(line.value, 2), color, beyond, perpendicular(line.direction), 4);
  }
}

/// An arc from direction `start` through `sweep` degrees, both as seen where `factor` acts: through the
/// parent and the factors on its left. So it ends on the real axis, whatever those do to the angle.
void paint_arc(Sheet& sheet, const Subject& s, Factor factor, double start, double sweep, double radius,
               const std::string& text) {
  const Pose& pose = s.node.props->pose;
  Mat2 outer = s.parent.linear;
  std::size_t place = 0;
  for (; pose.order[place] != factor; ++place)
    outer *= factor_matrix(pose.order[place], pose, s.node.size)->linear;
  if (std::abs(sweep) < 0.05 || is_singular({outer}) || s.node.props->progress < 1) return;

  const Color color = sheet.colors.of(factor);
  if (std::abs(sweep) > 1080) sweep = std::fmod(sweep, 360) + std::copysign(720, sweep);
  const int steps = static_cast<int>(std::abs(sweep) / 2) + 8;
  const double spiral = std::abs(sweep) > 340 ? std::abs(sweep) / 360 * 12 * sheet.scale : 0;
  std::vector<Vec2> arc;
  for (int i = 0; i <= steps; ++i) {
    const double t = static_cast<double>(i) / steps;
    arc.push_back(s.origin +
                  unit_or(outer * direction({start + t * sweep}), Vec2{0}) * (radius + t * spiral));
  }
  if (spiral == 0) {
    std::vector<Vec2> wedge{s.origin};
    wedge.insert(wedge.end(), arc.begin(), arc.end());
    sheet.painter.fill(wedge, faded(color, 0.2));
  }
  for (const Vec2 end : {arc.front(), arc.back()}) {
    sheet.painter.line(s.origin, glm::mix(s.origin, end, 1.12),
                       sheet.pen(color, 1.5, end == arc.front() ? 5 : 0));
  }
  const Vec2 middle = arc[arc.size() / 2];
  sheet.placer.discourage(arc.front(), arc.back());
  sheet.painter.arrow(std::move(arc), sheet.pen(color, 2.6));
  sheet.label(text, color, middle, middle - s.origin);
}

void paint_angles(Sheet& sheet, const Subject& s) {
  const Pose& pose = s.node.props->pose;
  const auto named = [](const std::string& name, double angle) {
    return name + " " + format_brief(angle, 1) + "°";
  };
  // Each is measured from the negative side of its axis, away from the basis arrows.
  paint_arc(sheet, s, Factor::Rotate, 180, pose.angle, s.unit * 1.05, named("angle", pose.angle));
  paint_arc(sheet, s, Factor::Skew, 270, -std::remainder(pose.skew.x, 180), s.unit * 0.9,
            named("skewX", pose.skew.x));
  paint_arc(sheet, s, Factor::Skew, 180, std::remainder(pose.skew.y, 180), s.unit * 0.85,
            named("skewY", pose.skew.y));
}

void paint_basis(Sheet& sheet, const Subject& s) {
  for (const int axis : {0, 1}) {
    const Color color = axis == 0 ? sheet.colors.x_axis : sheet.colors.y_axis;
    const Vec2 tip = s.origin + s.basis[axis];
    const Vec2 column = s.node.world->linear[axis];
    sheet.painter.line(
        s.origin, tip - unit_or(column, Vec2{0}) * std::min(20 * sheet.scale, glm::length(s.basis[axis])),
        sheet.pen(faded(sheet.paper, 0.45), 7));
    sheet.painter.arrow(s.origin, tip, sheet.pen(color, 4));
    sheet.placer.discourage(s.origin, tip);
    sheet.label(
        (axis == 0 ? "x (" : "y (") + format_display(column.x, 2) + ", " + format_display(column.y, 2) + ")",
        color, tip, column);
  }
}

void paint_anchor(Sheet& sheet, const Subject& s) {
  sheet.painter.fill(circle_points(s.origin, 10 * sheet.scale), sheet.paper);
  sheet.painter.outline(circle_points(s.origin, 8 * sheet.scale), sheet.pen(sheet.colors.text, 2));
  sheet.painter.fill(circle_points(s.origin, 3.2 * sheet.scale), sheet.colors.text);
  sheet.placer.forbid(Rect::centred(s.origin, Vec2{20 * sheet.scale}));
}

}  // namespace

std::optional<std::array<Vec2, 4>> paint_ghost(Painter& painter, const Frame& frame, std::size_t index,
                                               const Pose& pose, const Affine& view, const Pen& pen) {
  const Node& node = frame.nodes[index];
  const std::optional<Affine> parent = frame.parent_world(node);
  const std::optional<Affine> local = pose_matrix(pose, node.size);
  if (!parent || !local) return std::nullopt;
  const Affine matrix = view * *parent * *local;
  paint_subtree(painter, frame, index, matrix, 0.16);
  const std::array<Vec2, 4> outline = matrix * local_extent(frame, index);
  painter.outline(outline, pen);
  return outline;
}

void paint_overlays_under(Sheet& sheet, const Frame& frame, std::size_t index) {
  const Node& node = frame.nodes[index];
  if (node.props->kind == EntityKind::Card) return paint_card_ghost(sheet, frame, node);
  if (node.world && node.props->overlays.has(Overlay::Grid)) paint_grid(sheet, Subject(frame, index));
  if (node.props->overlays.has(Overlay::Ghost)) {
    paint_ghost(sheet.painter, frame, index, at_rest(node.props->pose), frame.camera,
                sheet.pen(sheet.colors.muted, 1.6, 7));
  }
}

void paint_overlays_over(Sheet& sheet, const Frame& frame, std::size_t index) {
  const Node& node = frame.nodes[index];
  if (node.props->kind == EntityKind::Card) return paint_card_overlays(sheet, frame, node);
  const Flags overlays = node.props->overlays;
  const std::optional<Affine> parent = frame.parent_world(node);
  if (!parent) return;
  const Affine resting = frame.camera * *parent * *pose_matrix(at_rest(node.props->pose), node.size);
  const Rect around =
      bounds((node.world ? frame.camera * *node.world : resting) * local_extent(frame, index));
  if (node.world) {
    const Subject subject(frame, index);
    sheet.placer.discourage(bounds(subject.matrix * subject.extent.grown(-subject.extent.size().x / 8)));
    for (std::size_t i = 0; i < subject.corners.size(); ++i) {
      sheet.placer.discourage(subject.corners[i], subject.corners[(i + 1) % 4]);
      sheet.placer.forbid(Rect::centred(subject.corners[i], Vec2{18 * sheet.scale}));
    }
    // The window puts the rotation handle here.
    const Vec2 up = unit_or(-subject.basis[1], {0, -1}) * sheet.scale;
    const Rect handle =
        Rect::centred((subject.corners[0] + subject.corners[1]) / 2.0 + 44.0 * up, Vec2{24 * sheet.scale});
    sheet.placer.forbid(handle);
    if (is_singular(subject.matrix)) {
      sheet.painter.outline(subject.corners, sheet.pen(sheet.colors.warning, 3));
      sheet.painter.fill(circle_points(subject.origin, 3 * sheet.scale), sheet.colors.warning);
    }
    const bool area = overlays.has(Overlay::Area);
    const Color edge = area || overlays.has(Overlay::Outline) ? paint_outline(sheet, subject, area) : Color{};
    if (overlays.has(Overlay::Ellipse)) paint_ellipse(sheet, subject);
    if (overlays.has(Overlay::Eigen)) paint_eigen(sheet, subject);
    if (overlays.has(Overlay::Angles)) paint_angles(sheet, subject);
    if (overlays.has(Overlay::Basis)) paint_basis(sheet, subject);
    if (overlays.has(Overlay::Anchor)) paint_anchor(sheet, subject);
    if (area)
      sheet.label(explain_area(*node.world), edge,
                  {around.centre().x, std::min(around.min.y - 8 * sheet.scale, handle.min.y)}, {0, -1}, 2);
  }
  if (const auto trouble = explain_trouble(node))
    sheet.label(*trouble, sheet.colors.warning, around.at({0.5, 0}), {0, -1}, 16);
  if (node.props->blend == Blend::Matrix)
    sheet.label("blending the matrix cells", sheet.colors.warning, around.at({0.5, 1}), {0, 1}, 14);
  if (overlays.has(Overlay::Matrix)) {
    // Beside an entity in the middle of the stage, and under one that has neighbours.
    const bool beside = std::abs(around.centre().x - sheet.stage.centre().x) < sheet.stage.size().x / 8;
    queue_matrix_card(sheet, matrix_cells("M", node.local, sheet.colors),
                      around.at(beside ? Vec2{1, 0.3} : Vec2{0.5, 1}), beside ? Vec2{1, 0} : Vec2{0, 1}, 24);
  }
}

}  // namespace skewlab
