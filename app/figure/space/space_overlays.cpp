#include "figure/space/space_overlays.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "base/number.hpp"
#include "eval/terms.hpp"
#include "figure/explain.hpp"
#include "figure/matrix_cells.hpp"
#include "figure/overlays/trace.hpp"
#include "figure/space/space_pass.hpp"
#include "figure/wording.hpp"

namespace skewlab {
namespace {

class SpaceOverlays {
 public:
  SpaceOverlays(Solids& solids, Sheet& sheet, const Node& node)
      : solids_(solids),
        sheet_(sheet),
        frame_(sheet.frame),
        node_(node),
        options_(node.overlay_options()),
        pivot_(node.pivot(), 0) {
    const Node& parent = frame_.nodes[*node.parent];
    outer_ = node.in_plane->plane == *node.parent ? Mat4{1} : parent.reported_matrix3d();
  }

  void add() {
    const Flags overlays = node_.props->overlays;
    sheet_.start_entity(&node_ - frame_.nodes.data());
    note_flat_overlays();
    if (overlays.has(Overlay::Trace)) add_trace();
    if (overlays.has(Overlay::Ghost))
      add_ghost(
          own_matrix(untransformed(node_.props->pose), node_.size, {}, 1, {}, {true, node_.props->space->z}),
          sheet_.colors.muted);
    if (overlays.has(Overlay::Steps)) add_steps();
    if (!node_.space->reported) return;
    solids_.place(*node_.space->reported);
    if (overlays.has(Overlay::Grid)) add_grid();
    if (overlays.has(Overlay::Outline) || (overlays.has(Overlay::Area) && !node_.space->mesh)) {
      for (const Line3& edge : body_of(node_).edges())
        solids_.line(edge, pen(faded(sheet_.colors.text, 0.85), 1.8, SolidPen::Hidden::Dashed));
    }
    if (overlays.has(Overlay::Anchor)) add_anchor();
    if (overlays.has(Overlay::Basis)) add_basis();
    if (overlays.has(Overlay::Area)) describe_volume();
  }

 private:
  [[nodiscard]] SolidPen pen(Color color, double width, SolidPen::Hidden hidden = SolidPen::Hidden::Faint,
                             int heads = 0) const {
    return {faded(color, node_.opacity), sheet_.pen(color, width).width, hidden, Vec2{0}, heads};
  }

  void note_flat_overlays() {
    for (const Overlay flat :
         {Overlay::Angles, Overlay::Ellipse, Overlay::Eigen, Overlay::Vanishing, Overlay::Side}) {
      if (node_.props->overlays.has(flat))
        sheet_.notes.add({node_.entity->subject() + ": the overlay " +
                          in_quotes(overlay_traits.at(static_cast<std::size_t>(flat)).name) +
                          " does nothing in a space."});
    }
  }

  void add_trace() {
    solids_.place(Mat4{1});
    for (const Line3& line : trace_lines(sheet_, node_))
      solids_.line(line, pen(trace_color(sheet_, node_), 2.5));
  }

  /// With its descendants, under `matrix`, which leads to the space.
  void add_tree(const Node& node, const Mat4& matrix) {
    solids_.place(matrix);
    if (node.kind->in_ghosts)
      add_entity(solids_, sheet_.painter, {frame_, node, {}, 0.2 * node.opacity}, nullptr);
    for (std::size_t i = &node - frame_.nodes.data() + 1; node.kind->axes == nullptr && i < node.end;
         i = frame_.nodes[i].end) {
      const Node& child = frame_.nodes[i];
      if (child.visible && child.local3d()) add_tree(child, matrix * *child.local3d());
    }
  }

  void add_ghost(const std::optional<Mat4>& local, Color color) {
    if (!local || !outer_) return;
    solids_.ghost = faded(color, node_.opacity);
    add_tree(node_, *outer_ * *local);
    solids_.place(*outer_ * *local);
    const bool is_bare =
        node_.is_group() && node_.end == static_cast<std::size_t>(&node_ - frame_.nodes.data()) + 1;
    if (is_bare || node_.look.is_filled) {
      for (const Line3& edge : body_of(node_).edges()) solids_.line(edge, pen(color, 1));
    }
    solids_.ghost.reset();
  }

  void add_steps() {
    constexpr std::size_t most = 12;
    const SpaceProps& own = *node_.props->space;
    std::vector<FactorTerm> terms = own_terms(node_);
    std::erase_if(terms, [](const FactorTerm& term) { return !term.is_played; });
    if (own.step_order == StepOrder::Acting) std::ranges::reverse(terms);
    const auto local_at = [&](double steps) {
      return own_matrix(node_.props->pose, node_.size, node_.steps(),
                        steps / static_cast<double>(terms.size()), own.step_order, depth_of(node_));
    };
    int number = 0;
    for (std::size_t i = 0; outer_ && i < std::min(terms.size(), most); ++i) {
      if (terms[i].applied <= 0 || terms[i].matrix == Mat4{1}) continue;
      const auto start = static_cast<double>(i);
      add_ghost(local_at(start), i == 0 ? sheet_.colors.muted : color_of(node_, terms[i - 1], sheet_.colors));
      const Line3 trail =
          longest_trail([&](double share) { return local_at(start + share * terms[i].applied); });
      if (trail.empty()) continue;
      const Color color = color_of(node_, terms[i], sheet_.colors);
      solids_.place(*outer_);
      solids_.line(trail, pen(color, 3, SolidPen::Hidden::Faint, 1));
      const std::string name =
          terms[i].factor ? std::string(verb(*terms[i].factor)) : replace_all(terms[i].name, "-", "−");
      const std::optional<Vec3> middle = solids_.seen(trail[trail.size() / 2]);
      const std::optional<Vec3> origin = solids_.seen(Vec3{0});
      if (middle)
        sheet_.label(std::to_string(++number) + "  " + name, color, *middle,
                     *middle - origin.value_or(Vec3{0}));
    }
  }

  /// That of the anchor if it moves, and otherwise of the corner that moves most.
  [[nodiscard]] Line3 longest_trail(const std::function<std::optional<Mat4>(double)>& local_at) const {
    constexpr int pieces = 36;
    std::array<Line3, 9> trails;
    for (int i = 0; i <= pieces; ++i) {
      const std::optional<Mat4> local = local_at(1.0 * i / pieces);
      for (int k = 0; local && k < 9; ++k)
        trails.at(k).push_back(mapped(*local, k == 0 ? pivot_ : body_of(node_).corner(8 - k)));
    }
    const auto length = [](const Line3& trail) {
      return trail.empty() ? 0 : glm::distance(trail.front(), trail[trail.size() / 2]);
    };
    const Line3* longest = trails.data();
    for (const Line3& trail : trails) {
      if (length(trails[0]) * node_.unit().x < 15 && length(trail) > 1.05 * length(*longest))
        longest = &trail;
    }
    return *longest;
  }

  /// The floor, as its matrix takes it.
  void add_grid() {
    const SpaceAxes axes = axes_round(frame_, node_);
    const double reach = 2 * glm::distance(axes.range.min, axes.range.max);
    const Rect range = options_.grid_range.empty() ? Rect{}.grown(reach) : range_box(options_.grid_range);
    const Vec2 spacing = glm::max(pair_of(options_.grid_spacing).value_or(Vec2{1}), range.size() / 400.0);
    const auto on_floor = [&](Vec2 point) {
      return pivot_ + (axes.up == 2 ? Vec3{point, 0} : Vec3{point.x, 0, point.y});
    };
    std::vector<Line3> lines;
    for (const int axis : {0, 1}) {
      const double first = std::ceil(range.min[axis] / spacing[axis] - 1e-9);
      for (int i = 0; spacing[axis] > 0 && (first + i) * spacing[axis] <= range.max[axis] + 1e-9; ++i) {
        Rect ends = range;
        ends.min[axis] = ends.max[axis] = (first + i) * spacing[axis];
        lines.push_back({on_floor(ends.min), on_floor(ends.max)});
      }
    }
    const Color color = options_.grid_color ? options_.grid_color->in(frame_.scheme) : sheet_.colors.grid;
    for (const Line3& line : options_.grid_range.empty() ? within_range(frame_, node_, lines) : lines)
      solids_.line(line, pen(faded(color, 0.6), 1.3, SolidPen::Hidden::Beneath));
  }

  void add_anchor() {
    solids_.upright(
        pivot_, {}, 6,
        [ring = sheet_.pen(sheet_.colors.anchor, 2), size = sheet_.scale](Painter& painter, Vec2 at, Cover) {
          painter.outline(circle_points(at, 8 * size), ring);
          painter.fill(circle_points(at, 3 * size), ring.color);
        });
  }

  void add_basis() {
    const std::optional<Vec3> origin = solids_.seen(pivot_);
    for (const int axis : {0, 1, 2}) {
      const Color color = axis_color(frame_, node_, axis);
      const Vec3 tip = pivot_ + Mat3{options_.basis_length.value_or(1)}[axis];
      solids_.line(std::array{pivot_, tip}, pen(color, 4, SolidPen::Hidden::Faint, 1));
      const Vec3 column = solids_.model()[axis];
      const std::string value = "(" + format_display(column.x, 2) + ", " + format_display(column.y, 2) +
                                ", " + format_display(column.z, 2) + ")";
      const std::string& wording = axis == 0   ? options_.x_label
                                   : axis == 1 ? options_.y_label
                                               : options_.z_label;
      if (const std::optional<Vec3> seen = solids_.seen(tip); seen && origin)
        sheet_.label(worded(wording, value, std::string(1, "xyz"[axis]).append(" ").append(value)), color,
                     *seen, unit_or(Vec2(*seen - *origin), {0, -1}));
    }
  }

  void describe_volume() {
    std::optional<Rect> around;
    for (int i = 0; i < 8; ++i) {
      if (const std::optional<Vec3> corner = solids_.seen(body_of(node_).corner(i)))
        around = joined(around, {Vec2(*corner), Vec2(*corner)});
    }
    const double det = glm::determinant(solids_.model());
    if (around)
      sheet_.sentence(worded(options_.area_label, format_display(det, 2),
                             explain_size(is_flattened(solids_.model()) ? 0 : det, "volume")),
                      det < 0 ? sheet_.colors.warning : sheet_.colors.text, around->at({0.5, 0}), 12);
  }

  Solids& solids_;
  Sheet& sheet_;
  const Frame& frame_;
  const Node& node_;
  const OverlayProps& options_;
  Vec3 pivot_;
  /// From its parent's units to the space.
  std::optional<Mat4> outer_;
};

}  // namespace

void add_space_overlays(Solids& solids, Sheet& sheet, const Node& node) {
  SpaceOverlays(solids, sheet, node).add();
}

Box3 body_of(const Node& node) {
  if (node.space != nullptr && node.space->mesh) return node.space->mesh->box;
  const Rect box = node.box();
  return box.size() == Vec2{0} ? Box3{Vec3{0}, Vec3{1}} : Box3{{box.min, 0}, {box.max, 0}};
}

Color axis_color(const Frame& frame, const Node& node, int axis) {
  const OverlayProps& options = *node.props->overlay_options;
  const std::optional<Paint>& own = axis == 0   ? options.x_color
                                    : axis == 1 ? options.y_color
                                                : options.z_color;
  const Palette& colors = frame.scheme.colors;
  return own ? own->in(frame.scheme) : std::array{colors.x_axis, colors.y_axis, colors.move}.at(axis);
}

}  // namespace skewlab
