#include "editor/edit.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "editor/entity_edits.hpp"
#include "editor/writes.hpp"
#include "eval/evaluator.hpp"

#include "editor/value_edits.hpp"
#include "model/overrides.hpp"

namespace skewlab {
namespace {

void drag_props(Draft& draft, const Node& node, const Props& wanted) {
  for (const EntityProperty& property : entity_properties()) {
    const Value value = property.get(wanted);
    if (value != property.get(*node.props)) drag_property(draft, node, property, value);
  }
}

void refuse_new_faults(const Frame& before, const Frame& after, const std::string& place) {
  if (std::ranges::count(after.faults, true, &Fault::is_link) <=
      std::ranges::count(before.faults, true, &Fault::is_link))
    return;
  for (const Fault& fault : after.faults) {
    if (fault.is_link && std::ranges::count(before.faults, fault.message, &Fault::message) == 0)
      throw Error(place + fault.message);
  }
}

/// An edit is refused if a link would then name nothing or make a loop, here or on another slide.
void refuse_broken_links(const Snapshot& before, const Frame& shown, const Snapshot& after) {
  refuse_new_faults(shown, evaluate(after.scene, after.moment), "");
  const Document& document = *after.scene.document;
  // Past this, looking at every slide would hold up the edit. An export still finds the fault.
  constexpr std::size_t most_nodes = 200'000;
  if ((document.entities == before.scene.document->entities &&
       document.settings.let == before.scene.document->settings.let) ||
      document.slides.size() * document.entities.size() > most_nodes)
    return;
  for (std::size_t i = 0; i < document.slides.size(); ++i) {
    const Slide& slide = document.slides[i];
    if (i == after.moment.slide || slide.blank || !slide.scene.empty()) continue;
    const Frame frame = evaluate(after.scene, {i, slide.time});
    if (!frame.faults.empty())
      refuse_new_faults(evaluate(before.scene, {i, slide.time}), frame,
                        "On slide " + std::to_string(i + 1) + ", ");
  }
}

/// A scene that is over the limit would lose all its copies.
void refuse_too_many_copies(const action::Action& action, const Frame& shown, const Snapshot& after) {
  const auto* on_tree = std::get_if<action::OnTree>(&action);
  if (on_tree == nullptr || shown.first_nodes.empty() ||
      !(std::holds_alternative<action::Duplicate>(*on_tree) ||
        std::holds_alternative<action::Paste>(*on_tree)))
    return;
  const auto is_of_copies = [](const Fault& fault) {
    return fault.property != nullptr && fault.property->role == Role::Copies;
  };
  const Frame frame = evaluate(after.scene, after.moment);
  const auto fault = std::ranges::find_if(frame.faults, is_of_copies);
  if (fault != frame.faults.end() && std::ranges::none_of(shown.faults, is_of_copies))
    throw Error("With that, " + fault->cause);
}

/// Whether it can change what waits for what.
bool may_break_links(const action::Action& action) {
  if (const auto* set = std::get_if<action::SetProperty>(&action))
    return std::holds_alternative<Expression>(set->value) || set->property->content == Content::Id ||
           set->property->content == Content::Code || set->property->role == Role::Kind ||
           (set->property->role == Role::Side && set->value == Value{});
  if (std::holds_alternative<action::SetNamedValue>(action)) return true;
  const auto* on_tree = std::get_if<action::OnTree>(&action);
  return on_tree != nullptr &&
         (std::holds_alternative<action::Move>(*on_tree) || std::holds_alternative<action::Group>(*on_tree) ||
          std::holds_alternative<action::Grid>(*on_tree) ||
          std::holds_alternative<action::Ungroup>(*on_tree) ||
          std::holds_alternative<action::Share>(*on_tree));
}

/// Has the shown slide play a property's keys. Keys belong to the whole scene, so before the first one the
/// other slides are given the value that they show.
void hand_over_to_keys(Document& part, Slide& shown, const Entity& entity, const Track& track) {
  const EntityProperty& property = *track.property;
  for (Slide& slide : part.slides) {
    if (track.keys.empty() && slide.scene.empty() && !slide.blank &&
        find_override(slide.set, entity.id, property) == nullptr)
      put_override(slide.set, {entity.id, &property, property.declared(entity.props)});
  }
  std::erase_if(shown.set,
                [&](const Override& item) { return item.id == entity.id && item.property == &property; });
  shown.play = true;
}

void perform(Draft& draft, const action::Select& select) {
  draft.next.selection = select.id;
  draft.next.others = select.others;
}

void perform(Draft& draft, const action::ShowClicks& show) {
  draft.next.moment.clicks = show.clicks;
  draft.next.moment.clicks_applied.reset();
}

void perform(Draft& draft, const action::Seek& seek) {
  draft.next.moment.time = std::clamp(seek.time, 0.0, draft.shown.duration);
}

void perform(Draft& draft, const action::SetSceneProperty& set) {
  check_color(*set.property, set.value, *draft.shown.scheme.defined);
  set.property->set(draft.document().settings, checked(*set.property, set.value));
}

void perform(Draft& draft, const action::SetStyle& set) {
  draft.document().settings.style = set.file.empty() ? set.style : Style{};
  draft.document().settings.style_file = set.file;
}

void perform(Draft& draft, const action::SetNamedValue& set) { edit(draft, set); }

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

void perform(Draft& draft, const action::SetPoses& set) {
  for (const action::SetPose& one : set.each) perform(draft, one);
}

void perform(Draft& draft, const action::Reshape& set) {
  drag_props(draft, node_of(draft.shown, set.id), set.props);
}

void perform(Draft& draft, const action::DragNumbers& drag) {
  const Node& node = node_of(draft.shown, drag.id);
  for (const auto& [property, number] : drag.numbers) {
    if (property->get(*node.props) != Value(number)) drag_property(draft, node, *property, number);
  }
}

void toggle_key(Draft& draft, Document& part, Owner owner, const action::ToggleKey& toggle) {
  const Value shown = toggle.property->declared(*node_of(draft.shown, toggle.id).props);
  Slide* slide =
      draft.next.moment.slide ? &part.slides[owner == Owner::Slide ? 0 : *draft.next.moment.slide] : nullptr;
  // The timeline keeps its length as keys come and go. The first key gives it one.
  part.settings.duration = draft.shown.duration > 0 ? draft.shown.duration : 2;
  Entity& entity = part.edit(draft.index_in(part, toggle.id));
  Track& track = entity.ensure_track(*toggle.property);
  const Key* key = track.key_at(toggle.time);
  if (key == nullptr) {
    draft.drop_override(toggle.id, *toggle.property);
    if (slide != nullptr) hand_over_to_keys(part, *slide, entity, track);
    return track.put(toggle.time, shown);
  }
  if (track.keys.size() == 1 && owner == draft.owner_of_new())
    toggle.property->assign(entity.props, key->value);
  if (track.keys.size() == 1 && owner != draft.owner_of_new())
    put_override(slide->set, {toggle.id, toggle.property, shown});
  track.keys.erase(track.keys.begin() + (key - track.keys.data()));
  std::erase_if(entity.tracks, [](const Track& other) { return other.keys.empty(); });
}

void perform(Draft& draft, const action::ToggleKey& toggle) {
  const Owner owner = draft.owner_of(toggle.id);
  draft.change(owner, [&](Document& part) { toggle_key(draft, part, owner, toggle); });
}

void perform(Draft& draft, const action::ChangeKey& change) {
  draft.change(draft.owner_of(change.id), [&](Document& part) {
    part.settings.duration = std::max(draft.shown.duration, change.new_time);
    Track& track = part.edit(draft.index_in(part, change.id)).ensure_track(*change.property);
    const Key* key = track.key_at(change.time);
    if (key == nullptr) throw Error("There is no key at that time.");
    if (const Key* other = track.key_at(change.new_time); other != nullptr && other != key)
      throw Error("There is a key at that time already.");
    draft.next.moment.time = std::get<double>(checked(key_time_property(), change.new_time));
    track.keys[key - track.keys.data()] = {change.new_time, key->value, change.ease};
    std::ranges::sort(track.keys, {}, &Key::time);
  });
}

// These two are the history's business.
void perform(Draft& /*draft*/, const action::Undo& /*undo*/) {}
void perform(Draft& /*draft*/, const action::Redo& /*redo*/) {}

void perform(Draft& draft, const action::OnTree& action) { edit(draft, action); }
void perform(Draft& draft, const action::OnSlides& action) { edit(draft, action); }
void perform(Draft& draft, const action::OnClicks& action) { edit(draft, action); }
void perform(Draft& draft, const action::OnSteps& action) { edit(draft, action); }
void perform(Draft& draft, const action::OnTable& action) { edit(draft, action); }

}  // namespace

Edited edited(const Snapshot& state, const Frame& shown, const action::Action& action) {
  Draft draft(state, shown);
  std::visit([&](const auto& step) { perform(draft, step); }, action);
  Edited result = draft.finish();
  if (may_break_links(action)) refuse_broken_links(state, shown, result.state);
  refuse_too_many_copies(action, shown, result.state);
  return result;
}

}  // namespace skewlab
