// The program's own work in a frame: evaluating, composing, making records and copying them to the driver.
// The calls that would have the driver draw are replaced by ones that do nothing, so no GPU is needed.
//
// The floors are plain loops, on one core, that compute the same matrices into an array.

#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <iostream>

#include "figure/compose.hpp"
#include "headless.hpp"
#include "io/scene_json.hpp"
#include "ui/shell/app.hpp"

namespace skewlab::bench {
namespace {

constexpr std::size_t entity_count = 250'000;
constexpr int copies_a_side = 1000;
constexpr std::size_t copy_count = std::size_t{copies_a_side} * copies_a_side;
constexpr double side = 4;
constexpr double duration = 1000;

template <typename... Arguments>
void silence(void (*&call)(Arguments...)) {
  call = [](Arguments... /*unused*/) {};
}

double resident_bytes() {
  malloc_trim(0);
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

/// A parent that moves and skews, or with `is_keyed` one that stands still, and its children.
Document scene_with(const std::string& children, bool is_keyed) {
  const std::string keys = R"("keys": {"x": [{"time": 0, "value": 0}, {"time": 1000, "value": 900}],
                                       "skewX": [{"time": 0, "value": 0}, {"time": 1000, "value": 30}]},)";
  const std::string text = R"({"duration": 1000, "entities": [{"id": "parent", )" + (is_keyed ? "" : keys) +
                           R"("children": [)" + children + "]}]}";
  return read_scene(parse_json(text, "bench").root, "bench", {}).document;
}

Document entities(const Work& work) {
  Document document = scene_with("", work.keyed);
  for (std::size_t i = 0; i < entity_count; ++i) {
    const Pose& pose = work.poses[i];
    Entity entity{"s" + std::to_string(i), 1, {.pose = pose, .width = side, .image = "builtin:jellyfish"}};
    entity.props.height = side;
    const Vec3 start{pose.position, pose.angle};
    for (int k = 0; k < 3 && work.keyed; ++k)
      entity.ensure_track(entity_property(std::array{"x", "y", "angle"}.at(k))).keys = {
          {0, start[k]}, {duration, start[k] + duration * Work::speed(i)[k]}};
    document.entities.push_back(std::make_shared<const Entity>(std::move(entity)));
  }
  return document;
}

Document copies(bool is_linked) {
  const std::string links =
      is_linked ? R"json("x": "{1.2 * i + 9 * sin(90 * time + j)}", "y": "{0.7 * j + 9 * cos(90 * time + i)}",
                         "skewX": "{30 * sin(90 * time + i + j)}")json"
                : R"("x": "{1.2 * i}", "y": "{0.7 * j}", "skewX": "{0.03 * (i - j)}")";
  return scene_with(
      R"({"id": "s", "repeat": [1000, 1000], "image": "builtin:jellyfish", "width": 4, "height": 4, )" +
          links + "}",
      is_linked);
}

Affine skewed_and_turned(Vec2 position, Vec2 x_axis, double skew_degrees) {
  const Mat2 linear{x_axis, x_axis * std::tan(glm::radians(skew_degrees)) + Vec2{-x_axis.y, x_axis.x}};
  return {linear, position + side / 2 - linear * Vec2{side / 2}};
}

void keyed_floor(const Work& work, std::span<const Vec3> speeds, double time, std::span<Affine> matrices) {
  for (std::size_t i = 0; i < matrices.size(); ++i) {
    const Pose& pose = work.poses[i];
    const double angle = glm::radians(pose.angle + speeds[i].z * time);
    matrices[i] = skewed_and_turned(pose.position + Vec2(speeds[i]) * time,
                                    {std::cos(angle), std::sin(angle)}, pose.skew.x);
  }
}

void linked_floor(double time, std::span<Affine> matrices) {
  for (int j = 0; j < copies_a_side; ++j) {
    const double sway = 9 * std::sin(glm::radians(90 * time + j));
    for (int i = 0; i < copies_a_side; ++i)
      matrices[j * copies_a_side + i] =
          skewed_and_turned({1.2 * i + sway, 0.7 * j + 9 * std::cos(glm::radians(90 * time + i))}, {1, 0},
                            30 * std::sin(glm::radians(90 * time + i + j)));
  }
}

struct Cost {
  Timing time;
  double uploaded = 0;
};

/// Of the median frame, after a few in which caches fill. `frame` returns the bytes that it uploaded.
Cost median_frame(int frames, const std::function<std::size_t(int)>& frame) {
  constexpr int warm_up = 4;
  std::vector<Cost> costs(warm_up + frames);
  for (int i = 0; i < warm_up + frames; ++i)
    costs[i].time = time_steps(1, [&](int /*step*/) { costs[i].uploaded = static_cast<double>(frame(i)); });
  costs.erase(costs.begin(), costs.begin() + warm_up);
  std::ranges::sort(costs, {}, [](const Cost& cost) { return cost.time.wall_ms; });
  return costs[costs.size() / 2];
}

/// The floor's matrices must be those that the scene draws.
Cost time_floor(const Scene& scene, const Work& work, int frames) {
  std::vector<Affine> matrices(work.keyed ? entity_count : copy_count);
  std::vector<Vec3> speeds(entity_count);
  for (std::size_t i = 0; i < entity_count; ++i) speeds[i] = Work::speed(i);
  double time = 0;
  const Cost cost = median_frame(frames, [&](int frame) {
    time = frame / 60.0;
    work.keyed ? keyed_floor(work, speeds, time, matrices) : linked_floor(time, matrices);
    return 0;
  });
  const DisplayList list = compose(evaluate(scene, {.time = time}));
  auto expected = matrices.begin();
  const auto compare = [&](const Sprite& sprite) {
    const Affine& matrix = *expected++;
    if (sum_of_squares(sprite.matrix.linear - matrix.linear) +
            glm::distance(sprite.matrix.offset, matrix.offset) >
        1e-9)
      throw Error("the floor's matrices are not the scene's.");
  };
  for (const Item& item : list.items) {
    if (const auto* placed = std::get_if<PlacedBlock>(&item)) placed->for_each_sprite(compare);
    if (const auto* run = std::get_if<SpriteRun>(&item))
      std::ranges::for_each(std::span(list.sprites).subspan(run->first, run->count), compare);
  }
  if (expected != matrices.end()) throw Error("the scene has fewer sprites than the floor.");
  return cost;
}

/// A whole frame of the editor, with its panels, as the pointer moves over the sprites or drags one. A drag
/// of a copy moves their parent, since expressions give a copy its place.
Cost time_pointer(const Scene& scene, bool drags, int frames) {
  const Pixels size{1920, 1080};
  const Framebuffer target(size);
  App app(OpenedScene{scene});
  const auto show = [&] {
    target.bind();
    app.frame(size, 1, 0);
    return app.renderer().pane_counts.uploaded_bytes;
  };
  LiveScene& live = app.editing().live;
  show();
  const Vec2 grip = live.canvas.area().centre();
  app.push(input::PointerMove{grip});
  while (app.has_events()) show();
  const std::string id = live.canvas.hovered_entity();
  if (id.empty()) throw Error("the pointer is on no sprite.");
  const std::string dragged = scene.document->entities.size() > 2 ? id : "parent";
  live.editor.select({dragged});
  const double start = live.editor.selected_node()->props->pose.position.y;
  if (drags) live.editor.begin_gesture();
  const Cost cost = median_frame(frames, [&](int frame) {
    app.push(input::PointerMove{grip + Vec2{5.0 * frame, 0}});
    if (drags) live.editor.apply(action::DragNumbers{dragged, {{&entity_property("y"), start + frame + 1}}});
    return show();
  });
  if (drags && live.editor.selected_node()->props->pose.position.y == start)
    throw Error("nothing was dragged.");
  return cost;
}

}  // namespace

void print_own_work(const std::string& what, int frames) {
  const std::unique_ptr<Context> context = make_headless_context();
  const Framebuffer target(canvas);
  silence(glad_glDrawElements);
  silence(glad_glDrawArrays);
  silence(glad_glClear);
  silence(glad_glBlitFramebuffer);
  Work work(entity_count, static_cast<int>(side), 1);
  work.keyed = what.starts_with("keyed");
  Renderer renderer;
  Evaluator evaluator;
  Scene scene = open_scene("builtin:swarm").scene;
  Moment moment;
  const auto play = [&](int frame) {
    renderer.counts = {};
    moment.time = frame / 60.0;
    renderer.draw(compose(evaluator.frame_at(scene, moment)), {canvas, {}, {Vec2{0}, canvas}});
    return renderer.counts.uploaded_bytes;
  };
  play(0);

  const double before = resident_bytes();
  const bool has_entities = work.keyed || what.ends_with("entities");
  if (what == "swarm") {
    moment.overrides = {{"swarm", &entity_property("count"), static_cast<double>(copy_count)}};
  } else {
    scene.document =
        std::make_shared<const Document>(has_entities ? entities(work) : copies(what.starts_with("linked")));
  }
  const bool has_pointer = what.starts_with("hover") || what.starts_with("drag");
  const Cost cost = what.ends_with("floor") ? time_floor(scene, work, frames)
                    : has_pointer           ? time_pointer(scene, what.starts_with("drag"), frames)
                                            : median_frame(frames, play);
  std::cout << cost.time.wall_ms << ' ' << cost.time.cpu_ms << ' ' << cost.uploaded << ' '
            << (resident_bytes() - before) / static_cast<double>(has_entities ? entity_count : copy_count)
            << '\n';
}

}  // namespace skewlab::bench
