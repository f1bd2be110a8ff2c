#include "eval/traces.hpp"

#include <algorithm>
#include <deque>
#include <iterator>
#include <utility>

#include "base/limits.hpp"
#include "eval/evaluator.hpp"
#include "eval/replay.hpp"
#include "eval/warps.hpp"

namespace skewlab {
namespace {

/// What the traced nodes follow from, and nothing else that moves.
Document traced_part(const Frame& frame, std::span<const std::size_t> traced) {
  Sources sources(frame);
  for (const std::size_t index : traced) sources.add(frame.nodes[index]);
  Document part{{.width = frame.settings.width,
                 .height = frame.settings.height,
                 .duration = frame.duration,
                 .style = frame.settings.style,
                 .let = sources.values()}};
  const Entities& entities = frame.scene.document->entities;
  const bool ignores_orbits = !sources.reads_orbit() && std::ranges::all_of(traced, [&](std::size_t index) {
    return frame.nodes[index].is_in_space();
  });
  // The rest stay, bare, so that each node keeps its index.
  for (std::size_t i = 0; i < entities.size(); ++i) {
    const Node& node = frame.nodes[frame.node_at(i)];
    const bool is_idle =
        node.timing <= Timing::Inherited && !node.changed && !node.props->may_have_expressions();
    if (node.kind->space_axes != nullptr && ignores_orbits) {
      // An orbit changes no path, so it must not look like an edit.
      Entity space = *timeless_entity(frame, i);
      for (const EntityProperty& row : entity_properties()) {
        if (row.role == Role::Orbit) row.assign(space.props, row.fallback);
      }
      if (!sources.has_entity(i)) space.props.links.clear();
      part.entities.push_back(std::make_shared<const Entity>(std::move(space)));
      continue;
    }
    if (sources.has_entity(i) || is_idle) {
      part.entities.push_back(timeless_entity(frame, i));
      continue;
    }
    Entity bare{entities[i]->id, entities[i]->depth};
    if (node.props->tree->makes_copies())
      bare.props.tree.reach() = {node.props->tree->repeat, node.props->tree->copy_of};
    part.entities.push_back(std::make_shared<const Entity>(std::move(bare)));
  }
  return part;
}

Traces follow_anchors(const Scene& scene, std::span<const std::size_t> traced) {
  constexpr double tolerance = 0.03;
  constexpr std::size_t most_work = 1'000'000;
  const double duration = scene.document->duration();
  Evaluator evaluator;
  evaluator.loads_ahead = false;
  std::vector<double> units;
  for (const Frame& start = evaluator.frame_at(scene, {}); const std::size_t index : traced)
    units.push_back(
        index < start.nodes.size() && start.nodes[index].is_in_space() ? start.nodes[index].unit().x : 1);
  const std::size_t most_instants =
      std::clamp<std::size_t>(most_work / (evaluator.compiled().moving_nodes() + 1), 24, 20'000);
  const auto pieces =
      static_cast<int>(std::min(std::max(64.0, 8 * duration), static_cast<double>(most_instants) / 6));

  Traces traces;
  std::map<double, std::vector<std::optional<Vec3>>> instants;
  const auto add_instant = [&](double t) {
    const Frame& frame = evaluator.frame_at(scene, {.time = t * duration});
    std::vector<std::optional<Vec3>>& places = instants[t];
    for (const std::size_t index : traced) {
      const Node* node = index < frame.nodes.size() ? &frame.nodes[index] : nullptr;
      if (node != nullptr && node->is_in_space()) {
        const std::optional<Mat4>& matrix = node->space->reported;
        places.push_back(matrix ? std::optional(mapped(*matrix, {node->pivot(), 0})) : std::nullopt);
        continue;
      }
      const std::optional<Affine> world = node != nullptr ? node->world_near(node->pivot()) : std::nullopt;
      places.push_back(world ? with_z(bend_of(frame, node)(*world * node->pivot())) : std::nullopt);
    }
  };
  // First the instants that any curve asks for, so that the whole is covered before any part is refined.
  CurveFollower(tolerance, {})
      .follow(
          [&](double t) {
            add_instant(t);
            return std::nullopt;
          },
          pieces);
  for (std::size_t i = 0; i < traced.size(); ++i) {
    CurveFollower follower(tolerance / units[i], Rect{}.grown(1e6));
    follower.follow(
        [&](double t) -> std::optional<Vec3> {
          if (!instants.contains(t) && instants.size() < most_instants) add_instant(t);
          const auto after = instants.lower_bound(t);
          if (after->first == t) return after->second[i];
          traces.is_exact = false;
          const auto before = std::prev(after);
          if (!before->second[i] || !after->second[i]) return std::nullopt;
          return glm::mix(*before->second[i], *after->second[i],
                          (t - before->first) / (after->first - before->first));
        },
        pieces);
    traces.paths[traced[i]] = std::move(follower.lines);
  }
  return traces;
}

}  // namespace

std::shared_ptr<const Traces> traces_of(const Frame& frame) {
  struct Known {
    DocumentPtr document;
    std::weak_ptr<Assets> assets;
    std::size_t revision = 0;
    std::vector<std::size_t> traced;
    std::shared_ptr<const Traces> traces;
  };
  // It only saves time. A speaker's view and a change of slide each show a few scenes at once.
  constexpr std::size_t most_known = 8;
  thread_local std::deque<Known> known;
  std::vector<std::size_t> traced;
  for (const std::size_t index : frame.explained) {
    if (frame.nodes[index].props->overlays.has(Overlay::Trace) && traced.size() < limits::traces)
      traced.push_back(index);
  }
  const Scene scene{std::make_shared<const Document>(traced_part(frame, traced)), frame.scene.assets};
  for (const Known& one : known) {
    if (one.assets.lock() == scene.assets && one.revision == scene.assets->revision() &&
        one.traced == traced && *one.document == *scene.document)
      return one.traces;
  }
  if (known.size() == most_known) known.pop_back();
  const auto traces = std::make_shared<const Traces>(follow_anchors(scene, traced));
  known.push_front({scene.document, scene.assets, scene.assets->revision(), std::move(traced), traces});
  return traces;
}

}  // namespace skewlab
