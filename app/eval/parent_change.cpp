#include "eval/parent_change.hpp"

#include <map>

#include "math/decompose.hpp"

namespace skewlab {
namespace {

Vec2 pixels_of(const Node& node) { return glm::abs(node.size * node.unit()); }

bool is_placed_by_pose(const Node& node) {
  return node.world && node.space == nullptr && node.props->progress == 1 && node.props->pins->at.empty() &&
         node.props->pins->from.empty() && node.props->pins->to.empty() && node.copy.original == Copy::none &&
         !node.props->tree->makes_copies();
}

/// Its picture's place in the world, as a pose about its middle.
std::optional<Pose> pose_on_stage(const Node& node, const Pose& near) {
  return decompose_near(
      *node.world * node.content(), pixels_of(node),
      {.angle = near.angle, .scale = near.scale, .skew = near.skew, .placement = Placement::Anchor});
}

}  // namespace

bool changes_parent(const Frame& before, const Node& from, const Frame& after, const Node& to) {
  const auto parent_id = [](const Frame& frame, const Node& node) {
    return node.parent ? std::string_view(frame.nodes[*node.parent].entity->id) : std::string_view();
  };
  return parent_id(before, from) != parent_id(after, to) ||
         (from.in_plane == nullptr) != (to.in_plane == nullptr);
}

std::optional<StagePlace> place_between(const Node& from, const Node& to, double t) {
  if (!is_placed_by_pose(from) || !is_placed_by_pose(to)) return std::nullopt;
  const std::optional<Pose> start = pose_on_stage(from, from.props->pose);
  const std::optional<Pose> end = start ? pose_on_stage(to, *start) : std::nullopt;
  if (!end) return std::nullopt;
  const Pose between{.position = glm::mix(start->position, end->position, t),
                     .angle = std::lerp(start->angle, end->angle, t),
                     .scale = glm::mix(start->scale, end->scale, t),
                     .skew = glm::mix(start->skew, end->skew, t),
                     .placement = Placement::Anchor};
  const Vec2 pixels = glm::mix(pixels_of(from), pixels_of(to), t);
  const std::optional<Affine> matrix = pose_matrix(between, pixels);
  return matrix ? std::optional(StagePlace{to.entity->id, *matrix, pixels}) : std::nullopt;
}

std::vector<Override> poses_for(const Frame& frame, std::span<const StagePlace> places) {
  std::map<std::size_t, const StagePlace*> in_tree_order;
  for (const StagePlace& place : places) in_tree_order[frame.index_of(place.id).value()] = &place;
  // For each that has been placed: from where it was in the world to where it is now.
  std::map<std::size_t, Affine> shifts;
  std::vector<Override> changes;
  for (const auto& [index, place] : in_tree_order) {
    const Node& node = frame.nodes[index];
    std::optional<Affine> outer = frame.parent_world(node);
    const std::optional<Affine> from_world = node.world ? inverse(*node.world) : std::nullopt;
    if (!outer || !from_world) continue;
    std::optional<std::size_t> up = node.parent;
    while (up && !shifts.contains(*up)) up = frame.nodes[*up].parent;
    if (up) outer = shifts.at(*up) * *outer;

    const Vec2 own = pixels_of(node);
    const Vec2 stretch{own.x > 0 ? place->pixels.x / own.x : 1, own.y > 0 ? place->pixels.y / own.y : 1};
    const Affine world = place->matrix * scaling(stretch) * inverse(node.content()).value_or(Affine{});
    const std::optional<Affine> back = inverse(*outer);
    const std::optional<Pose> pose =
        back ? decompose_near(*back * world, node.size, node.props->pose) : std::nullopt;
    if (!pose) continue;
    shifts[index] = world * *from_world;
    const Props posed{.pose = *pose};
    const Props present{.pose = node.props->pose};
    for (const EntityProperty& property : entity_properties()) {
      if (property.factor && property.get(posed) != property.get(present))
        changes.push_back({place->id, &property, property.get(posed), true});
    }
  }
  return changes;
}

}  // namespace skewlab
