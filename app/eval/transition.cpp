#include "eval/transition.hpp"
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

}  // namespace

std::pair<const Frame&, const Frame&> Transition::at(const SceneMoment& from, const SceneMoment& to, double t,
                                                     bool same_scene) {
  const Frame& before = from_.plain.frame_at(from.scene, from.moment);
  const Frame& after = arrived(to);

  std::vector<Override> changes;
  const ColorScheme& ink = after.scheme;
  for (std::size_t i = 0; i < after.nodes.size(); ++i) {
    const Node& node = after.nodes[i];
    if (node.copy.is_extra) continue;
    const bool is_in_step =
        i < before.nodes.size() && before.nodes[i].entity == node.entity && !before.nodes[i].copy.is_extra;
    const std::optional<std::size_t> twin = is_in_step ? i : before.index_of(node.entity->id);
    if (!twin || before.nodes[*twin].props == node.props ||
        !(same_scene ||
          (before.entity_of(before.nodes[*twin]) >= from.first_own && after.entity_of(node) >= to.first_own)))
      continue;
    add_blends(entity_properties(), node.entity->id, *before.nodes[*twin].props, *node.props, t, ink, changes,
               Scope(after, node).nearest_copy() != nullptr);
  }
  if (!same_scene && changes.empty()) return {before, after};
  if (same_scene && before.menko && after.menko)
    add_blends(table_properties(), std::string(table_id), before.menko->table, after.menko->table, t, ink,
               changes);
  const Affine camera{Mat2{std::lerp(before.camera.linear[0].x, after.camera.linear[0].x, t)},
                      glm::mix(before.camera.offset, after.camera.offset, t)};
  const auto blended = [&](const SceneMoment& end, Evaluator& evaluator) -> const Frame& {
    Moment moment = end.moment;
    moment.overrides.insert(moment.overrides.end(), changes.begin(), changes.end());
    Frame& frame = evaluator.frame_at(end.scene, moment);
    if (same_scene) frame.camera = camera;
    return frame;
  };
  return {blended(from, from_.blended), blended(to, to_.blended)};
}

}  // namespace skewlab
