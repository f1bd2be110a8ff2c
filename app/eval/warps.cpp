#include "eval/warps.hpp"

#include <memory>
#include <utility>

#include "eval/live_values.hpp"

namespace skewlab {
namespace {

BoundFunction warp_function(const Frame& frame, const Node& node) {
  return {{frame, node}, node.props->tree->warp.fields().front().expression.value(), {"x", "y"}};
}

/// One entity's.
struct PlacedWarp {
  BoundFunction function;
  /// From the units that it is written in, and back.
  Mat3 forward;
  Mat3 back;

  std::optional<Vec2> operator()(Vec2 point) {
    constexpr double farthest = 1e7;
    const Vec3 own = back * Vec3{point, 1};
    const Vec3 seen = forward * Vec3{Vec2(function(Vec2(own) / own.z).cells[0]), 1};
    const bool is_seen = seen.z > 0 && glm::length(Vec2(seen)) < farthest * seen.z;
    return is_seen ? std::optional(Vec2(seen) / seen.z) : std::nullopt;
  }
};

}  // namespace

void check_warp(Frame& frame, Node& node) {
  try {
    const ExprValue value = warp_function(frame, node)(node.size * 0.37 + 0.01);
    if (!value.is(ExprValue::Type::Vector, 2))
      throw Error("it gives " + value.type_name() +
                  ", where a warp needs a vector of 2, as in [x, y + 20 * sin(x)].");
    // Such a reason is one for a matrix, and holds at every point.
    if (value.reason == nullptr) return;
    frame.no_answers.push_back({&node - frame.nodes.data(), value.reason});
  } catch (const Error& error) {
    add_fault(frame, node, entity_property("warp"), error.what());
  }
  node.unanswered |= Node::unanswered_steps;
}

Bend bend_of(const Frame& frame, const Node* node, const Affine& view) {
  if (!frame.has_warps_or_clips) return {};
  const auto warps = std::make_shared<std::vector<PlacedWarp>>();
  for (; node != nullptr; node = node->parent ? &frame.nodes[*node->parent] : nullptr) {
    // One with a fault has no matrix.
    const std::optional<Projection> seen =
        node->props->tree->warp.empty() || node->is_in_space() ? std::nullopt : node->projection();
    const Mat3 forward = seen ? (view * *seen * node->from_children()).matrix : Mat3{0};
    if (glm::determinant(forward) != 0)
      warps->push_back({warp_function(frame, *node), forward, glm::inverse(forward)});
  }
  if (warps->empty()) return {};
  return {[warps](Vec2 start) {
    std::optional<Vec2> point = start;
    for (PlacedWarp& warp : *warps) point = point ? warp(*point) : point;
    return point;
  }};
}

std::vector<Vec2> clip_outline(const Node& node, const Affine& view, const Rect& area) {
  const std::optional<Projection> seen = node.projection();
  if (!seen) return {};
  const Rect box = node.kind->axes != nullptr ? node.kind->axes(*node.props).range : node.box();
  return (view * *seen).polygon(node.from_children() * box, area);
}

bool clips(const Frame& frame, const Node& node) {
  return node.props->tree->clip && (!node.is_in_space() || node.kind->axes != nullptr) &&
         node.kind->has(Feature::Clip) && (node.kind->axes != nullptr || node.box().size() != Vec2{0}) &&
         !bend_above(frame, node, {});
}

bool is_clipped_away(const Frame& frame, const Node& node, Vec2 point) {
  for (auto up = frame.has_warps_or_clips ? node.parent : std::nullopt; up; up = frame.nodes[*up].parent) {
    if (clips(frame, frame.nodes[*up]) &&
        clip_outline(frame.nodes[*up], {}, Rect::centred(point, Vec2{0.01})).empty())
      return true;
  }
  return false;
}

}  // namespace skewlab
