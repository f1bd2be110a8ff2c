#include "editor/edit.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "editor/tree_edits.hpp"
#include "math/decompose.hpp"
#include "scene/overrides.hpp"

namespace skewlab {
namespace {

/// Writes where the value will be seen: the slide's `set` if that gives it, else a key at the playhead if
/// it has keys, else the slide that is shown, else the entity.
void write_property(Draft& draft, const std::string& id, const EntityProperty& property, const Value& wanted,
                    std::optional<std::size_t> slide) {
  const Value value = checked(property, wanted);
  draft.drop_override(id, property);
  if (draft.shows_other_scene(slide)) {
    put_override(draft.document().slides[*slide].set,
                 {node_of(draft.shown, id).entity->id, &property, value});
    return;
  }
  const std::size_t index = draft.index_of(id);
  const bool keyed = draft.document().entities[index]->track(property) != nullptr;
  if (slide && (!keyed || find_override(draft.document().slides[*slide].set, id, property) != nullptr)) {
    put_override(draft.document().slides[*slide].set, {id, &property, value});
  } else if (keyed) {
    draft.cue = Cue::Pause;
    draft.document().edit(index).ensure_track(property).put(draft.next.moment.time, value);
  } else {
    property.set(draft.document().edit(index).props, value);
  }
}

void write_pose(Draft& draft, const Node& node, const Pose& pose, std::optional<std::size_t> slide) {
  Props wanted = *node.props;
  wanted.pose = pose;
  for (const EntityProperty& property : entity_properties()) {
    const Value value = property.get(wanted);
    if (value != property.get(*node.props)) write_property(draft, node.entity->id, property, value, slide);
  }
}

/// Has the shown slide play a property's keys. Keys belong to the whole scene, so before the first one the
/// other slides are given the value that they show.
void hand_over_to_keys(Draft& draft, const Entity& entity, const Track& track) {
  const EntityProperty& property = *track.property;
  for (Slide& slide : draft.document().slides) {
    if (track.keys.empty() && slide.scene.empty() && find_override(slide.set, entity.id, property) == nullptr)
      put_override(slide.set, {entity.id, &property, property.get(entity.props)});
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
  set.property->set(draft.document().settings, checked(*set.property, set.value));
}

void perform(Draft& draft, const action::SetStyle& set) {
  draft.document().settings.style = set.file.empty() ? set.style : Style{};
  draft.document().settings.style_file = set.file;
}

void perform(Draft& draft, const action::SetProperty& set) {
  write_property(draft, set.id, *set.property, set.value, draft.next.moment.slide);
}

void perform(Draft& draft, const action::SetPose& set) {
  write_pose(draft, node_of(draft.shown, set.id), set.pose, draft.next.moment.slide);
}

void perform(Draft& draft, const action::Add& add) {
  draft.next.selection = add_entity(draft.own_tree(), add.id, add.props);
}

void perform(Draft& draft, const action::Duplicate& duplicate) {
  draft.next.selection = duplicate_entity(draft.own_tree(), draft.index_of(duplicate.id));
}

void perform(Draft& draft, const action::Delete& erase) {
  delete_entity(draft.own_tree(), draft.index_of(erase.id));
  if (!draft.document().find(draft.next.selection)) draft.next.selection.clear();
  std::erase_if(draft.next.moment.overrides,
                [&](const Override& item) { return !draft.document().find(item.id); });
}

void perform(Draft& draft, const action::Rename& rename) {
  rename_entity(draft.own_tree(), draft.index_of(rename.id), rename.new_id);
  if (draft.next.selection == rename.id) draft.next.selection = rename.new_id;
  for (Override& item : draft.next.moment.overrides) {
    if (item.id == rename.id) item.id = rename.new_id;
  }
}

void perform(Draft& draft, const action::Move& move) {
  // The tree belongs to the scene and not to a slide, so it is the scene's own picture that is kept.
  const Frame before = Evaluator().evaluate(draft.next.scene, {.time = draft.next.moment.time});
  const std::size_t index =
      move_entity(draft.own_tree(), draft.index_of(move.id), move.where, draft.index_of(move.target));
  const Node& node = node_of(before, move.id);
  const std::optional<std::size_t> parent = draft.document().parent_of(index);
  const std::optional<Affine> from = before.parent_world(node);
  const std::optional<Affine> to =
      parent ? node_of(before, draft.document().entities[*parent]->id).world : Affine{};
  const std::optional<Affine> local = pose_matrix(node.props->pose, node.size);
  if (from == to || !from || !local) return;
  const std::optional<Affine> back = to ? inverse(*to) : std::nullopt;
  const auto pose = back ? decompose_near(*back * *from * *local, node.size, node.props->pose) : std::nullopt;
  if (!pose)
    throw Error("The new parent is collapsed or has no matrix, so " + in_quotes(move.id) +
                " could not keep its picture there.");
  write_pose(draft, node, *pose, std::nullopt);
}

void perform(Draft& draft, const action::ToggleKey& toggle) {
  const Value shown = toggle.property->get(*node_of(draft.shown, toggle.id).props);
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
  if (track.keys.size() == 1 && !draft.next.moment.slide) toggle.property->set(entity.props, key->value);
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
void perform(Draft& draft, const action::OnTable& action) { edit(draft, action); }

}  // namespace

Edited edited(const Snapshot& state, const Frame& shown, const action::Action& action) {
  Draft draft(state, shown);
  std::visit([&](const auto& step) { perform(draft, step); }, action);
  return draft.finish();
}

}  // namespace skewlab
