#include "figure/label_plan.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <memory>
#include <span>
#include <variant>

#include "eval/evaluator.hpp"
#include "eval/replay.hpp"
#include "figure/stage.hpp"

namespace skewlab {
namespace {

constexpr std::size_t most_rehearsed_nodes = 300;
constexpr std::size_t most_rehearsed_items = 12'000;
constexpr std::size_t most_planned_labels = 24;
constexpr std::size_t most_instants = 24;
constexpr std::size_t most_appearances = 170;
constexpr std::size_t most_rehearsal_work = 600'000;

/// Everything that the plan follows from: the scene as the frame shows it, less its time.
struct Performance {
  Settings settings;
  Entities entities;
  std::optional<MenkoTable> table;
  Affine camera;
  const Assets* assets = nullptr;
  std::size_t revision = 0;
  std::vector<Rect> panels;
  Vec3 handles{0};
  bool is_cropped = false;

  bool operator==(const Performance& other) const {
    const auto is_alike = [](const EntityPtr& a, const EntityPtr& b) { return a == b || *a == *b; };
    return assets == other.assets && revision == other.revision && camera == other.camera &&
           panels == other.panels && handles == other.handles && is_cropped == other.is_cropped &&
           settings == other.settings && table == other.table &&
           std::ranges::equal(entities, other.entities, is_alike);
  }
};

Performance performance_of(const Frame& frame, const Viewing& viewing) {
  const Zones& zones = viewing.zones;
  Performance performance{.settings = frame.settings,
                          .camera = frame.camera,
                          .assets = frame.scene.assets.get(),
                          .revision = frame.scene.assets->revision(),
                          .panels = zones.panels,
                          .handles = {zones.corner_handle, zones.rotate_handle, zones.rotate_reach},
                          .is_cropped = viewing.is_cropped};
  if (frame.menko) performance.table = frame.menko->table;
  performance.settings.duration = frame.duration;
  for (std::size_t i = 0; i < frame.scene.document->entities.size(); ++i)
    performance.entities.push_back(timeless_entity(frame, i));
  return performance;
}

/// Label by label, each among those before it.
LabelPlan plan_of(std::span<Rehearsal> rehearsals, double seconds) {
  std::vector<LabelRequest> order;
  std::map<LabelKey, std::vector<Appearance>> labels;
  for (std::size_t i = 0; i < rehearsals.size(); ++i) {
    const double progress = static_cast<double>(i) / static_cast<double>(rehearsals.size() - 1);
    for (const LabelRequest& request : rehearsals[i].requests) {
      if (!labels.contains(request.key) && order.size() < most_planned_labels) order.push_back(request);
      labels[request.key].push_back({progress, &rehearsals[i].placer, request.wish});
    }
  }
  LabelPlan plan;
  for (const LabelRequest& request : order) {
    const std::vector<Appearance>& appearances = labels[request.key];
    const LabelCourse& course = plan[request.key] =
        request.stands_by_point() ? steadiest_course(appearances, request.sort == LabelSort::Label, seconds)
                                  : quiet_post(appearances);
    for (const Appearance& one : appearances) {
      const LabelWish wish = course.wish_at(one.progress, one.wish);
      one.placer->reserve(Rect::centred(one.placer->start_of(wish), wish.size).grown(2));
    }
    std::size_t work = 0;
    for (const Rehearsal& rehearsal : rehearsals) work += rehearsal.placer.work();
    if (work > most_rehearsal_work) break;
  }
  return plan;
}

std::vector<Rehearsal> rehearsals_of(const Performance& performance, const Frame& shown,
                                     const Viewing& viewing,
                                     Rehearsal (*rehearse)(const Frame&, const Viewing&)) {
  const Scene scene{std::make_shared<const Document>(
                        Document{performance.settings, performance.entities, {}, performance.table}),
                    shown.scene.assets};
  Evaluator evaluator;
  evaluator.loads_ahead = false;
  const auto rehearse_at = [&](double time) {
    Frame& frame = evaluator.frame_at(scene, {.time = time});
    frame.camera = performance.camera;
    // With pixels this large, grids fade out, and cost nothing.
    return rehearse(
        frame,
        {.pixel = 1e9, .zones = viewing.zones, .stage = stage_of(frame), .is_cropped = viewing.is_cropped});
  };
  std::vector<Rehearsal> rehearsals{rehearse_at(0)};
  const std::size_t count =
      std::min({most_instants, most_rehearsed_items / (rehearsals[0].items + 1),
                std::max(most_instants / 2, most_appearances / (rehearsals[0].requests.size() + 1))});
  if (count < 4) return {};
  // What is hidden or off the stage has no say, so that a PNG which leaves it out opens as the same picture.
  const auto is_like_first = [&](const Rehearsal& other) {
    const auto point_of = [](const LabelRequest& request) { return request.wish.point; };
    return other.placer.is_like(rehearsals[0].placer) &&
           std::ranges::equal(rehearsals[0].requests, other.requests, {}, point_of, point_of);
  };
  // Where sliders have taken the place of all keys, only links to the time could move anything.
  const auto is_keyed = [](const EntityPtr& entity) { return !entity->tracks.empty(); };
  if (!performance.table && std::ranges::none_of(performance.entities, is_keyed) &&
      is_like_first(rehearse_at(0.37 * shown.duration)))
    return {};
  for (std::size_t i = 1; i < count; ++i)
    rehearsals.push_back(
        rehearse_at(shown.duration * static_cast<double>(i) / static_cast<double>(count - 1)));
  if (std::ranges::all_of(rehearsals, is_like_first)) return {};
  return rehearsals;
}

}  // namespace

LabelPlan plan_labels(const Frame& frame, const Viewing& viewing,
                      Rehearsal (*rehearse)(const Frame&, const Viewing&)) {
  // An orbit would ask for a new plan in every frame.
  if (frame.duration <= 0 || frame.has_spaces || frame.nodes.size() > most_rehearsed_nodes) return {};
  // Every throw would have to be played again.
  if (frame.menko && frame.menko->table.setup.throws.size() != 1) return {};

  struct Known {
    Performance performance;
    /// Expired, other assets may have come to lie at the same address.
    std::weak_ptr<Assets> assets;
    LabelPlan plan;
  };
  // It only saves time. A speaker's view and a change of slide each show a few scenes at once.
  constexpr std::size_t most_known = 8;
  thread_local std::deque<Known> known;
  Performance performance = performance_of(frame, viewing);
  for (const Known& one : known) {
    if (!one.assets.expired() && one.performance == performance) return one.plan;
  }
  std::vector<Rehearsal> rehearsals = rehearsals_of(performance, frame, viewing, rehearse);
  if (known.size() == most_known) known.pop_back();
  known.push_front({std::move(performance), frame.scene.assets, plan_of(rehearsals, frame.duration)});
  return known.front().plan;
}

}  // namespace skewlab
