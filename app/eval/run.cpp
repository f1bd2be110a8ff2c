// The part of CompiledSlide that runs in every frame.
#include "eval/compiled_slide.hpp"

#include <algorithm>

#include "eval/builds.hpp"
#include "eval/copies.hpp"
#include "eval/live_text.hpp"
#include "eval/named_values.hpp"
#include "eval/spatial.hpp"
#include "eval/steps.hpp"
#include "model/pin_rows.hpp"

namespace skewlab {

void CompiledSlide::run(Frame& frame, std::span<const Override> overrides) {
  for (std::size_t i = 0; i < overrides.size(); ++i) overrides_[first_given_ + i].value = overrides[i].value;
  static_cast<Findings&>(frame) = still_;
  frame.values.assign(frame.settings.let.size(), {});
  frame.known_problems.reset();

  for (const std::size_t index : deferred_) start_over(frame, index);
  std::size_t channel = 0;
  for (const Visit& visit : in_tree_order_) {
    Node& node = frame.nodes[visit.node];
    if (visit.work == Work::Pose) {
      poses_.seek(channel, visit.channels, frame.time);
      channel += visit.channels;
    } else if (visit.work == Work::All) {
      start_over(frame, visit.node);
      measure(frame, visit.node);
    }
    if (visit.work != Work::Inherit) set_local_matrix(frame, node);
    inherit_matrix(frame, node);
    settle(frame, visit.node);
  }
  for (const Task& task : tasks_) perform(frame, task);
  for (const std::size_t index : deferred_) settle(frame, index);
  std::ranges::sort(frame.explained);
  for (const std::size_t index : to_prepare_) {
    prepare(frame, index);
    hold_back_items(frame, frame.nodes[index]);
  }
  run_crowds(frame);
  std::ranges::sort(frame.collapsed);
  fill_headings(frame);
  check_named_values(frame);
  note_flat_readings(frame);
}

void CompiledSlide::note_flat_readings(Frame& frame) const {
  constexpr const char* advice =
      R"( its flat picture on the stage, not its 3D transform. For that, use the overlay "matrix3d", a matrix with "cells": "4x4", or inspect's matrix3d.)";
  for (const auto& [source, reader] : flat_readings_) {
    const Node& node = frame.nodes[source];
    if (!node.is_in_space() && mixes_depth(node.reported_matrix3d()))
      add_note(frame, frame.nodes[reader],
               "det and the cells a to f of " + in_quotes(node.entity->id) + " describe" + advice);
  }
  for (const std::size_t index : frame.explained) {
    const Node& node = frame.nodes[index];
    if (node.props->overlays.has(Overlay::Basis) && !node.is_in_space() &&
        mixes_depth(node.reported_matrix3d()))
      add_note(frame, node, std::string(R"(the numbers of the overlay "basis" describe)") + advice);
  }
}

Props CompiledSlide::props_at(const Entity& entity, double time, const ColorScheme& scheme,
                              bool is_extra_copy) const {
  Props props = entity.props;
  for (const Track& track : entity.tracks) track.property->assign(props, track.at(time, scheme));
  const auto own = overrides_by_id_.empty() ? overrides_by_id_.end() : overrides_by_id_.find(entity.id);
  if (own == overrides_by_id_.end()) return props;
  for (const Override* change : own->second) {
    if (!is_extra_copy || !change->is_for_first_copy)
      entity_property(change->property->key).assign(props, change->value);
  }
  return props;
}

void CompiledSlide::perform(Frame& frame, const Task& task) {
  switch (task.step) {
    case Task::Step::Measure: return measure(frame, task.node);
    case Task::Step::Place: return place(frame, frame.nodes[task.node]);
    case Task::Step::Link: return follow_link(frame, task.node, task.link);
  }
}

/// Gives the node its props at this instant, and forgets all that followed from the last.
void CompiledSlide::start_over(Frame& frame, std::size_t index) const {
  Node& node = frame.nodes[index];
  if (node.changed) {
    *node.changed = props_at(*node.entity, frame.time, frame.scheme, node.copy.is_extra);
    if (!frame.first_nodes.empty()) fill_in_copy(frame, node);
    apply_pins(*node.changed, node.is_in_space());
    if (const auto adjust = node.changed->kind->adjust) adjust(*node.changed);
  }
  node.unanswered = 0;
  node.kind = node.props->kind;
  node.picture = nullptr;
  node.text.reset();
  node.space.reset();
  node.size = Vec2{0};
  node.local = node.world = std::nullopt;
  if (node.in_plane != nullptr) *node.in_plane = {node.in_plane->plane, node.in_plane->is_space};
}

}  // namespace skewlab
