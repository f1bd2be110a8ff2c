#include "editor/writes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <variant>

#include "base/error.hpp"
#include "editor/shown_digits.hpp"
#include "eval/live_values.hpp"
#include "model/overrides.hpp"

namespace skewlab {
namespace {

/// Only a vector's size may be negative, so one that becomes something else loses the signs.
void drop_signs(Entity& entity) {
  for (const char* key : {"width", "height"}) {
    const EntityProperty& side = entity_property(key);
    const auto without_sign = [](const Value& value) {
      return std::holds_alternative<double>(value) ? Value(std::abs(std::get<double>(value))) : value;
    };
    side.assign(entity.props, without_sign(side.declared(entity.props)));
    if (entity.track(side) == nullptr) continue;
    for (Key& item : entity.ensure_track(side).keys) item.value = without_sign(item.value);
  }
}

/// Whether an edit is a step of the click that is shown. An entity that comes in on that click has no earlier
/// state to glide from.
bool belongs_to_click(const Draft& draft, const Node& node, const EntityProperty& property) {
  if (draft.shown.clicks_applied == 0 || property.role == Role::Arrival) return false;
  const Slide& slide = draft.shown.talk->slides[*draft.shown.slide];
  const bool is_set_by_click = std::ranges::any_of(
      std::span(slide.clicks).first(draft.shown.clicks_applied),
      [&](const Click& click) { return find_override(click.set, node.entity->id, property) != nullptr; });
  return is_set_by_click || !comes_in_now(draft.shown, node);
}

}  // namespace

bool comes_in_now(const Frame& frame, const Node& node) {
  const bool is_late = node.props->appear >= static_cast<double>(frame.clicks_applied);
  return is_late || (node.parent && comes_in_now(frame, frame.nodes[*node.parent]));
}

void write_property(Draft& draft, const std::string& id, const EntityProperty& property, const Value& wanted,
                    std::optional<std::size_t> slide) {
  const Value value = checked(property, wanted);
  check_color(property, value, *draft.shown.scheme.defined);
  check_for_kind(*node_of(draft.shown, id).entity->props.kind, property, value);
  draft.drop_override(id, property);
  if (slide && belongs_to_click(draft, node_of(draft.shown, id), property))
    return put_override(*draft.click_set(), {id, &property, value});
  const Owner owner = draft.owner_of(id);
  const bool keyed = node_of(draft.shown, id).entity->track(property) != nullptr;
  const bool is_shared = owner == Owner::Scene && (!keyed || draft.shows_other_scene());
  if (slide && (is_shared || find_override(draft.document().slides[*slide].set, id, property) != nullptr))
    return put_override(draft.document().slides[*slide].set, {id, &property, value});
  draft.change(owner, [&](Document& part) {
    Entity& entity = part.edit(draft.index_in(part, id));
    if (keyed) {
      draft.cue = Cue::Pause;
      return entity.ensure_track(property).put(draft.next.moment.time, value);
    }
    property.assign(entity.props, value);
    if (property.role == Role::Kind && entity.props.kind->sizing != Sizing::Vector) drop_signs(entity);
  });
}

void drag_property(Draft& draft, const Node& node, const EntityProperty& property, const Value& wanted) {
  const Node* owner = &node;
  const EntityProperty* row = &property;
  // A loop of links has no source.
  for (std::size_t steps = 0; const Expression* link = owner->props->link(*row); ++steps) {
    const Reference* source = link->plain_link();
    row = source_row({draft.shown, owner}, source);
    if (row == nullptr || steps > draft.shown.nodes.size() + entity_properties().size()) return;
    owner = &node_of(draft.shown, source->id);
  }
  Value value = wanted;
  if (row->range != nullptr) {
    value = snapped(*owner->props, std::get<double>(wanted));
    const Range range = row->range(*owner->props);
    const double now = std::get<double>(row->get(*owner->props));
    if (range.min <= now && now <= range.max && range.min < range.max)
      value = std::clamp(std::get<double>(value), range.min, range.max);
  }
  write_property(draft, owner->entity->id, *row, value, draft.next.moment.slide);
}

}  // namespace skewlab
