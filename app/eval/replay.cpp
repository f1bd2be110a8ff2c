#include "eval/replay.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "model/references.hpp"

namespace skewlab {
namespace {

/// Whether a slide or --set has taken the place of these keys.
bool is_overridden(const Frame& frame, const Node& node, const Track& track) {
  const Value keyed = track.at(frame.time, frame.scheme);
  const Value shown = track.property->declared(*node.props);
  const double* a = std::get_if<double>(&keyed);
  const double* b = std::get_if<double>(&shown);
  if (a != nullptr && b != nullptr ? std::abs(*a - *b) > 1e-9 * (1 + std::abs(*a)) : keyed != shown)
    return true;
  return std::ranges::any_of(frame.set, [&](const Override& change) {
    return change.property == track.property && change.id == node.entity->id;
  });
}

bool names_orbit(const Reference& reference) {
  const std::optional<LiveKey> key = live_key(reference.key);
  return key && key->property != nullptr && key->property->role == Role::Orbit;
}

}  // namespace

EntityPtr timeless_entity(const Frame& frame, std::size_t index) {
  const Node& node = frame.nodes[frame.node_at(index)];
  if (!node.changed) return frame.scene.document->entities[index];
  Entity entity{node.entity->id, node.entity->depth, *node.props};
  for (const Track& track : node.entity->tracks) {
    if (is_overridden(frame, node, track)) continue;
    entity.tracks.push_back(track);
    track.property->assign(entity.props, track.keys.front().value);
  }
  for (const Link& link : entity.props.links)
    static_cast<const EntityProperty*>(link.property)->set(entity.props, link.property->fallback);
  return std::make_shared<const Entity>(std::move(entity));
}

void Sources::add(const Node& node) {
  wait_for(node);
  finish();
}

void Sources::add_headings() {
  Settings headings = frame_.settings;
  rewrite_headings(headings.title, headings.caption, {[&](const Reference& reference) {
                     follow(reference);
                     return std::nullopt;
                   }});
  finish();
}

NamedValues Sources::values() const {
  NamedValues kept = frame_.settings.let;
  std::erase_if(kept, [&](const NamedValue& value) { return !values_.contains(value.name); });
  return kept;
}

void Sources::wait_for(const Node& node) {
  for (const Node* up = &node; up != nullptr; up = up->parent ? &frame_.nodes[*up->parent] : nullptr) {
    const std::size_t index = frame_.entity_of(*up);
    if (entities_[index] && !up->copy.is_extra) return;
    if (!entities_[index]) waiting_.push_back(index);
    entities_[index] = true;
  }
}

void Sources::follow(const Reference& reference) {
  if (const auto index = frame_.index_of(reference.id)) wait_for(frame_.nodes[*index]);
  reads_orbit_ = reads_orbit_ || names_orbit(reference);
  const NamedValue* named = find_named(frame_.settings.let, reference.id);
  if (named == nullptr || !values_.insert(named->name).second) return;
  for (const Reference& inner : named->expression.references()) follow(inner);
}

void Sources::finish() {
  while (!waiting_.empty()) {
    const Node& node = frame_.nodes[frame_.node_at(waiting_.back())];
    waiting_.pop_back();
    // It may have been reached through a copy, whose ancestors are others.
    if (node.parent) wait_for(frame_.nodes[*node.parent]);
    if (node.entity->tracks.empty() && !node.props->may_have_expressions()) continue;
    Entity entity{.props = *node.props, .tracks = node.entity->tracks};
    std::erase_if(entity.props.links, [&](const Link& link) {
      const Reference* source = link.expression.plain_link();
      if (link.property->role != Role::Orbit || source == nullptr || !names_orbit(*source)) return false;
      if (const auto index = frame_.index_of(source->id)) wait_for(frame_.nodes[*index]);
      return true;
    });
    rewrite_entity(entity, {[&](const Reference& reference) {
                     follow(reference);
                     return std::nullopt;
                   }});
  }
}

}  // namespace skewlab
