#include "eval/transition.hpp"
#include "eval/parent_change.hpp"
#include "eval/scope.hpp"

namespace skewlab {
namespace {

template <typename Owner>
void add_blends(const PropertyTable<Owner>& table, const std::string& id, const Owner& from, const Owner& to,
                double t, const ColorScheme& ink, std::vector<Override>& out, bool is_repeated = false) {
  for (const Property<Owner>& property : table) {
    // A link that holds on both slides goes on following its source.
    if (property.declared(from) == property.declared(to)) continue;
    // Each copy has a number of its own, so there the links themselves are blended.
    if (is_repeated && property.links) {
      out.push_back({id, &property, blend(property.declared(from), property.declared(to), t, ink)});
      continue;
    }
    const Value before = property.get(from);
    const Value after = property.get(to);
    if (property.mix != nullptr)
      out.push_back(
          {id, &property, property.mix(std::get<ParsedText>(before), std::get<ParsedText>(after), t)});
    const bool glides = (property.kind == ValueKind::Number || property.kind == ValueKind::Paint ||
                         property.kind == ValueKind::Numbers) &&
                        !property.jumps && (before.index() == after.index() || property.may_be_pair);
    if (glides && before != after) out.push_back({id, &property, blend(before, after, t, ink)});
  }
}

/// A picture with no width or height has its own, and that glides to one that is given.
void add_size_blends(const Node& from, const Node& to, double t, std::vector<Override>& out) {
  const auto has = [](const Node& node) {
    return std::pair(node.props->width.has_value(), node.props->height.has_value());
  };
  if (from.picture == nullptr || to.picture == nullptr || has(from) == has(to)) return;
  const Vec2 size = glm::mix(from.size, to.size, t);
  out.push_back({to.entity->id, &entity_property("width"), size.x});
  out.push_back({to.entity->id, &entity_property("height"), size.y});
}

}  // namespace

std::pair<const Frame&, const Frame&> Transition::at(const SceneMoment& from, const SceneMoment& to, double t,
                                                     bool same_scene) {
  const Frame& before = from_.plain.frame_at(from.scene, from.moment);
  const Frame& after = arrived(to);

  std::vector<Override> changes;
  std::vector<StagePlace> places;
  const ColorScheme& ink = after.scheme;
  for (std::size_t i = 0; i < after.nodes.size(); i = after.past_crowds(i + 1, &Crowd::has_copies)) {
    const Node& node = after.nodes[i];
    if (node.copy.is_extra) continue;
    const bool is_in_step =
        i < before.nodes.size() && before.nodes[i].entity == node.entity && !before.nodes[i].copy.is_extra;
    const std::optional<std::size_t> twin = is_in_step ? i : before.index_of(node.entity->id);
    if (!twin || !(same_scene || (before.entity_of(before.nodes[*twin]) >= from.first_own &&
                                  after.entity_of(node) >= to.first_own)))
      continue;
    const Node& old = before.nodes[*twin];
    const bool has_moved = changes_parent(before, old, after, node);
    if (old.props == node.props && !has_moved) continue;
    const auto first = std::ssize(changes);
    add_blends(entity_properties(), node.entity->id, *old.props, *node.props, t, ink, changes,
               Scope(after, node).nearest_copy() != nullptr);
    add_size_blends(old, node, t, changes);
    if (!has_moved) continue;
    const auto is_in_other_coordinates = [&](const Override& change) {
      return change.property->factor || change.property->mix != nullptr ||
             (change.property->in_own_units && old.unit() != node.unit());
    };
    changes.erase(std::remove_if(changes.begin() + first, changes.end(), is_in_other_coordinates),
                  changes.end());
    // The other copies of a tile that joins a grid fade in where they belong.
    for (Override& change : std::span(changes).subspan(first)) change.is_for_first_copy = true;
    if (std::optional<StagePlace> place = place_between(old, node, t)) places.push_back(std::move(*place));
  }
  if (!same_scene && changes.empty() && places.empty()) return {before, after};
  if (same_scene && before.menko && after.menko)
    add_blends(table_properties(), std::string(table_id), before.menko->table, after.menko->table, t, ink,
               changes);
  const Affine camera{Mat2{std::lerp(before.camera.linear[0].x, after.camera.linear[0].x, t)},
                      glm::mix(before.camera.offset, after.camera.offset, t)};
  const auto blended = [&](const SceneMoment& end, Evaluator& evaluator) -> const Frame& {
    Moment moment = end.moment;
    moment.overrides.insert(moment.overrides.end(), changes.begin(), changes.end());
    if (!places.empty())
      std::ranges::move(poses_for(evaluator.frame_at(end.scene, moment), places),
                        std::back_inserter(moment.overrides));
    Frame& frame = evaluator.frame_at(end.scene, moment);
    if (same_scene) frame.camera = camera;
    return frame;
  };
  return {blended(from, from_.blended), blended(to, to_.blended)};
}

}  // namespace skewlab
