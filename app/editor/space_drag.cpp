#include "editor/space_drag.hpp"

#include <algorithm>
#include <cmath>

#include "base/number.hpp"
#include "editor/space_handles.hpp"
#include "editor/step_list.hpp"
#include "expr/expr_value.hpp"

namespace skewlab {
namespace {

const EntityProperty& orbit_row(int axis) {
  return *std::ranges::find_if(entity_properties(), [&](const EntityProperty& row) {
    return row.role == Role::Orbit && row.axis == axis;
  });
}

const EntityProperty& position_row(int axis) {
  return *std::ranges::find_if(entity_properties(), [&](const EntityProperty& row) {
    return row.factor == Factor::Move && row.axis == axis;
  });
}

}  // namespace

bool SpaceDrag::suits(const Node& node, const Handle& handle) {
  return handle.is_in_space() ||
         (handle.kind == HandleKind::Move && (node.is_in_space() || node.kind->space_axes != nullptr));
}

SpaceDrag::SpaceDrag(const Frame& frame, const Node& node, const Handle& handle, const Affine& view)
    : id_(node.entity->id),
      kind_(handle.kind),
      axis_(static_cast<int>(handle.side.x)),
      orbits_(!node.is_in_space()) {
  const Props& props = *node.props;
  const StepList list(frame, node);
  if (orbits_) {
    for (const int axis : {0, 1}) start_[axis] = std::get<double>(orbit_row(axis).get(props));
  } else if (kind_ == HandleKind::Ring) {
    const std::optional<std::size_t> step = list.turn(axis_);
    frame_ = step_frame(node, step.value_or(list.place_for_turn(axis_)), view).value_or(frame_);
    start_.x = step ? list.number(*step, 0) : 0;
    length_ = handle.radius;
    const auto miss = [&](int degrees) {
      return glm::distance(seen_with(start_ + Vec3{degrees, 0, 0}), handle.at);
    };
    int nearest = 0;
    for (int degrees = 1; degrees < 360; ++degrees)
      nearest = miss(degrees) < miss(nearest) ? degrees : nearest;
    held_degrees_ = nearest;
  } else if (kind_ == HandleKind::Tip) {
    const bool has_own = ends_in_own_matrix(node);
    const std::size_t place = node.steps().size() - (has_own ? 1 : 0);
    frame_ = step_frame(node, place, view).value_or(frame_);
    other_steps_ = has_own ? list.without(place) : list.text();
    if (has_own) own_matrix_ = node.steps().back().matrix(node.size);
    length_ = props.overlay_options->basis_length.value_or(1);
    start_ = own_matrix_[axis_];
  } else {
    frame_ = moving_frame(node, view).value_or(frame_);
    start_ = {props.pose.position, props.space->z};
  }
  exact_ = latest_ = start_;
}

Vec2 SpaceDrag::seen_with(Vec3 numbers) const {
  Vec4 point{numbers - start_, 1};
  if (kind_ == HandleKind::Ring) point = {ring_point(axis_, numbers.x + held_degrees_, length_), 1};
  if (kind_ == HandleKind::Tip) point = own_matrix_[3] + Vec4{numbers, own_matrix_[axis_].w} * length_;
  const Vec4 seen = frame_ * point;
  return seen.w > 1e-6 ? Vec2(seen) / seen.w : Vec2{1e12};
}

void SpaceDrag::solve(Vec2 target) {
  constexpr double nudge = 1e-5;
  const auto miss = [&](Vec3 numbers) { return glm::distance(seen_with(numbers), target); };
  // A ring counts whole turns, so it goes on from where it is.
  if (kind_ != HandleKind::Ring) exact_ = start_;
  for (int round = 0; round < 40; ++round) {
    glm::dmat3x2 lever{0};
    for (int i = 0; i < 3; ++i) {
      if (kind_ != HandleKind::Axis || i == axis_)
        lever[i] = (seen_with(exact_ + Mat3{nudge}[i]) - seen_with(exact_)) / nudge;
    }
    const Mat2 squared = lever * glm::transpose(lever);
    const double size = squared[0].x + squared[1].y;
    if (!(size > 1e-8)) return;
    Vec3 step =
        glm::transpose(lever) * (glm::inverse(squared + Mat2{1e-7 * size}) * (target - seen_with(exact_)));
    if (kind_ == HandleKind::Ring) step.x = std::clamp(step.x, -20.0, 20.0);
    while (glm::length(step) > 1e-9 && miss(exact_ + step) >= miss(exact_)) step /= 2;
    if (!(glm::length(step) > 1e-9)) return;
    exact_ += step;
  }
}

action::Action SpaceDrag::follow(Vec2 moved, const DragSteps& steps, double ui_scale) {
  constexpr double degrees_a_point = 0.4;
  if (orbits_) {
    exact_ = start_ + Vec3{-moved.x, moved.y, 0} * degrees_a_point / ui_scale;
    exact_.y = std::clamp(exact_.y, std::min(-90.0, start_.y), std::max(90.0, start_.y));
  } else {
    solve(seen_with(start_) + moved);
  }
  const bool is_angle = orbits_ || kind_ == HandleKind::Ring;
  const double step = is_angle ? std::max(steps.degrees, 0.1)
                               : std::max(kind_ == HandleKind::Tip ? steps.cell : steps.length, 1e-3);
  for (int i = 0; i < 3; ++i)
    latest_[i] = std::abs(exact_[i] - start_[i]) < 1e-7
                     ? start_[i]
                     : std::round(std::round(exact_[i] / step) * step * 1e6) / 1e6 + 0.0;
  if (kind_ == HandleKind::Ring) return action::OnSteps{action::DragTurn{id_, axis_, latest_.x}};
  if (kind_ == HandleKind::Tip) return tip_action();
  action::DragNumbers change{id_};
  for (int i = 0; i < (orbits_ ? 2 : 3); ++i)
    change.numbers.emplace_back(orbits_ ? &orbit_row(i) : &position_row(i), latest_[i]);
  return change;
}

action::Action SpaceDrag::tip_action() const {
  Mat4 matrix = own_matrix_;
  matrix[axis_] = {latest_, matrix[axis_].w};
  const ExprValue value(ExprValue::Type::Matrix, Mat4(Mat3(matrix)) == matrix ? 3 : 4, matrix);
  return action::SetProperty{id_, &entity_property("transform"),
                             std::string(trim(other_steps_ + " {" + value.written(format_exact) + "}"))};
}

std::string SpaceDrag::subject() const {
  if (orbits_) return "azimuth, elevation";
  if (kind_ == HandleKind::Move) return "position";
  const std::string axis(1, (kind_ == HandleKind::Ring ? "XYZ" : "xyz")[axis_]);
  return kind_ == HandleKind::Ring ? "rotate" + axis : kind_ == HandleKind::Tip ? axis + " arrow" : axis;
}

std::string SpaceDrag::value() const {
  const auto degrees = [](double number) { return format_display(number, 1) + "°"; };
  if (orbits_) return degrees(latest_.x) + ", " + degrees(latest_.y);
  if (kind_ == HandleKind::Ring) return degrees(latest_.x);
  if (kind_ == HandleKind::Axis) return format_display(latest_[axis_], 2);
  return format_display(latest_.x, 2) + ", " + format_display(latest_.y, 2) + ", " +
         format_display(latest_.z, 2);
}

}  // namespace skewlab
