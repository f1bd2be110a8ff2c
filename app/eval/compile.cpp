// The part of CompiledSlide that sorts a slide into what is still, keyed and linked.
#include <algorithm>

#include "eval/compiled_slide.hpp"
#include "eval/copies.hpp"
#include "eval/live_values.hpp"
#include "eval/scope.hpp"
#include "eval/steps.hpp"

namespace skewlab {
namespace {

/// Whether a change to or from this value may change which nodes wait for which.
bool affects_order(const PropertyInfo& row, const Value& value) {
  if (row.role == Role::Copies || row.feature == Feature::Clip) return true;
  if (row.content == Content::Code)
    return std::get<ParsedText>(value).empty() || !std::get<ParsedText>(value).fields().empty();
  return std::holds_alternative<Expression>(value) || row.content != Content::Plain ||
         (row.stage != Stage::Drawing && !std::holds_alternative<double>(value));
}

}  // namespace

/// What reads what.
struct CompiledSlide::Graph {
  std::vector<DeferredNode> deferred;
  std::vector<Dependency> dependencies;
  /// A source, and a node that reads it.
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  /// The nodes that change by themselves.
  std::vector<std::size_t> seeds;
};

void CompiledSlide::compile(Frame& frame, std::span<const Override> overrides, const Entities* before) {
  const bool keeps_nodes = still_.faults.empty() && still_.notes.empty() && frame.first_nodes.empty();
  CompiledSlide last = std::exchange(*this, {});
  plans_ = std::move(last.plans_);
  if (before != nullptr) read_ids_ = std::move(last.read_ids_);
  overrides_ = frame.set;
  first_given_ = overrides_.size();
  overrides_.insert(overrides_.end(), overrides.begin(), overrides.end());
  for (const Override& change : overrides_) overrides_by_id_[change.id].push_back(&change);
  frame.kept_sprites.clear();

  Graph graph = plan(frame, before, keeps_nodes);
  // What is read must be worked out in its turn, so it leaves its crowd.
  const std::size_t known = read_ids_.size();
  for (const auto& [source, reader] : graph.edges) {
    if (const Crowd* crowd = frame.crowd_of(source))
      read_ids_.push_back(frame.scene.document->entities[crowd->first_entity + source - crowd->first]->id);
  }
  if (read_ids_.size() > known) graph = plan(frame, &frame.scene.document->entities, false);
  std::ranges::sort(graph.edges);
  std::erase_if(flat_readings_, [&](const auto& reading) { return !plans_[reading.first].is_deferred; });
  spread_timing(frame, graph);
  work_out_still_nodes(frame, graph);
  still_ = frame;
}

CompiledSlide::Graph CompiledSlide::plan(Frame& frame, const Entities* before, bool keeps_nodes) {
  std::set<std::size_t> named;
  const auto add_name = [&](std::string_view id) {
    if (const std::optional<std::size_t> index = frame.entity_index(id)) named.insert(*index);
  };
  std::ranges::for_each(read_ids_, add_name);
  std::ranges::for_each(overrides_, add_name, &Override::id);
  CrowdFinder crowds(frame, std::move(named), overrides_, before);

  Graph graph;
  const auto start = [&] {
    graph = {};
    phases_.clear();
    flat_readings_.clear();
    crowds.start_over();
    (void)frame.take_findings();
    frame.first_nodes.clear();
    frame.values.assign(frame.settings.let.size(), {});
    frame.has_markers = frame.has_spaces = frame.has_warps_or_clips = false;
  };
  start();
  align_nodes(frame, keeps_nodes ? before : nullptr);
  if (plan_entities(frame, graph, crowds)) return graph;
  start();
  plan_copies(frame, graph, crowds);
  return graph;
}

bool CompiledSlide::plan_entities(Frame& frame, Graph& graph, CrowdFinder& crowds) {
  const Entities& entities = frame.scene.document->entities;
  std::vector<std::size_t> ancestors;
  // How many of those, from the top, allow crowds.
  std::size_t flat = 0;
  const auto close_down_to = [&](std::size_t depth, std::size_t end) {
    for (; ancestors.size() > depth; ancestors.pop_back())
      frame.nodes[ancestors.back()].end = static_cast<std::uint32_t>(end);
    flat = std::min(flat, depth);
  };
  for (std::size_t i = 0; i < entities.size();) {
    close_down_to(entities[i]->depth, i);
    const auto parent = ancestors.empty() ? std::nullopt : std::optional(ancestors.back());
    const bool is_flat = flat == ancestors.size();
    if (const std::size_t members = is_flat ? crowds.gather_entities(i, i, parent) : 0) {
      i += members;
      continue;
    }
    Node& node = frame.nodes[i];
    node.parent = parent;
    ancestors.push_back(i);
    plan_node(frame, i, *entities[i], graph);
    if (!plans_[i++].is_kept && node.props->tree->makes_copies()) return false;
    if (is_flat && CrowdFinder::allows_crowds(*node.props)) ++flat;
  }
  close_down_to(0, entities.size());
  return true;
}

void CompiledSlide::plan_copies(Frame& frame, Graph& graph, CrowdFinder& crowds) {
  lay_out_copies(frame, crowds,
                 [&](const Entity& entity) { return props_at(entity, frame.time, frame.scheme); });
  plans_.assign(frame.nodes.size(), Plan{});
  // A copy may come before its original, whose repeat it reads.
  for (std::size_t i = frame.past_crowds(0); i < frame.nodes.size(); i = frame.past_crowds(i + 1)) {
    Node& node = frame.nodes[i];
    if (node.entity->tracks.empty() && !overrides_by_id_.contains(node.entity->id)) continue;
    node.props =
        (node.changed = std::make_unique<Props>(props_at(*node.entity, frame.time, frame.scheme))).get();
  }
  for (std::size_t i = frame.past_crowds(0); i < frame.nodes.size(); i = frame.past_crowds(i + 1))
    plan_node(frame, i, *frame.nodes[i].entity, graph);
}

/// Makes room for one node and one plan for each entity. Those on either side of an edit stay with their
/// entities.
void CompiledSlide::align_nodes(Frame& frame, const Entities* before) {
  const Entities& entities = frame.scene.document->entities;
  if (before == nullptr) {
    frame.nodes.reset(entities.size());
    plans_.assign(entities.size(), Plan{});
    return;
  }
  const std::size_t shorter = std::min(before->size(), entities.size());
  const std::size_t first_change = before->mismatch(entities, 0, shorter);
  frame.nodes.forget_members();
  frame.nodes.resize_at(first_change, entities.size());
  const auto place = plans_.begin() + static_cast<std::ptrdiff_t>(first_change);
  plans_.insert(plans_.erase(place, place + static_cast<std::ptrdiff_t>(before->size() - shorter)),
                entities.size() - shorter, Plan{});
}

void CompiledSlide::plan_node(Frame& frame, std::size_t index, const Entity& entity, Graph& graph) {
  Node& node = frame.nodes[index];
  Plan& plan = plans_[index];
  const bool has_deferred_parent = node.parent && plans_[*node.parent].is_deferred;
  const auto own = overrides_by_id_.empty() ? overrides_by_id_.end() : overrides_by_id_.find(entity.id);
  const bool has_overrides = own != overrides_by_id_.end();
  plan.is_kept = plan.is_self_contained && node.entity == &entity && !has_deferred_parent && !has_overrides;
  if (plan.is_kept) {
    node.timing = Timing::Still;
    frame.has_markers = frame.has_markers || node.kind->is_marker;
    return;
  }

  const bool has_item = Scope(frame, node).nearest_copy(true) != nullptr;
  const Node* holder = coloring_holder(frame, node);
  const bool follows_holder = holder != nullptr && plans_[holder - frame.nodes.data()].work == Work::All;
  node = {
      .entity = &entity, .props = &entity.props, .parent = node.parent, .end = node.end, .copy = node.copy};
  if (has_overrides || !entity.tracks.empty() || !entity.props.links.empty() ||
      !entity.props.pins.is_untouched() || has_item || holder != nullptr ||
      entity.props.kind->adjust != nullptr)
    node.props = (node.changed = std::make_unique<Props>()).get();
  if (has_deferred_parent) join_plane(frame, node);
  start_over(frame, index);
  const Props& props = *node.props;
  const Kind& kind = *node.kind;
  frame.has_markers = frame.has_markers || kind.is_marker;
  frame.has_spaces = frame.has_spaces || kind.space_axes != nullptr;
  frame.has_warps_or_clips = frame.has_warps_or_clips || props.tree->clip || !props.tree->warp.empty();
  if (node.copy.is_held && !props.visible && !node.changed)
    add_note(frame, frame.nodes[*node.parent],
             in_quotes(entity.id) +
                 " is hidden, and so is its copy. To show only copies, put it in a hidden group.");

  const std::size_t first = graph.dependencies.size();
  if (props.may_have_expressions()) add_dependencies(frame, node, graph.dependencies);
  const std::span<const Dependency> reads = std::span(graph.dependencies).subspan(first);
  for (const Dependency& read : reads) {
    if (read.node) graph.edges.emplace_back(*read.node, index);
    const bool reads_cells =
        read.key && (read.key->part == LiveKey::Part::Cell || read.key->part == LiveKey::Part::Determinant);
    if (read.node && reads_cells && read.reader->content != Content::Id)
      flat_readings_.emplace_back(*read.node, index);
    if (read.is_time) node.timing = Timing::Linked;
  }
  plan = Plan{.is_deferred = has_deferred_parent || !props.links.empty() || props.has_space() ||
                             kind.axes != nullptr || kind.prepares_in_place || kind.needs_space ||
                             !props.tree->warp.empty() || (!props.tree->copy_of.empty() && node.changed) ||
                             std::ranges::any_of(
                                 reads, [](const Dependency& read) { return read.stage != Stage::Drawing; }),
              .has_live_parts = !reads.empty()};
  if (plan.is_deferred) graph.deferred.push_back({index, first, reads.size()});

  const bool is_given = has_overrides && own->second.back() >= overrides_.data() + first_given_;
  if (is_given || follows_holder || !entity.tracks.empty() || props.bullets == Bullets::OneByOne) {
    plan.work =
        !has_overrides && !follows_holder && props.bullets != Bullets::OneByOne && PoseTracks::suits(entity)
            ? Work::Pose
            : Work::All;
    for (const Track& track : entity.tracks) {
      if (plan.work == Work::All && std::ranges::any_of(track.keys, [&](const Key& key) {
            return affects_order(*track.property, key.value);
          }))
        phases_.emplace_back(&track, track.phase(frame.time));
    }
  }
  if (plan.work != Work::Inherit || props.appear != 0) node.timing = Timing::Keyed;
  if (node.timing != Timing::Still) graph.seeds.push_back(index);
  plan.is_self_contained = node.timing == Timing::Still && !node.changed && !plan.is_deferred &&
                           !plan.has_live_parts && props.tree.is_untouched();
  plan.is_plain = plan.work != Work::All && props.links.empty() && props.opacity == 1 && props.visible &&
                  props.appear == 0 && props.overlays == Flags{} && props.blend == Blend::Properties;
}

/// Whatever lies under a node that changes, or reads one, changes too.
void CompiledSlide::spread_timing(Frame& frame, const Graph& graph) {
  std::vector<std::size_t> waiting = graph.seeds;
  std::vector<bool> is_reached(frame.nodes.size());
  while (!waiting.empty()) {
    const std::size_t root = waiting.back();
    waiting.pop_back();
    for (std::size_t i = root; (i = frame.past_crowds(i)) < frame.nodes[root].end;) {
      Node& node = frame.nodes[i];
      if (is_reached[i]) {
        i = node.end;
        continue;
      }
      is_reached[i] = true;
      if (node.timing == Timing::Still) node.timing = Timing::Inherited;
      for (auto edge = std::ranges::lower_bound(graph.edges, std::pair{i, std::size_t{0}});
           edge != graph.edges.end() && edge->first == i; ++edge) {
        const std::size_t reader = edge->second;
        if (frame.nodes[reader].timing != Timing::Keyed) frame.nodes[reader].timing = Timing::Linked;
        waiting.push_back(reader);
      }
      ++i;
    }
  }
}

/// And lists the work that is left for a run. What is still never reads what is not.
void CompiledSlide::work_out_still_nodes(Frame& frame, const Graph& graph) {
  std::vector<std::size_t> prepared_last;
  for (std::size_t i = frame.past_crowds(0); i < frame.nodes.size(); i = frame.past_crowds(i + 1)) {
    Node& node = frame.nodes[i];
    const Plan& plan = plans_[i];
    const bool is_still = node.timing == Timing::Still;
    const bool is_prepared_late = plan.is_deferred || plan.has_live_parts || plan.work == Work::All;
    if (is_prepared_late) (is_still ? prepared_last : to_prepare_).push_back(i);
    if (plan.is_deferred) {
      if (!is_still) deferred_.push_back(i);
      continue;
    }
    if (!plan.is_kept && plan.work != Work::All) {
      measure(frame, i);
      set_local_matrix(frame, node);
      if (!is_prepared_late) prepare(frame, i);
    }
    if (is_still) {
      inherit_matrix(frame, node);
      settle(frame, i);
      continue;
    }
    const std::size_t channels = plan.work == Work::Pose ? node.entity->tracks.size() : 0;
    for (const Track& track : std::span(node.entity->tracks).first(channels))
      poses_.add(track, track.property->number(*node.changed));
    in_tree_order_.push_back({static_cast<std::uint32_t>(i), plan.work, static_cast<std::uint8_t>(channels)});
  }
  for (const Task& task : schedule(frame, graph.deferred, graph.dependencies)) {
    frame.nodes[task.node].timing == Timing::Still ? perform(frame, task) : tasks_.push_back(task);
  }
  for (const DeferredNode& deferred : graph.deferred) {
    if (frame.nodes[deferred.index].timing == Timing::Still) settle(frame, deferred.index);
  }
  for (const std::size_t index : prepared_last) prepare(frame, index);
}

void CompiledSlide::load_keys(Frame& frame) const {
  for (const std::size_t index : to_prepare_) {
    const Node& node = frame.nodes[index];
    const Entity& entity = *node.entity;
    for (const Track& track : entity.tracks) {
      const EntityProperty& row = *track.property;
      if (row.asset == Asset::None && row.feature != Feature::Picture && row.content != Content::EntityText &&
          row.content != Content::Label)
        continue;
      for (const Key& key : track.keys) {
        const Props props = props_at(entity, key.time, frame.scheme);
        if (row.feature == Feature::Picture && !props.image.empty())
          (void)frame.scene.assets->picture(props.image, props.crop);
        if (row.asset == Asset::Fonts) (void)frame.typeface_of(props);
        if (row.content != Content::Plain)
          (void)frame.texts.parsed(
              text_of(key.value), row.content == Content::Label ? TextSyntax::Live : props.kind->text_syntax);
      }
    }
  }
}

bool CompiledSlide::holds_for(double time, std::span<const Override> overrides) const {
  const auto is_alike = [](const Override& a, const Override& b) {
    return a.id == b.id && a.property == b.property && a.is_for_first_copy == b.is_for_first_copy &&
           (a.value == b.value ||
            (!affects_order(*a.property, a.value) && !affects_order(*a.property, b.value)));
  };
  return std::ranges::equal(std::span(overrides_).subspan(first_given_), overrides, is_alike) &&
         std::ranges::all_of(phases_,
                             [&](const auto& phase) { return phase.first->phase(time) == phase.second; });
}

}  // namespace skewlab
