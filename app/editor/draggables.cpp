#include "editor/draggables.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "editor/space_handles.hpp"
#include "editor/step_list.hpp"
#include "eval/dependencies.hpp"
#include "eval/live_values.hpp"

namespace skewlab {
namespace {

using HandleKinds = EnumSet<HandleKind>;

constexpr HandleKinds linear_handles{HandleKind::Rotate, HandleKind::Scale, HandleKind::Skew,
                                     HandleKind::Basis};
constexpr HandleKinds flat_handles = linear_handles | HandleKinds{HandleKind::Move, HandleKind::Anchor};
constexpr HandleKinds every_handle =
    flat_handles |
    HandleKinds{HandleKind::Vertex, HandleKind::Turn, HandleKind::Axis, HandleKind::Ring, HandleKind::Tip};

/// Some of an entity's numbers, by the handles that edit them.
struct HandleSet {
  HandleKinds kinds;
  std::array<bool, 2> skews{};
  std::array<bool, 2> scales{};
  bool is_empty = true;

  void add(HandleKind kind) {
    kinds = kinds | HandleKinds{kind};
    is_empty = false;
  }
  void add(const PropertyInfo& row) {
    if (row.role == Role::Side) add(HandleKind::Vertex);
    for (const HandleKind kind :
         {HandleKind::Move, HandleKind::Rotate, HandleKind::Scale, HandleKind::Skew, HandleKind::Anchor}) {
      if (row.factor == factor_of(kind)) add(kind);
    }
    if (row.factor == Factor::Skew) skews.at(row.axis) = true;
    if (row.factor == Factor::Scale) scales.at(row.axis) = true;
  }
};

/// What the rest of the scene reads of one entity.
struct Reading {
  HandleSet named;
  bool reads_matrix = false;
  bool shows_matrix = false;
  bool reads_position = false;

  void add(const LiveKey& key, bool is_shown) {
    if (key.part == LiveKey::Part::Property) return named.add(*key.property);
    if (key.part == LiveKey::Part::Css) return named.add(HandleKind::Turn);
    reads_matrix = true;
    shows_matrix = shows_matrix || (is_shown && key.part == LiveKey::Part::Cell);
    reads_position = reads_position || key.part == LiveKey::Part::Anchor || key.index >= 4;
  }
};

std::map<std::size_t, Reading> readings_of(const Frame& frame) {
  std::map<std::size_t, Reading> readings;
  std::vector<Dependency> found;
  for (const Node& node : frame.distinct_nodes()) {
    if (node.props->may_have_expressions()) add_dependencies(frame, node, found);
  }
  static const EntityProperty& text = entity_property("text");
  for (const std::string& heading : {frame.settings.title, frame.settings.caption}) {
    for (const LiveField& field : frame.texts.parsed(heading, TextSyntax::Live).fields) {
      if (field.expression) add_dependencies(frame, *field.expression, {&text}, found);
    }
  }
  for (const Dependency& one : found) {
    if (!one.node || !one.key) continue;
    const Content content = one.reader->content;
    readings[*one.node].add(*one.key, content != Content::Plain && content != Content::Code);
  }
  return readings;
}

bool has_overlays(const Node& node) {
  static const EntityProperty& overlays = entity_property("overlays");
  return node.props->overlays != Flags{} || node.entity->track(overlays) != nullptr;
}

int position_links(const Props& props) {
  return static_cast<int>(std::ranges::count_if(
      props.links, [](const Link& link) { return link.property->factor == Factor::Move; }));
}

/// If links make its shape, the handles that a plain link passes on to its source.
std::optional<HandleSet> passed_on(const Frame& frame, const Props& props) {
  std::optional<HandleSet> passed;
  if (!props.space->transform.empty() && !props.space->transform.fields().empty())
    passed.emplace().add(HandleKind::Turn);
  for (const Link& link : props.links) {
    const std::optional<Factor> factor = link.property->factor;
    if (factor != Factor::Rotate && factor != Factor::Scale && factor != Factor::Skew) continue;
    if (!passed) passed.emplace();
    if (source_row(frame, link.expression.plain_link()) != nullptr) passed->add(*link.property);
  }
  return passed;
}

/// In a scene that explains something.
std::optional<Draggable> as_driver(const Frame& frame, std::size_t index, const Reading& reading) {
  const Node& node = frame.nodes[index];
  const Props& props = *node.props;
  if (node.kind->is_marker)
    return position_links(props) < 2 ? std::optional(Draggable{index, {HandleKind::Move}}) : std::nullopt;
  const bool shows_matrix = reading.shows_matrix || props.overlays.has(Overlay::Matrix);
  const bool is_explained = has_overlays(node) || shows_matrix;
  if (node.kind->contains == nullptr || props.is_pinned() ||
      (!is_explained && !reading.reads_matrix && reading.named.is_empty))
    return std::nullopt;

  Draggable draggable{index};
  const std::optional<HandleSet> passed = passed_on(frame, props);
  if (passed && !is_explained && !reading.named.kinds.has(HandleKind::Turn)) return std::nullopt;
  if (passed || (!reading.named.is_empty && !shows_matrix)) {
    const HandleSet& only = passed ? *passed : reading.named;
    draggable.kinds = only.kinds;
    draggable.skews = only.skews;
    draggable.scales = only.scales;
  } else if (node.in_plane != nullptr && props.overlays.has(Overlay::Basis)) {
    draggable.kinds = {HandleKind::Basis};
    if (reading.reads_position || reading.named.kinds.has(HandleKind::Move))
      draggable.kinds = draggable.kinds | HandleKinds{HandleKind::Move};
  } else {
    draggable.kinds =
        (position_links(props) < 2 ? flat_handles : linear_handles) | HandleKinds{HandleKind::Turn};
  }
  const StepList steps(frame, node);
  draggable.turns = {steps.turn(0).has_value(), steps.turn(1).has_value(), false};
  return draggable;
}

/// A space orbits. In one, a free point moves, a turn that is written as a step has its ring, and a matrix of
/// plain numbers has its tips.
std::optional<Draggable> in_space_driver(const Frame& frame, std::size_t index) {
  const Node& node = frame.nodes[index];
  const auto is_held = [&](const Link& link) {
    return source_row({frame, node}, link.expression.plain_link()) == nullptr;
  };
  if (!node.is_in_space()) {
    const auto held = std::ranges::count_if(node.props->links, [&](const Link& link) {
      return link.property->role == Role::Orbit && is_held(link);
    });
    return held < 2 ? std::optional(Draggable{index, {HandleKind::Move}}) : std::nullopt;
  }
  if (node.kind->is_marker)
    return position_links(*node.props) == 0
               ? std::optional(Draggable{index, {HandleKind::Move, HandleKind::Axis}})
               : std::nullopt;
  Draggable draggable{index, {HandleKind::Ring}};
  const StepList steps(frame, node);
  for (const int axis : {0, 1, 2}) {
    const std::optional<std::size_t> step = steps.turn(axis);
    const std::vector<LiveField> links =
        step ? live_fields(steps.link(*step, 0), TextSyntax::Numbers) : std::vector<LiveField>();
    draggable.turns.at(axis) =
        step && (links.empty() || (links[0].expression && !is_held({nullptr, *links[0].expression})));
  }
  if (std::ranges::count(draggable.turns, true) > 0) return draggable;
  const bool has_tips =
      node.props->overlays.has(Overlay::Basis) && (node.steps().empty() || ends_in_own_matrix(node));
  return has_tips ? std::optional(Draggable{index, {HandleKind::Tip}}) : std::nullopt;
}

}  // namespace

std::vector<Draggable> draggables_of(const Frame& frame) {
  std::vector<Draggable> all;
  if (frame.menko) return all;
  const std::map<std::size_t, Reading> readings = readings_of(frame);
  const bool explains = !readings.empty() || std::ranges::any_of(frame.distinct_nodes(), has_overlays);
  for (std::size_t i = 0; i < frame.nodes.size(); i = frame.past_crowds(i + 1, &Crowd::has_copies)) {
    const Node& node = frame.nodes[i];
    if (node.copy.is_extra) continue;
    const std::optional<bool> live = node.props->live;
    std::optional<std::size_t> decider = node.parent;
    while (decider && !frame.nodes[*decider].props->live) decider = frame.nodes[*decider].parent;
    const bool has_body = node.kind->contains != nullptr;
    if (node.kind->space_axes != nullptr || (node.is_in_space() && !live)) {
      // A space that cannot be orbited may still hold what is `live`.
      const bool is_allowed = live.value_or(
          !decider || (*frame.nodes[*decider].props->live && !frame.nodes[*decider].is_in_space()));
      if (const auto driver = is_allowed ? in_space_driver(frame, i) : std::nullopt) all.push_back(*driver);
    } else if (live.has_value()) {
      if (*live && node.kind->has_place() && node.kind->paint_stage == nullptr)
        all.push_back({i, every_handle});
    } else if (!decider && explains) {
      const auto found = readings.find(i);
      if (const auto driver = as_driver(frame, i, found != readings.end() ? found->second : Reading{}))
        all.push_back(*driver);
    } else if (!decider && has_body && !node.is_group() && live_target(frame, i)) {
      all.push_back({i, every_handle});
    }
  }
  return all;
}

const Draggable* draggable_over(const Frame& frame, std::span<const Draggable> all, std::size_t index) {
  for (std::optional<std::size_t> up = index; up && frame.nodes[*up].props->live != false;
       up = frame.nodes[*up].parent) {
    const auto found = std::ranges::lower_bound(all, *up, {}, &Draggable::node);
    if (found != all.end() && found->node == *up) return &*found;
  }
  return nullptr;
}

std::vector<Handle> handles_of(const Frame& frame, const Draggable& draggable, const Affine& view,
                               double ui_scale) {
  std::vector<Handle> handles = lay_out_handles(frame, draggable.node, view, ui_scale);
  const HandleKinds kinds = draggable.kinds;
  const bool tips_turn = kinds.has(HandleKind::Rotate) && !kinds.has(HandleKind::Basis) &&
                         std::ranges::count(handles, HandleKind::Basis, &Handle::kind) > 0;
  std::erase_if(handles, [&](const Handle& handle) {
    if (tips_turn && (handle.kind == HandleKind::Basis || handle.kind == HandleKind::Rotate))
      return handle.kind == HandleKind::Rotate;
    return !kinds.has(handle.kind) ||
           (handle.kind == HandleKind::Ring &&
            !draggable.turns.at(static_cast<std::size_t>(handle.side.x))) ||
           (handle.kind == HandleKind::Skew && !draggable.skews.at(handle.side.x == 0 ? 0 : 1)) ||
           (handle.kind == HandleKind::Turn && !draggable.turns.at(handle.side.x == 1 ? 0 : 1));
  });
  for (Handle& handle : handles) {
    if (tips_turn && handle.kind == HandleKind::Basis) handle.kind = HandleKind::Rotate;
  }
  return handles;
}

}  // namespace skewlab
