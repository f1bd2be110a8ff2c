#include "editor/drag.hpp"

#include <algorithm>
#include <cmath>

#include "base/number.hpp"
#include "editor/step_list.hpp"
#include "eval/live_values.hpp"
#include "eval/warps.hpp"
#include "figure/entities.hpp"
#include "math/decompose.hpp"
#include "math/spectrum.hpp"

namespace skewlab {

double Drag::settled(double value, double before, bool snap, double DragSteps::*unit) const {
  if (!snap && std::abs(value - before) < 1e-9) return before;
  const double step = steps_for(snap).*unit;
  // Five decimals are far below a pixel, and keep scene files readable.
  return std::round((step > 0 ? std::round(value / step) * step : value) * 1e5) / 1e5;
}

Drag::Drag(const Frame& frame, std::size_t index, const Handle& handle, const Affine& view)
    : handle_(handle),
      start_(frame.nodes[index].props->pose),
      latest_(start_),
      size_(frame.nodes[index].size),
      extent_(local_extent(frame, index)),
      parent_(view * flat_parent(frame, frame.nodes[index]).value_or(Affine{})),
      axes_((view * frame.plane_world(frame.nodes[index]).value_or(Affine{})).linear),
      unit_(unit_length(frame.nodes[index], extent_)),
      in_plane_(frame.nodes[index].in_plane != nullptr) {
  const Node& node = frame.nodes[index];
  if (SpaceDrag::suits(node, handle)) space_.emplace(frame, node, handle, view);
  // The handle at a space's origin moves it, since its background orbits.
  if (node.kind->space_axes != nullptr && handle.kind == HandleKind::Anchor) handle_.kind = HandleKind::Move;
  if (const Bend bend = bend_above(frame, node, view)) {
    const Vec2 pivot = view * node.world_near(node.pivot()).value_or(Affine{}) * node.pivot();
    const std::optional<Vec2> held = handle.kind == HandleKind::Move ? pivot : bend.source(handle.at, pivot);
    if (const std::optional<Vec2> seen = held ? bend(*held) : std::nullopt)
      warp_ = {bend, *seen, *held, *held};
    handle_.at = held.value_or(handle.at);
  }
  steps.length = node.props->pins->snap.value_or(0);
  if (!flat_parent(frame, node)) solved_.emplace(frame, index, handle_, view);
  if (handle.kind == HandleKind::Turn) {
    const StepList list(frame, node);
    if (const std::optional<std::size_t> step = list.turn(handle.side.x == 1 ? 0 : 1))
      start_turn_ = list.number(*step, 0);
    return;
  }
  if (handle.kind == HandleKind::Vertex) {
    const auto vertex = static_cast<std::size_t>(handle.side.x);
    vertex_at_ = node.kind->vertices(node).at(vertex);
    vertex_ = {*node.props, node.size, node.contours, vertex, vertex_at_};
  }
  is_held_ = node.props->is_pinned() || std::ranges::any_of(node.props->links, [&](const Link& link) {
               const bool is_its_own =
                   space_ && !node.is_in_space()
                       ? link.property->role == Role::Orbit
                       : link.property->factor.has_value() && link.property->factor == factor_of(handle.kind);
               return is_its_own && source_row({frame, node}, link.expression.plain_link()) == nullptr;
             });
}

Vec2 Drag::unbent(Vec2 moved) {
  if (!warp_) return moved;
  warp_->latest = warp_->bend.source(warp_->seen + moved, warp_->latest).value_or(warp_->latest);
  return warp_->latest - warp_->start;
}

Props Drag::reshape(Vec2 moved, bool snap) {
  moved = unbent(moved);
  const Vec2 wanted = solved_ ? solved_->point_beside(vertex_->start, moved)
                              : vertex_->start + least_squares(on_screen(start_).linear, moved);
  vertex_at_ = settled(wanted, vertex_->start, snap, &DragSteps::length);
  Props props = vertex_->props.kind->move_vertex(*vertex_, vertex_at_, snap);
  props.pose.position = glm::mix(glm::round(props.pose.position * 1e5) / 1e5, start_.position,
                                 glm::lessThan(glm::abs(props.pose.position - start_.position), Vec2{1e-9}));
  return props;
}

double Drag::turn(Vec2 moved, bool snap) {
  // The side that faces the viewer goes the way of the pointer.
  constexpr double degrees_a_point = 0.6;
  const double angle = start_turn_ + degrees_a_point * (handle_.side.x == 1 ? -moved.y : moved.x);
  const double per_degree = steps_for(snap).degrees > 0 ? 1 / steps_for(snap).degrees : 10;
  return turned_ = std::round(angle * per_degree) / per_degree;
}

Pose Drag::solve(Vec2 moved, bool snap) {
  Pose pose = solved_->follow(moved);
  const auto snaps = [&](HandleKind kind) { return snap && handle_.kind == kind; };
  pose.position = settled(pose.position, start_.position, snaps(HandleKind::Move), &DragSteps::length);
  pose.angle = settled(pose.angle, start_.angle, snaps(HandleKind::Rotate), &DragSteps::degrees);
  pose.scale = settled(pose.scale, start_.scale, snaps(HandleKind::Scale), &DragSteps::factor);
  pose.anchor = settled(pose.anchor, start_.anchor, snaps(HandleKind::Anchor), &DragSteps::factor);
  const int axis = handle_.side.x == 0 ? 0 : 1;
  const double skew =
      settled(pose.skew[axis], start_.skew[axis], snaps(HandleKind::Skew), &DragSteps::degrees);
  pose.skew[axis] = tangent({skew}) ? skew : latest_.skew[axis];
  return pose;
}

Pose Drag::follow(Vec2 moved, bool snap) {
  moved = unbent(moved);
  if (solved_) return latest_ = solve(moved, snap);
  if (is_singular(parent_) || (moved == Vec2{0} && turned_ == 0)) return latest_ = start_;
  switch (handle_.kind) {
    case HandleKind::Move: return latest_ = move(moved, snap);
    case HandleKind::Rotate: return latest_ = rotate(moved, snap);
    case HandleKind::Scale: return latest_ = scale(moved, snap);
    case HandleKind::Skew: return latest_ = lean(moved, snap);
    case HandleKind::Anchor: return latest_ = move_anchor(moved, snap);
    case HandleKind::Basis: return latest_ = move_tip(moved, snap);
    default: break;
  }
  return latest_;
}

Pose Drag::holding(const Pose& pose, Vec2 local) const {
  if (keeps_position) return pose;
  return pinned(pose, size_, local, pose_matrix(start_, size_).value_or(Affine{}) * local);
}

Pose Drag::move(Vec2 moved, bool snap) const {
  // What x and y act through: the parent, and the factors left of T.
  Mat2 lever = parent_.linear;
  for (std::size_t i = 0; start_.order[i] != Factor::Move; ++i) {
    lever *= factor_matrix(start_.order[i], start_, size_).value_or(Affine{}).linear;
  }
  Pose pose = start_;
  pose.position =
      settled(start_.position + least_squares(lever, moved), start_.position, snap, &DragSteps::length);
  return pose;
}

Pose Drag::rotate(Vec2 moved, bool snap) {
  Affine outer = parent_;
  for (const Factor factor : factors(start_)) {
    if (factor == Factor::Rotate) break;
    outer = outer * factor_matrix(factor, start_, size_).value_or(Affine{});
  }
  const std::optional<Affine> back = inverse(outer);
  if (!back) return start_;
  // The handle goes round a circle where R acts, which `outer` makes an ellipse on the screen.
  const Vec2 spoke = *back * handle_.at;
  const Mat2 ellipse = outer.linear * Mat2{spoke, perpendicular(spoke)};
  turned_ = nearest_on_ellipse(ellipse, handle_.at + moved - outer.offset, {turned_}).value;
  Pose pose = start_;
  pose.angle = settled(start_.angle + turned_, start_.angle, snap, &DragSteps::degrees);
  return pose;
}

Pose Drag::scale(Vec2 moved, bool snap) const {
  const Vec2 corner = point_at(handle_.side);
  const Vec2 opposite = point_at(-handle_.side);
  // A corner in line with the anchor has no leverage, so it scales from the opposite corner instead.
  const Vec2 leverage = glm::abs(corner - start_.anchor * size_) / extent_.size();
  const bool from_opposite = std::min(leverage.x, leverage.y) < 0.1;
  const auto place = [&](Vec2 more) {
    Pose pose = start_;
    pose.scale += more;
    return from_opposite ? on_screen(pose).linear * (corner - opposite) : on_screen(pose) * corner;
  };
  const Mat2 lever{place({scales[0] ? 1 : 0, 0}) - place({0, 0}),
                   place({0, scales[1] ? 1 : 0}) - place({0, 0})};
  Pose pose = start_;
  pose.scale = settled(start_.scale + least_squares(lever, moved), start_.scale, snap, &DragSteps::factor);
  return from_opposite ? holding(pose, opposite) : pose;
}

Pose Drag::lean(Vec2 moved, bool snap) const {
  const int axis = handle_.side.x == 0 ? 0 : 1;
  const Vec2 opposite = point_at(-handle_.side);
  const auto place = [&](double degrees) {
    Pose pose = start_;
    pose.skew[axis] = degrees;
    return on_screen(pose).linear * (point_at(handle_.side) - opposite);
  };
  // The edge slides along a line, by the tangent.
  const Vec2 lever = place(45) - place(0);
  if (glm::length(lever) < 1e-9) return start_;
  const double slope =
      tangent({start_.skew[axis]}).value_or(0) + glm::dot(moved, lever) / glm::dot(lever, lever);
  const double degrees =
      settled(heading({1, slope}).value, std::remainder(start_.skew[axis], 180), snap, &DragSteps::degrees);
  const double steepest = 90 - std::max(steps_for(snap).degrees, 1e-5);
  Pose pose = start_;
  pose.skew[axis] =
      std::clamp(degrees, -steepest, steepest) + (start_.skew[axis] - std::remainder(start_.skew[axis], 180));
  return holding(pose, opposite);
}

Pose Drag::move_anchor(Vec2 moved, bool snap) const {
  Pose pose = start_;
  pose.anchor = settled(start_.anchor + least_squares(on_screen(start_).linear, moved) / size_, start_.anchor,
                        snap, &DragSteps::factor);
  pose = holding(pose, Vec2{0});
  // With a singular factor left of T, x and y may be unable to make up for it.
  return glm::distance(on_screen(pose).offset, on_screen(start_).offset) < 1e-3 ? pose : start_;
}

Pose Drag::move_tip(Vec2 moved, bool snap) const {
  const int axis = handle_.side.x == 1 ? 0 : 1;
  const Affine before = pose_matrix(start_, size_).value_or(Affine{});
  const Vec2 column = least_squares(axes_, on_screen(start_).linear[axis]);
  const Vec2 wanted = settled(column + least_squares(axes_, moved) / unit_, column, snap, &DragSteps::cell);
  Affine after = before;
  after.linear[axis] = least_squares(parent_.linear, axes_ * wanted);
  const Vec2 pivot = start_.anchor * size_;
  after.offset = before * pivot - after.linear * pivot;
  return decompose_near(after, size_, start_).value_or(latest_);
}

std::string Drag::read_out() const {
  if (space_ && !is_held_) return space_->subject() + "  " + space_->value();
  if (is_singular(parent_) && !space_) return "the parent is collapsed";
  return is_held_ ? "an expression computes this: change it in the inspector" : numbers();
}

std::string Drag::numbers() const {
  const auto pair = [](Vec2 v, int decimals) {
    return format_display(v.x, decimals) + ", " + format_display(v.y, decimals);
  };
  const auto degrees = [](double value) { return format_display(value, 1) + "°"; };
  switch (handle_.kind) {
    case HandleKind::Move: return "x, y  " + pair(latest_.position, in_plane_ ? 2 : 1);
    case HandleKind::Vertex: return pair(vertex_at_, in_plane_ ? 2 : 1);
    case HandleKind::Rotate: return "angle  " + degrees(latest_.angle);
    case HandleKind::Scale: return "scale  " + pair(latest_.scale, 2);
    case HandleKind::Skew:
      return handle_.side.x == 0 ? "skewX  " + degrees(latest_.skew.x) : "skewY  " + degrees(latest_.skew.y);
    case HandleKind::Anchor: return "anchor  " + pair(latest_.anchor, 2);
    case HandleKind::Turn: return (handle_.side.x == 1 ? "rotateX  " : "rotateY  ") + degrees(turned_);
    default: break;
  }
  return "angle " + degrees(latest_.angle) + "   scale " + pair(latest_.scale, 2) + "   skew " +
         degrees(latest_.skew.x) + ", " + degrees(latest_.skew.y);
}

}  // namespace skewlab
