#include "editor/space_handles.hpp"

#include <algorithm>

#include "editor/step_list.hpp"
#include "eval/terms.hpp"
#include "math/turns.hpp"
#include "model/chain.hpp"

namespace skewlab {
namespace {

std::optional<Vec2> on_screen_from(const Mat4& frame, Vec3 point) {
  const Vec4 seen = frame * Vec4{point, 1};
  return seen.w > 1e-6 ? std::optional(Vec2(seen) / seen.w) : std::nullopt;
}

/// Points from the anchor to a ring.
constexpr double ring_reach = 64;

/// In the units of `frame`: what comes to about so many pixels on the screen.
double length_for(const Mat4& frame, double pixels) {
  // Each unit vector of an upright frame is foreshortened, but the squares of the three add up to two.
  double squares = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const Vec2 slope = (Vec2(frame[axis]) - Vec2(frame[3]) * frame[axis].w / frame[3].w) / frame[3].w;
    squares += glm::dot(slope, slope);
  }
  return pixels / std::max(std::sqrt(squares / 2), 1e-9);
}

void add_axes(const Node& node, const Affine& view, double ui_scale, std::vector<Handle>& handles) {
  const std::optional<Mat4> frame = moving_frame(node, view);
  const double reach = node.kind->has(Feature::Linear) ? ring_reach + 34 : 52;
  for (int axis = 0; frame && axis < 3; ++axis) {
    const std::optional<Vec2> from = on_screen_from(*frame, Vec3{0});
    const std::optional<Vec2> to = on_screen_from(*frame, Mat3{length_for(*frame, reach * ui_scale)}[axis]);
    // Seen end-on, it has no way to be dragged.
    if (from && to && glm::distance(*from, *to) > 14 * ui_scale)
      handles.push_back({HandleKind::Axis, {axis, 0}, *to, {*from, *to}});
  }
}

void add_rings(const Frame& frame, const Node& node, const Affine& view, double ui_scale,
               std::vector<Handle>& handles) {
  constexpr int pieces = 48;
  const StepList list(frame, node);
  for (int axis = 0; axis < 3; ++axis) {
    const std::optional<std::size_t> step = list.turn(axis);
    const std::optional<Mat4> place = step_frame(node, step.value_or(list.place_for_turn(axis)), view);
    if (!place) continue;
    // Nested, as the rings of a gimbal are.
    const double radius = length_for(*place, (ring_reach + 6 * (1 - axis)) * ui_scale);
    Handle ring{.kind = HandleKind::Ring, .side = {axis, 0}, .radius = radius};
    for (int i = 0; i <= pieces; ++i) {
      const double degrees = (step ? list.number(*step, 0) : 0) + 45 + 360.0 * i / pieces;
      if (const std::optional<Vec2> seen = on_screen_from(*place, ring_point(axis, degrees, radius)))
        ring.path.push_back(*seen);
    }
    if (ring.path.size() <= pieces) continue;
    ring.at = ring.path.front();
    handles.push_back(std::move(ring));
  }
}

}  // namespace

std::vector<Handle> space_handles(const Frame& frame, std::size_t index, const Affine& view,
                                  double ui_scale) {
  const Node& node = frame.nodes[index];
  std::vector<Handle> handles;
  if (!node.is_in_space()) {
    if (node.world) handles.push_back({HandleKind::Anchor, Vec2{0}, view * node.world->offset});
    return handles;
  }
  if (!node.world3d()) return handles;
  for (int axis = 0; axis < 3 && node.props->overlays.has(Overlay::Basis); ++axis) {
    const Vec3 tip =
        Vec3{node.pivot(), 0} + Mat3{node.props->overlay_options->basis_length.value_or(1)}[axis];
    if (const std::optional<Vec2> seen = on_screen_from(in_space(view) * *node.world3d(), tip))
      handles.push_back({HandleKind::Tip, {axis, 0}, *seen});
  }
  add_axes(node, view, ui_scale, handles);
  if (node.kind->has(Feature::Linear) && !node.kind->text_comes_first)
    add_rings(frame, node, view, ui_scale, handles);
  return handles;
}

std::optional<Mat4> moving_frame(const Node& node, const Affine& view) {
  if (!node.space->outer || !node.space->local) return std::nullopt;
  return in_space(view) * *node.space->outer * moved_by(mapped(*node.space->local, {node.pivot(), 0}));
}

std::optional<Mat4> step_frame(const Node& node, std::size_t place, const Affine& view) {
  const std::optional<Mat4> before =
      own_matrix(node.props->pose, node.size, node.steps().first(std::min(place, node.steps().size())), 1, {},
                 depth_of(node));
  if (!node.space->outer || !before) return std::nullopt;
  return in_space(view) * *node.space->outer * *before * moved_by({node.pivot(), 0});
}

Vec3 ring_point(int axis, double degrees, double radius) {
  return axis_turn(axis, {degrees})[(axis + 1) % 3] * radius;
}

bool ends_in_own_matrix(const Node& node) {
  const ParsedText& chain = node.props->space->transform;
  if (node.steps().empty() || is_mix(chain)) return false;
  const engines::Step& last = node.steps().back();
  if (!last.link)
    return last.name.starts_with("matrix") && last.place.in(chain.text()).find('{') == std::string_view::npos;
  const Expression& matrix = chain.fields()[*last.link].expression.value();
  return matrix.references().empty() && trim(matrix.text()).starts_with('[') && !matrix.reads_time();
}

}  // namespace skewlab
