#include "editor/canvas_marks.hpp"

#include "editor/arrange.hpp"
#include "eval/terms.hpp"
#include "figure/entities.hpp"
#include "figure/explain.hpp"
#include "figure/kind_hooks.hpp"

namespace skewlab {
namespace {

/// A crowd may collapse by the million.
std::span<const std::size_t> first_collapsed(const Frame& frame) {
  return std::span(frame.collapsed).first(std::min<std::size_t>(frame.collapsed.size(), 10'000));
}

/// Of a node that has collapsed.
bool is_unexplained(const Node& node) {
  return node.visible && node.props->overlays == Flags{} && explain_trouble(node);
}

Pose without(Factor factor, Pose pose) {
  const Pose rest;
  switch (factor) {
    case Factor::Move: pose.position = rest.position; break;
    case Factor::Rotate: pose.angle = rest.angle; break;
    case Factor::Scale: pose.scale = rest.scale; break;
    case Factor::Skew: pose.skew = rest.skew; break;
    case Factor::Anchor:
    case Factor::AnchorBack: pose.anchor = Vec2{0}; break;
  }
  return pose;
}

class Marks {
 public:
  Marks(const Frame& frame, const Canvas& canvas)
      : frame_(frame),
        canvas_(canvas),
        colors_(frame.scheme.colors),
        view_(canvas.view() * frame.camera),
        unit_(canvas.ui_scale()),
        painter_(canvas.area()) {}

  [[nodiscard]] DisplayList finish() { return painter_.finish(); }

  void outline(std::size_t index, Color color, double width) {
    painter_.outline(screen_outline(frame_, index, view_), {color, width * unit_});
  }

  void flattened() {
    std::size_t shown = 0;
    for (const std::size_t i : first_collapsed(frame_)) {
      if (shown == 100 || !is_unexplained(frame_.nodes[i])) continue;
      outline(i, colors_.warning, 2);
      ++shown;
    }
  }

  /// The entity without the factor, and an arrow from each of its corners to where the factor takes it.
  void effect(std::size_t index, Factor factor) {
    const Node& node = frame_.nodes[index];
    const auto before =
        projection_with(frame_, node, own_matrix(without(factor, node.props->pose), node.size, node.steps()));
    if (!node.projection() || !before || node.is_in_space() || node.kind->space_axes != nullptr) return;
    const Color color = colors_.of(factor);
    const Rect extent = local_extent(frame_, index);
    const std::vector<Vec2> from = seen_outline(view_ * *before, extent);
    const std::vector<Vec2> to = seen_outline(view_ * *node.projection(), extent);
    painter_.fill(from, faded(color, 0.1));
    painter_.outline(from, {color, 1.5 * unit_, 6 * unit_});
    for (std::size_t i = 0; i < 4 && from.size() == 4 && to.size() == 4; ++i)
      painter_.arrow(from[i], to[i] - unit_or(to[i] - from[i], Vec2{0}) * 8.0 * unit_, {color, 2 * unit_});
  }

  void ghost_of_order(std::size_t index, const Order& order) {
    const Node& node = frame_.nodes[index];
    if (node.is_in_space()) return;
    Pose pose = node.props->pose;
    pose.order = order;
    const std::vector<Vec2> outline =
        paint_ghost(painter_, frame_, index, own_matrix(pose, node.size, node.steps()), view_,
                    {colors_.text, 1.5 * unit_, 6 * unit_});
    if (!outline.empty())
      tag("before: " + format_order(order), bounds(outline).at({0.5, 1}) + Vec2{0, 18 * unit_}, {0.5, 0.5},
          colors_.text);
  }

  void handles(std::span<const Handle> all, std::optional<Factor> lit) {
    const std::optional<Handle> hot = canvas_.hot_handle();
    const auto top = std::ranges::find(all, HandleKind::Skew, &Handle::kind);
    for (std::size_t i = all.size(); i-- > 0;) {
      const Handle* handle = &all[i];
      if (handle->kind == HandleKind::Rotate && !handle->is_arrowhead() && top != all.end())
        painter_.line(top->at, handle->at, {colors_.rotate, 1.2 * unit_});
      paint_handle(*handle, (hot && hot->is(*handle)) || (lit && factor_of(handle->kind) == lit));
    }
  }

  /// An entity with no size has no anchor to drag, but it still turns about a point.
  void pivot(const Node& node) {
    if (!node.world || node.is_in_space() || node.kind->space_axes != nullptr ||
        node.size.x * node.size.y > 0 || node.kind->is_marker)
      return;
    const Vec2 at = view_ * *node.world * node.pivot();
    for (const Vec2 arm : {Vec2{8, 0}, Vec2{0, 8}})
      painter_.line(at - arm * unit_, at + arm * unit_, {colors_.text, 1.5 * unit_});
  }

  void aids() {
    if (const std::optional<Rect> area = canvas_.marquee()) {
      painter_.fill(area->corners(), faded(colors_.move, 0.12));
      painter_.outline(area->corners(), {colors_.move, unit_});
    }
    if (const Guides* guides = canvas_.guides()) {
      for (const auto& [from, to] : guides->lines()) painter_.line(from, to, {colors_.skew, unit_});
    }
  }

  void several(std::span<const std::size_t> roots) {
    constexpr std::size_t most = 300;
    for (const std::size_t root : roots.first(std::min(roots.size(), most))) outline(root, colors_.move, 1.6);
    if (const std::optional<Rect> all = roots.size() > most ? box_round(frame_, roots, view_) : std::nullopt)
      painter_.outline(all->corners(), {colors_.move, 1.6 * unit_, 8 * unit_});
  }

  void read_out() {
    const Drag* drag = canvas_.active_drag();
    if (drag == nullptr || !canvas_.pointer()) return;
    const std::optional<Factor> factor = factor_of(drag->handle().kind);
    tag(drag->read_out(), *canvas_.pointer() + Vec2{20, -30} * unit_, {0, 0.5},
        factor ? colors_.of(*factor) : colors_.text);
  }

 private:
  /// The axis's letter, between arrows that point the way to drag it.
  void paint_turn_handle(const Handle& handle, bool lit) {
    const Color color = handle.side.x == 1 ? colors_.x_axis : colors_.y_axis;
    const std::vector<Vec2> disc = circle_points(handle.at, 10 * unit_);
    painter_.fill(disc, lit ? color : colors_.background);
    painter_.outline(disc, {color, 1.8 * unit_});
    painter_.text(handle.side.x == 1 ? "X" : "Y", {12 * unit_, true}, handle.at, Vec2{0.5},
                  lit ? colors_.background : color);
    for (const Vec2 way : {perpendicular(handle.side), -perpendicular(handle.side)})
      painter_.fill(
          std::array{handle.at + way * 20.0 * unit_, handle.at + (way * 14.0 + handle.side * 5.0) * unit_,
                     handle.at + (way * 14.0 - handle.side * 5.0) * unit_},
          color);
  }

  void paint_space_handle(const Handle& handle, bool lit) {
    const Color color =
        std::array{colors_.x_axis, colors_.y_axis, colors_.move}.at(static_cast<std::size_t>(handle.side.x));
    const Pen pen{color, (lit ? 3 : 1.8) * unit_, 0, faded(colors_.background, 0.5)};
    if (handle.kind == HandleKind::Axis)
      return painter_.arrow(glm::mix(handle.path.front(), handle.at, 0.3),
                            handle.at + unit_or(handle.at - handle.path.front(), Vec2{0}) * 6.0 * unit_, pen);
    const bool is_ring = handle.kind == HandleKind::Ring;
    const std::vector<Vec2> disc = circle_points(handle.at, (is_ring ? 5.5 : 8.5) * (lit ? 1.3 : 1) * unit_);
    if (is_ring) painter_.polyline(handle.path, pen);
    if (is_ring || lit) painter_.fill(disc, !is_ring ? faded(color, 0.3) : lit ? color : colors_.background);
    painter_.outline(disc, {color, (is_ring ? 1.8 : 1.2) * unit_});
  }

  void paint_handle(const Handle& handle, bool lit) {
    const double size = (lit ? 7.5 : 5.5) * unit_;
    if (handle.is_in_space()) return paint_space_handle(handle, lit);
    const Vec2 at = handle.at;
    std::vector<Vec2> shape = circle_points(at, size * 1.2);
    if (handle.kind == HandleKind::Scale)
      shape = rounded_points(Rect::centred(at, Vec2{2 * size}), 1.5 * unit_);
    if (handle.kind == HandleKind::Skew) {
      const double reach = size * 1.35;
      shape = {at - Vec2{0, reach}, at + Vec2{reach, 0}, at + Vec2{0, reach}, at - Vec2{reach, 0}};
    }
    if (handle.is_arrowhead()) {
      // The arrowhead is the handle; a ring only shows that it can be taken.
      const Color color = handle.side.x == 1 ? colors_.x_axis : colors_.y_axis;
      if (lit) painter_.fill(circle_points(at, size * 1.5), faded(color, 0.3));
      painter_.outline(circle_points(at, size * 1.5), {faded(color, lit ? 1 : 0.5), 1.2 * unit_});
      return;
    }
    if (handle.kind == HandleKind::Turn) return paint_turn_handle(handle, lit);
    if (handle.kind == HandleKind::Vertex) {
      painter_.fill(circle_points(at, size), colors_.move);
      painter_.outline(circle_points(at, size), {colors_.background, 1.5 * unit_});
      return;
    }
    const bool is_anchor = handle.kind == HandleKind::Anchor;
    const Color color = is_anchor ? colors_.text : colors_.of(*factor_of(handle.kind));
    painter_.fill(shape, lit && !is_anchor ? color : colors_.background);
    painter_.outline(shape, {color, 1.8 * unit_});
    if (is_anchor) painter_.fill(circle_points(at, size / 2), color);
  }

  void tag(const std::string& text, Vec2 at, Vec2 fraction, Color color) {
    const TextStyle style{14 * unit_, true};
    const Vec2 size = layout_text(text, style).size + Vec2{18, 10} * unit_;
    const Rect& area = canvas_.area();
    const Rect box = Rect::sized(glm::max(glm::min(at - fraction * size, area.max - size), area.min), size);
    const std::vector<Vec2> edge = rounded_points(box, 6 * unit_);
    painter_.fill(edge, colors_.panel);
    painter_.outline(edge, {faded(color, 0.5), unit_});
    painter_.text(text, style, box.centre(), Vec2{0.5}, color);
  }

  const Frame& frame_;
  const Canvas& canvas_;
  const Palette& colors_;
  Affine view_;
  double unit_;
  Painter painter_;
};

}  // namespace

DisplayList paint_marks(const Editor& editor, const Canvas& canvas, const Emphasis& emphasis) {
  const Frame& frame = editor.frame();
  const Color ink = frame.scheme.colors.text;
  Marks marks(frame, canvas);
  marks.flattened();
  if (!canvas.hot_handle() && !canvas.hovered_entity().empty()) {
    if (const Node* hovered = frame.find(canvas.hovered_entity());
        hovered != nullptr && hovered->kind->space_axes == nullptr)
      marks.outline(hovered - frame.nodes.data(), faded(ink, 0.4), 1.2);
  }
  marks.aids();
  if (editor.has_several()) {
    marks.several(editor.selected_roots());
  } else if (const std::optional<std::size_t> selected = editor.selected();
             selected && frame.nodes[*selected].kind->paint_stage == nullptr &&
             frame.nodes[*selected].kind->has_place()) {
    if (emphasis.factor) marks.effect(*selected, *emphasis.factor);
    if (emphasis.previous_order) marks.ghost_of_order(*selected, *emphasis.previous_order);
    const bool body_is_hot = canvas.hot_handle() && canvas.hot_handle()->kind == HandleKind::Move;
    const double resting = frame.nodes[*selected].kind->shows_rectangle ? 0.75 : 0;
    if (!frame.nodes[*selected].is_solid() && frame.nodes[*selected].kind->space_axes == nullptr)
      marks.outline(*selected, faded(ink, body_is_hot ? 1 : resting), body_is_hot ? 1.8 : 1.2);
    marks.handles(canvas.handles(editor), emphasis.factor);
    marks.pivot(frame.nodes[*selected]);
    marks.read_out();
  }
  return marks.finish();
}

std::vector<std::string> unexplained_troubles(const Frame& frame) {
  std::vector<std::string> sentences;
  for (const std::size_t index : first_collapsed(frame)) {
    const Node& node = frame.nodes[index];
    if (sentences.size() < 3 && is_unexplained(node))
      sentences.push_back(node.entity->id + ": " + *explain_trouble(node));
  }
  return sentences;
}

}  // namespace skewlab
