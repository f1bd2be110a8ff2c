#include "editor/edit.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "base/number.hpp"
#include "editor/reparent.hpp"
#include "editor/tree_edits.hpp"
#include "editor/writes.hpp"
#include "scene/evaluator.hpp"
#include "scene/live_text.hpp"
#include "scene/overrides.hpp"
#include "scene/references.hpp"

namespace skewlab {
namespace {

void drag_props(Draft& draft, const Node& node, const Props& wanted) {
  for (const EntityProperty& property : entity_properties()) {
    const Value value = property.get(wanted);
    if (value != property.get(*node.props)) drag_property(draft, node, property, value);
  }
}

/// What links to entities that are gone keeps the numbers that it shows.
void freeze_links(Draft& draft, const std::unordered_set<std::string>& gone) {
  const auto number = [&](const Reference& reference) -> std::optional<std::string> {
    if (!gone.contains(reference.id)) return std::nullopt;
    if (reference.key.empty()) return "";
    const double value = live_number(draft.shown, reference).value_or(0);
    return value < 0 ? "(" + format_exact(value) + ")" : format_exact(std::isfinite(value) ? value : 0);
  };
  const Rewrite rewrite{number, false};
  rewrite_document(draft.document(), rewrite);
  for (Override& item : draft.next.moment.overrides)
    item.value = rewritten(*item.property, item.value, EntityKind::Label, rewrite);
}

/// A link that names nothing or makes a loop is refused as it is typed.
void refuse_broken_links(const Frame& before, const Snapshot& after) {
  const Frame frame = Evaluator().evaluate(after.scene, after.moment);
  if (std::ranges::count(frame.faults, true, &Fault::is_link) <=
      std::ranges::count(before.faults, true, &Fault::is_link))
    return;
  for (const Fault& fault : frame.faults) {
    if (fault.is_link && std::ranges::count(before.faults, fault.message, &Fault::message) == 0)
      throw Error(fault.message);
  }
}

/// Has the shown slide play a property's keys. Keys belong to the whole scene, so before the first one the
/// other slides are given the value that they show.
void hand_over_to_keys(Draft& draft, const Entity& entity, const Track& track) {
  const EntityProperty& property = *track.property;
  for (Slide& slide : draft.document().slides) {
    if (track.keys.empty() && slide.scene.empty() && find_override(slide.set, entity.id, property) == nullptr)
      put_override(slide.set, {entity.id, &property, property.declared(entity.props)});
  }
  std::erase_if(draft.shown_slide()->set,
                [&](const Override& item) { return item.id == entity.id && item.property == &property; });
  draft.shown_slide()->play = true;
}

void perform(Draft& draft, const action::Select& select) { draft.next.selection = select.id; }

void perform(Draft& draft, const action::Seek& seek) {
  draft.next.moment.time = std::clamp(seek.time, 0.0, draft.shown.duration);
}

void perform(Draft& draft, const action::SetSceneProperty& set) {
  check_color(*set.property, set.value, *draft.shown.inks.defined);
  set.property->set(draft.document().settings, checked(*set.property, set.value));
}

void perform(Draft& draft, const action::SetStyle& set) {
  draft.document().settings.style = set.file.empty() ? set.style : Style{};
  draft.document().settings.style_file = set.file;
}

void perform(Draft& draft, const action::SetProperty& set) {
  if (set.is_drag) return drag_property(draft, node_of(draft.shown, set.id), *set.property, set.value);
  write_property(draft, set.id, *set.property, set.value, draft.next.moment.slide);
}

void perform(Draft& draft, const action::SetPose& set) {
  const Node& node = node_of(draft.shown, set.id);
  Props wanted = *node.props;
  wanted.pose = set.pose;
  drag_props(draft, node, wanted);
}

void perform(Draft& draft, const action::Reshape& set) {
  drag_props(draft, node_of(draft.shown, set.id), set.props);
}

void perform(Draft& draft, const action::Add& add) {
  draft.next.selection = add_entity(draft.own_tree(), add.id, add.props);
  if (!add.parent.empty())
    move_entity(draft.document(), draft.document().entities.size() - 1, action::Move::Where::Into,
                draft.index_of(add.parent));
}

void perform(Draft& draft, const action::Duplicate& duplicate) {
  draft.next.selection = duplicate_entity(draft.own_tree(), draft.index_of(duplicate.id));
}

void perform(Draft& draft, const action::Delete& erase) {
  freeze_links(draft, delete_entity(draft.own_tree(), draft.index_of(erase.id)));
  if (!draft.document().find(draft.next.selection)) draft.next.selection.clear();
  std::erase_if(draft.next.moment.overrides,
                [&](const Override& item) { return !draft.document().find(item.id); });
}

void perform(Draft& draft, const action::Rename& rename) {
  rename_entity(draft.own_tree(), draft.index_of(rename.id), rename.new_id);
  if (draft.next.selection == rename.id) draft.next.selection = rename.new_id;
  for (Override& item : draft.next.moment.overrides) {
    if (item.id == rename.id) item.id = rename.new_id;
    item.value =
        rewritten(*item.property, item.value, EntityKind::Label, renaming({{rename.id, rename.new_id}}));
  }
}

void perform(Draft& draft, const action::Move& move) { reparent(draft, move); }

void perform(Draft& draft, const action::ToggleKey& toggle) {
  const Value shown = toggle.property->declared(*node_of(draft.shown, toggle.id).props);
  // The timeline keeps its length as keys come and go. The first key gives it one.
  draft.own_tree().settings.duration = draft.shown.duration > 0 ? draft.shown.duration : 2;
  Entity& entity = draft.document().edit(draft.index_of(toggle.id));
  Track& track = entity.ensure_track(*toggle.property);
  const Key* key = track.key_at(toggle.time);
  if (key == nullptr) {
    draft.drop_override(toggle.id, *toggle.property);
    if (draft.next.moment.slide) hand_over_to_keys(draft, entity, track);
    return track.put(toggle.time, shown);
  }
  if (track.keys.size() == 1 && !draft.next.moment.slide) toggle.property->assign(entity.props, key->value);
  if (track.keys.size() == 1 && draft.next.moment.slide)
    put_override(draft.shown_slide()->set, {toggle.id, toggle.property, shown});
  track.keys.erase(track.keys.begin() + (key - track.keys.data()));
  std::erase_if(entity.tracks, [](const Track& other) { return other.keys.empty(); });
}

void perform(Draft& draft, const action::ChangeKey& change) {
  draft.own_tree().settings.duration = std::max(draft.shown.duration, change.new_time);
  Track& track = draft.document().edit(draft.index_of(change.id)).ensure_track(*change.property);
  const Key* key = track.key_at(change.time);
  if (key == nullptr) throw Error("There is no key at that time.");
  if (const Key* other = track.key_at(change.new_time); other != nullptr && other != key)
    throw Error("There is a key at that time already.");
  draft.next.moment.time = std::get<double>(checked(key_time_property(), change.new_time));
  track.keys[key - track.keys.data()] = {change.new_time, key->value, change.ease};
  std::ranges::sort(track.keys, {}, &Key::time);
}

// These two are the history's business.
void perform(Draft& /*draft*/, const action::Undo& /*undo*/) {}
void perform(Draft& /*draft*/, const action::Redo& /*redo*/) {}

void perform(Draft& draft, const action::OnSlides& action) { edit(draft, action); }
void perform(Draft& draft, const action::OnSteps& action) { edit(draft, action); }
void perform(Draft& draft, const action::OnTable& action) { edit(draft, action); }

}  // namespace

Edited edited(const Snapshot& state, const Frame& shown, const action::Action& action) {
  Draft draft(state, shown);
  std::visit([&](const auto& step) { perform(draft, step); }, action);
  Edited result = draft.finish();
  const auto* set = std::get_if<action::SetProperty>(&action);
  if (set != nullptr && (std::holds_alternative<Expression>(set->value) || set->property->key == "of" ||
                         set->property->key == "d" || set->property->key == "transform"))
    refuse_broken_links(shown, result.state);
  return result;
}

}  // namespace skewlab
