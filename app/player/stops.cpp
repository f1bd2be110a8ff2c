#include "player/stops.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "base/number.hpp"
#include "editor/shown_digits.hpp"
#include "media/plain_words.hpp"

namespace skewlab {
namespace {

std::string pair_text(Vec2 pair, int decimals) {
  return format_display(pair.x, decimals) + ", " + format_display(pair.y, decimals);
}

std::string side_name(const Node& node, Vec2 side) {
  const double down = side.y * glm::sign(node.unit().y);
  const std::string row = down == 0 ? "" : down < 0 ? "top " : "bottom ";
  const std::string column = side.x == 0 ? "" : side.x < 0 ? "left " : "right ";
  return row + column + (row.empty() || column.empty() ? "edge" : "corner");
}

DragSteps key_steps(const Frame& frame, const Node& node, bool is_large) {
  const DragSteps shown = shown_digits(frame, static_cast<std::size_t>(&node - frame.nodes.data()));
  // In a plane, the power of ten that is nearest to 10 pixels.
  const double length =
      node.in_plane != nullptr ? std::pow(10.0, std::round(std::log10(10 / node.unit().x))) : 5;
  const double times = is_large ? 5 : 1;
  return {times * node.props->pins->snap.value_or(std::max(shown.length, length)),
          (is_large                           ? 15
           : node.kind->space_axes != nullptr ? 5
                                              : 1) *
              std::max(shown.degrees, 1.0),
          times * std::max(shown.factor, 0.1), times * std::max(shown.cell, 0.1)};
}

/// The numbers that a handle is for, and the action that sets them.
using Outcome = std::pair<Vec3, action::Action>;

Outcome outcome_of(Drag drag, const Node& node, Vec2 moved) {
  const Handle& handle = drag.handle();
  const std::string& id = node.entity->id;
  if (drag.in_space()) {
    action::Action change = drag.follow_in_space(moved, false, 1);
    return {drag.in_space()->numbers(), std::move(change)};
  }
  if (handle.kind == HandleKind::Turn) {
    const double degrees = drag.turn(moved, false);
    return {{degrees, 0, 0}, action::OnSteps{action::DragTurn{id, handle.side.x == 1 ? 0 : 1, degrees}}};
  }
  if (handle.kind == HandleKind::Vertex) {
    Props props = drag.reshape(moved, false);
    return {{drag.vertex(), 0}, action::Reshape{id, std::move(props)}};
  }
  const Pose pose = drag.follow(moved, false);
  const Mat2 linear = pose_matrix(pose, node.size).value_or(Affine{}).linear;
  const std::array numbers{pose.position, Vec2{pose.angle, 0}, pose.scale,
                           pose.skew,     pose.anchor,         linear * handle.side};
  return {{numbers.at(static_cast<std::size_t>(handle.kind)), 0}, action::SetPose{id, pose}};
}

}  // namespace

std::vector<Stop> stops_of(const Frame& frame, const Draggable& owner, const Canvas& canvas, bool is_open) {
  const Node& node = frame.nodes[owner.node];
  const Affine view = canvas.view() * frame.camera;
  std::vector<Stop> stops;
  if (!node.is_seen() || node.props->progress < 1) return stops;
  const std::vector<Handle> handles = handles_of(frame, owner, view, canvas.ui_scale());
  const std::vector<Vec2> outline = screen_outline(frame, owner.node, view);
  const bool moves = owner.kinds.has(HandleKind::Move) && !outline.empty();
  const bool has_tips = std::ranges::any_of(handles, &Handle::is_arrowhead);
  // A space is orbited by its nearest corner, where it has least in the way.
  const auto place = [&] {
    return node.kind->space_axes != nullptr
               ? std::ranges::max(outline, {}, [](Vec2 point) { return point.y; })
               : bounds(outline).centre();
  };
  if (moves) stops.push_back({&owner, {HandleKind::Move, Vec2{0}, place()}, !has_tips});
  for (const Handle& handle : handles) {
    const bool is_marked = handle.is_arrowhead() || (!moves && !has_tips);
    if (is_open || !moves || is_marked) stops.push_back({&owner, handle, is_marked});
  }
  return stops;
}

StopWords words_for(const Frame& frame, const Stop& stop) {
  const Node& node = frame.nodes[stop.owner->node];
  const Pose& pose = node.props->pose;
  const Handle& handle = stop.handle;
  const int axis = handle.side.x == 1 ? 0 : 1;
  const int decimals = node.in_plane != nullptr ? 2 : 0;
  const std::string owner = node.kind->is_marker && node.text && !node.text->text.empty()
                                ? plain_words(node.text->text, false)
                            : node.entity->line.number != 0 ? std::string(node.kind->name)
                                                            : node.entity->id;
  if (SpaceDrag::suits(node, handle)) {
    const SpaceDrag drag(frame, node, handle, {});
    return {owner + ": " + drag.subject(), drag.value(),
            drag.numbers()[handle.kind == HandleKind::Axis ? static_cast<int>(handle.side.x) : 0]};
  }
  const auto of_pair = [&](const std::string& what, Vec2 pair, int places) {
    return StopWords{owner + ": " + what, pair_text(pair, places), pair.x};
  };
  const auto of_angle = [&](const std::string& what, double degrees) {
    return StopWords{owner + ": " + what, format_brief(degrees, 1) + "°", degrees};
  };
  const std::string arrow = axis == 0 ? "x arrow" : "y arrow";
  switch (handle.kind) {
    case HandleKind::Move: return of_pair("position", pose.position, decimals);
    case HandleKind::Rotate: return of_angle(handle.is_arrowhead() ? "angle, " + arrow : "angle", pose.angle);
    case HandleKind::Scale: return of_pair("scale, " + side_name(node, handle.side), pose.scale, 2);
    case HandleKind::Skew:
      return of_angle((handle.side.x == 0 ? "skewX, " : "skewY, ") + side_name(node, handle.side),
                      pose.skew[handle.side.x == 0 ? 0 : 1]);
    case HandleKind::Anchor: return of_pair("anchor", pose.anchor, 2);
    case HandleKind::Basis: return of_pair(arrow, node.reported_matrix().value_or(Affine{}).linear[axis], 2);
    case HandleKind::Vertex:
      return of_pair("point " + format_exact(handle.side.x + 1),
                     node.kind->vertices(node).at(static_cast<std::size_t>(handle.side.x)), decimals);
    default: break;
  }
  const StepList steps(frame, node);
  const std::optional<std::size_t> turn = steps.turn(axis);
  return of_angle(axis == 0 ? "rotateX" : "rotateY", turn ? steps.number(*turn, 0) : 0);
}

void nudge(Editor& editor, const Canvas& canvas, const Stop& stop, Vec2 direction, bool is_large) {
  const Frame& frame = editor.frame();
  const Node& node = frame.nodes[stop.owner->node];
  Drag drag(frame, stop.owner->node, stop.handle, canvas.view() * frame.camera);
  drag.steps = key_steps(frame, node, is_large);
  stop.owner->limit(drag);
  // It is dragged farther and farther, until its rounded numbers change.
  constexpr double first_distance = 1e-3;
  constexpr int tries = 150;
  for (const Vec2 way : {direction, Vec2{-direction.y, -direction.x}}) {
    const Vec3 start = outcome_of(drag, node, way * first_distance).first;
    for (int i = 0; i < tries; ++i) {
      const auto [numbers, change] = outcome_of(drag, node, way * first_distance * std::pow(1.1, i));
      if (glm::distance(numbers, start) > 1e-4) return editor.apply(change);
    }
  }
}

}  // namespace skewlab
