#include "editor/handles.hpp"

#include "editor/space_handles.hpp"
#include "eval/spatial.hpp"
#include "eval/warps.hpp"
#include "figure/entities.hpp"
#include "figure/kind_hooks.hpp"
#include "figure/space/space_pass.hpp"

namespace skewlab {
namespace {

/// The half-width and half-height vectors of a box, pushed apart until its handles no longer overlap.
Mat2 spread(Mat2 half, double least) {
  const int major = glm::length(half[0]) >= glm::length(half[1]) ? 0 : 1;
  const Vec2 along = unit_or(half[major], {1, 0});
  half[major] = along * std::max(glm::length(half[major]), least);
  const Vec2 normal = perpendicular(along) * (major == 0 ? 1.0 : -1.0);
  const double height = glm::dot(half[1 - major], normal);
  if (std::abs(height) < least) half[1 - major] += normal * ((height < -1e-6 ? -least : least) - height);
  return half;
}

std::vector<Handle> pose_handles(const Frame& frame, std::size_t index, const Affine& view, double ui_scale) {
  const Node& node = frame.nodes[index];
  const Rect extent = local_extent(frame, index);
  const std::optional<Affine> world = node.world_near(extent.centre());
  if (!world || !node.kind->has_handles) return {};
  const Affine matrix = view * *world;
  const Projection seen = view * *node.projection();
  const Vec2 centre = matrix * extent.centre();
  Mat2 half = spread(matrix.linear * scaling(extent.size() / 2.0).linear, 22 * ui_scale);
  std::vector<Handle> handles;
  const auto add = [&](HandleKind kind, Vec2 side, const std::optional<Vec2>& at) {
    if (at) handles.push_back({kind, side, *at});
  };
  const std::vector<Vec2> vertices =
      node.kind->vertices != nullptr ? node.kind->vertices(node) : std::vector<Vec2>();
  for (std::size_t i = 0; i < vertices.size(); ++i) add(HandleKind::Vertex, {i, 0}, seen(vertices[i]));
  // The box stands off from what has handles of its own at its corners.
  if (!handles.empty() || (node.in_plane != nullptr && node.props->overlays.has(Overlay::Basis))) {
    for (const int axis : {0, 1}) half[axis] += glm::normalize(half[axis]) * 16.0 * ui_scale;
  }
  const auto on_box = [&](Vec2 side) -> std::optional<Vec2> {
    if (node.world) return centre + half * side;
    const Vec2 point = extent.at((side + 1.0) / 2.0);
    const std::optional<Vec2> place = seen(point);
    return place ? std::optional(*place + centre + half * side - matrix * point) : std::nullopt;
  };

  const Vec2 up{0, -glm::sign(node.unit().y)};
  // A small entity needs its middle to be dragged by.
  constexpr double least_side = 72;
  const Vec2 sides = Vec2{glm::length(matrix.linear[0]), glm::length(matrix.linear[1])} * extent.size();
  const bool anchor_is_in_the_way =
      std::min(sides.x, sides.y) < least_side * ui_scale &&
      glm::all(glm::lessThan(glm::abs(node.props->pose.anchor - 0.5), Vec2{0.4}));
  if (node.size.x > 0 && node.size.y > 0 && !anchor_is_in_the_way)
    add(HandleKind::Anchor, Vec2{0}, seen(node.pivot()));
  for (const Vec2 corner : Rect{Vec2{-1}, Vec2{1}}.corners()) add(HandleKind::Scale, corner, on_box(corner));
  for (const Vec2 edge : {up, Vec2{1, 0}, -up, Vec2{-1, 0}}) add(HandleKind::Skew, edge, on_box(edge));
  if (const std::optional<Vec2> top = on_box(up))
    add(HandleKind::Rotate, Vec2{0}, *top + glm::normalize(half * up) * rotate_handle_reach * ui_scale);
  if (node.props->overlays.has(Overlay::Basis) && flat_parent(frame, node)) {
    for (const int axis : {0, 1}) {
      const Vec2 arrow = matrix.linear[axis] * unit_length(node, extent);
      const Vec2 shown =
          unit_or(arrow, glm::normalize(half[axis])) * std::max(glm::length(arrow), 40 * ui_scale);
      add(HandleKind::Basis, Mat2{1}[axis], matrix * node.pivot() + shown);
    }
  }
  return handles;
}

/// Round the bottom right corner of all that it covers, where overlays put no labels.
void add_turn_handles(const Frame& frame, std::size_t index, const Affine& view, double ui_scale,
                      std::vector<Handle>& handles) {
  const Node& node = frame.nodes[index];
  std::vector<Vec2> points = screen_outline(frame, index, view);
  if (points.empty() || node.kind->stays_affine || !is_in_3d(frame, node)) return;
  const std::size_t end = node.props->space->preserve3d ? std::size_t{frame.nodes[index].end} : 0;
  constexpr std::size_t most = 64;
  for (std::size_t i = index + 1; i < std::min(end, index + most); ++i) {
    if (frame.nodes[i].box().size() != Vec2{0})
      std::ranges::copy(screen_outline(frame, i, view), std::back_inserter(points));
  }
  for (const Handle& handle : handles) points.push_back(handle.at);
  const Rect stage = bounds(view * inverse(frame.camera).value() * frame.settings.stage());
  const Vec2 corner = glm::min(bounds(points).max + 30 * ui_scale, stage.max - 16 * ui_scale);
  for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}})
    handles.push_back({HandleKind::Turn, axis, corner - (1.0 - axis) * 40.0 * ui_scale});
}

bool is_hit(const Frame& frame, const Node& node, HitTest test, Vec2 point) {
  const Kind& kind = *node.kind;
  if (kind.contains == nullptr || !node.is_seen()) return false;
  if (is_clipped_away(frame, node, point)) return false;
  const Bend bend = bend_of(frame, &node);
  if (const std::optional<Affine> near = bend ? node.world_near(node.box().centre()) : std::nullopt) {
    // The pointer goes to where it would be with no warp.
    const Vec2 middle = *near * node.box().centre();
    const std::optional<Vec2> seen = bend(middle);
    const std::optional<Vec2> source =
        kind.stays_affine && seen ? point + middle - *seen : bend.source(point, middle);
    if (!source) return false;
    test.at = test.view * (point = *source);
  }
  std::optional<Affine> world = node.world;
  if (!world)
    world =
        node.world_near(kind.stays_affine ? node.box().centre()
                                          : node.projection()->source(point).value_or(node.box().centre()));
  if (!world) return false;
  test.matrix = test.view * *world;
  return kind.contains(frame, node, test);
}

/// The last of the crowd that the pointer is on.
std::optional<std::size_t> member_at(const Frame& frame, const Crowd& crowd, const HitTest& test,
                                     Vec2 point) {
  const std::optional<CrowdPlace> place = place_of(frame, crowd);
  if (!place) return std::nullopt;
  const SpriteBlock& block = *crowd.sprites.block();
  const std::optional<Affine> back = inverse(test.view * place->matrix);
  const bool tries_all = !back || bend_of(frame, crowd.parent ? &frame.nodes[*crowd.parent] : nullptr);
  const Vec2 at = back.value_or(Affine{}) * test.at;
  // A few that are collapsed are outlined, and can be picked by that line.
  const bool tries_collapsed = !crowd.collapsed.empty() && frame.collapsed.size() <= 100;
  if (!tries_all && !tries_collapsed && !block.box.contains(at)) return std::nullopt;
  for (std::size_t i = crowd.size(); i-- > 0;) {
    const Vec2 gap = glm::abs(block.matrices[i].offset - at);
    const bool is_near = std::max(gap.x, gap.y) <= block.reach && block.shows(i);
    if ((is_near || tries_all || (tries_collapsed && !block.shows(i))) &&
        is_hit(frame, frame.nodes[crowd.first + i], test, point))
      return crowd.first + i;
  }
  return std::nullopt;
}

/// Empty unless the pointer is on it.
std::optional<double> nearness_in_space(const Frame& frame, const Node& node, const HitTest& test,
                                        Vec2 point) {
  if (!node.is_seen()) return std::nullopt;
  if (node.is_solid()) {
    const std::optional<Solids> alone = solid_alone(frame, node, test.view);
    return alone ? alone->nearness_at(test.at, 5 * test.ui_scale) : std::nullopt;
  }
  const std::optional<Vec3> plane =
      is_hit(frame, node, test, point) ? nearness_of(node.world3d().value()) : std::nullopt;
  return plane ? std::optional(glm::dot(*plane, Vec3{point, 1})) : std::nullopt;
}

std::vector<Vec2> unbent_outline(const Frame& frame, std::size_t index, const Affine& view) {
  const Node& node = frame.nodes[index];
  const Kind& kind = *node.kind;
  const std::optional<Projection> seen = node.projection();
  if (!seen || kind.paint_stage != nullptr || !kind.has_place()) return {};
  if (kind.bounds == nullptr) return seen_outline(view * *seen, local_extent(frame, index));
  if (!node.world_near({})) return {};
  const std::array<Vec2, 4> corners = kind.bounds(frame, node, view);
  return {corners.begin(), corners.end()};
}

}  // namespace

std::optional<Affine> flat_parent(const Frame& frame, const Node& node) {
  if (node.space == nullptr) return frame.parent_world(node);
  return node.steps().empty() && node.space->outer ? flattened(*node.space->outer) : std::nullopt;
}

std::optional<Factor> factor_of(HandleKind kind) {
  constexpr std::array<std::optional<Factor>, 11> edited{Factor::Move, Factor::Rotate, Factor::Scale,
                                                         Factor::Skew, Factor::Anchor};
  return edited.at(static_cast<std::size_t>(kind));
}

std::vector<Handle> lay_out_handles(const Frame& frame, std::size_t index, const Affine& view,
                                    double ui_scale) {
  const Node& node = frame.nodes[index];
  if (!node.visible || node.props->progress < 1 || node.props->is_pinned()) return {};
  if (node.is_in_space() || node.kind->space_axes != nullptr)
    return space_handles(frame, index, view, ui_scale);
  std::vector<Handle> handles = pose_handles(frame, index, view, ui_scale);
  const Bend bend = bend_above(frame, node, view);
  for (Handle& handle : handles) handle.at = bend(handle.at).value_or(handle.at);
  add_turn_handles(frame, index, view, ui_scale, handles);
  return handles;
}

std::optional<Handle> handle_at(std::span<const Handle> handles, Vec2 pointer, double ui_scale) {
  std::optional<Handle> best;
  double nearest = handle_reach * ui_scale;
  for (const Handle& handle : handles) {
    const double distance = glm::distance(handle.at, pointer);
    if (distance >= nearest - 1e-6) continue;
    nearest = distance;
    best = handle;
  }
  for (const Handle& handle : best ? std::span<const Handle>() : handles) {
    for (std::size_t i = 1; handle.kind == HandleKind::Ring && i < handle.path.size(); ++i) {
      // Half as far, since a ring is long.
      const double distance = 2 * distance_to_segment(pointer, handle.path[i - 1], handle.path[i]);
      if (distance >= nearest) continue;
      nearest = distance;
      best = handle;
      best->at = pointer;
    }
  }
  return best;
}

std::vector<Vec2> screen_outline(const Frame& frame, std::size_t index, const Affine& view) {
  const Node& node = frame.nodes[index];
  if (node.is_solid() || node.kind->space_axes != nullptr) {
    const std::optional<Solids> alone = solid_alone(frame, node, view);
    return alone ? alone->outline() : std::vector<Vec2>();
  }
  std::vector<Vec2> outline = unbent_outline(frame, index, view);
  const Bend bend = outline.empty() ? Bend{} : bend_above(frame, node, view);
  if (!bend) return outline;
  const Vec2 origin = view * node.world_near({}).value_or(Affine{}).offset;
  const Vec2 shift = bend(origin).value_or(origin) - origin;
  for (Vec2& corner : outline)
    corner = node.kind->stays_affine ? corner + shift : bend(corner).value_or(corner);
  return outline;
}

std::optional<std::size_t> live_target(const Frame& frame, std::size_t index) {
  for (std::optional<std::size_t> up = index; up; up = frame.nodes[*up].parent) {
    if (const std::optional<bool> live = frame.nodes[*up].props->live) return *live ? up : std::nullopt;
  }
  const Node& node = frame.nodes[index];
  const bool is_text = node.kind->may_be_group && node.text && node.picture == nullptr;
  if (node.kind->live_in_talk && !is_text) return index;
  // What is explained can be turned, and the rest is part of the view.
  if (!node.is_in_space()) return std::nullopt;
  return node.kind->has(Feature::Linear) && !node.steps().empty() ? index : node.in_plane->plane;
}

bool is_only_text(const Node& node) {
  return (node.kind->text_comes_first && node.kind->write_tex == nullptr) ||
         (node.kind->may_be_group && node.text && node.picture == nullptr);
}

std::optional<std::size_t> pick_free_point(const Frame& frame, const Affine& view, Vec2 pointer,
                                           double ui_scale) {
  const std::optional<std::size_t> picked =
      frame.has_markers ? pick(frame, view, pointer, ui_scale) : std::nullopt;
  const bool is_free =
      picked && frame.nodes[*picked].kind->is_marker && frame.nodes[*picked].props->links.empty();
  return is_free ? picked : std::nullopt;
}

std::optional<std::size_t> pick(const Frame& frame, const Affine& view, Vec2 pointer, double ui_scale) {
  const Vec2 point = inverse(view).value_or(Affine{}) * pointer;
  std::optional<std::size_t> best;
  std::optional<double> best_nearness;
  // A space is taken by its background, if nothing else is there.
  std::optional<std::size_t> background;
  for (std::size_t i = frame.nodes.size(); i-- > 0;) {
    if (const Crowd* crowd = frame.crowd_of(i)) {
      if (!best) best = member_at(frame, *crowd, {view, {}, pointer, ui_scale}, point);
      if (best && !crowd->parent) break;
      i = crowd->first;
      continue;
    }
    const Node& node = frame.nodes[i];
    if (node.kind->space_axes != nullptr && !background && node.is_seen() &&
        touches(screen_outline(frame, i, view), pointer, 40 * ui_scale))
      background = i;
    if (node.is_in_space()) {
      const std::optional<double> nearness =
          nearness_in_space(frame, node, {view, {}, pointer, ui_scale}, point);
      if (nearness > best_nearness && (best_nearness || !best))
        std::tie(best, best_nearness) = std::pair(i, nearness);
      continue;
    }
    if (is_hit(frame, node, {view, {}, pointer, ui_scale}, point) &&
        (!best || is_in_front(frame, i, *best, point)))
      best = i;
    // Only within one tree can an earlier entity be the nearer.
    if (best && !node.parent) break;
  }
  // What copyOf draws is a part of the entity that has the key.
  while (best && frame.nodes[*best].copy.original != Copy::none) best = frame.nodes[*best].parent;
  return best ? best : background;
}

}  // namespace skewlab
