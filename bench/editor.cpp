// The editor at 1920 × 1080, and the menko simulator.

#include <chrono>
#include <cstdlib>
#include <thread>
#include "contender.hpp"
#include "gpu/context.hpp"
#include "io/scene_json.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/window.hpp"

namespace skewlab::bench {
namespace {

/// The time for each throw, or each second that is simulated, on a table of twelve.
Timing time_simulator(int count, bool per_throw) {
  menko::Setup setup;
  for (int i = 0; i < 12; ++i)
    setup.cards.push_back(
        {{"", static_cast<menko::Shape>(i % 3 == 0), Vec2(i % 4, i / 4) * 100.0 - Vec2{150, 100}}});
  const menko::Match match(setup);
  double seconds = 0;
  const Timing all = time_steps(1, [&](int /*step*/) {
    for (int i = 0; i < count; ++i)
      seconds += menko::play_round(
                     setup, match.table_after(0),
                     {{.position = direction({i * 137.5}) * (i % 200 * 1.0)}, 2000.0 + i % 81 * 100}, 0)
                     .seconds();
  });
  const double units = per_throw ? count : seconds;
  return {all.wall_ms / units, all.cpu_ms / units};
}

OpenedScene crowd() {
  Document document;
  for (const Pose& pose : Work(100'000, 4, 1).poses) {
    document.entities.push_back(
        std::make_shared<const Entity>(Entity{std::to_string(document.entities.size()),
                                              0,
                                              {.pose = pose, .width = 4, .height = 4, .color = Paint{}}}));
  }
  return {{std::make_shared<const Document>(std::move(document)), std::make_shared<Assets>()}};
}

/// A real window where there is a display. It does not wait for the monitor.
class Screen {
 public:
  Screen() {
    if (std::getenv("DISPLAY") != nullptr) {
      window_.emplace("skewlab", size, 1, false).show();
      Window::wait_for_events(0.05);
      if (window_->framebuffer_size() != size) throw Error("the display is smaller than 1920 × 1080.");
    } else {
      context_ = make_headless_context();
      target_.emplace(size);
    }
  }

  /// Returns once the frame is on the screen.
  void show(App& app, double seconds) {
    if (target_) target_->bind();
    if (window_) Window::wait_for_events(0);
    app.frame(size, 1, seconds);
    if (window_) window_->swap();
    glFinish();
  }

 private:
  inline static const Pixels size{1920, 1080};
  std::optional<Window> window_;
  std::unique_ptr<Context> context_;
  std::optional<Framebuffer> target_;
};

/// A torus of 2,000 shaded faces, 700 px across. It hides parts of itself.
OpenedScene torus() {
  constexpr int around = 50;
  constexpr int across = 40;
  std::string vertices;
  std::string faces;
  for (int i = 0; i < around * across; ++i) {
    const int ring = i / across;
    const Vec2 tube = direction({360.0 * i / across}) * 0.9;
    const Vec2 place = direction({360.0 * ring / around}) * (2.2 + tube.x);
    vertices += (i > 0 ? ", " : "") + write_json(Json::Array{place.x, tube.y, place.y});
    const auto index = [&](int u, int v) { return 1.0 * ((ring + u) % around * across + (i + v) % across); };
    faces +=
        (i > 0 ? ", " : "") + write_json(Json::Array{index(0, 0), index(0, 1), index(1, 1), index(1, 0)});
  }
  const std::string text =
      R"({"entities": [{"kind": "space", "x": 640, "y": 360, "distance": 14, "children": [
      {"kind": "mesh", "color": "move", "vertices": [)" +
      vertices + R"(], "faces": [)" + faces + "]}]}]}";
  return {{std::make_shared<const Document>(read_scene(parse_json(text, "torus").root, "torus", {}).document),
           std::make_shared<Assets>()}};
}

/// Each frame moves the eye of the first space, as a drag of its background does.
Timing time_orbit(Screen& screen, const OpenedScene& scene, int count) {
  App app(scene);
  LiveScene& live = app.editing().live;
  if (live.editor.document().slides.size() > 4) live.editor.apply(action::ShowSlide{4});
  screen.show(app, 0);
  const Node& space = *std::ranges::find_if(
      live.editor.frame().nodes, [](const Node& node) { return node.kind->space_axes != nullptr; });
  const std::string id = space.entity->id;
  return time_steps(count, [&](int step) {
    live.editor.apply(action::DragNumbers{id, {{&entity_property("azimuth"), 3.6 * step}}});
    screen.show(app, 0);
  });
}

OpenedScene scene_for(const std::string& what) {
  if (what.starts_with("crowd")) return crowd();
  if (what.starts_with("builtin:")) return open_scene(what);
  return open_scene(what == "transition" ? "builtin:talk"
                    : what == "throw"    ? "builtin:menko"
                                         : "builtin:playground");
}

}  // namespace

Timing time_paging(const std::string& talk) {
  Screen screen;
  App app(open_scene(talk));
  app.start_talk();
  screen.show(app, 0);
  Timing sum;
  int frames = 0;
  const auto frame = [&] {
    const Timing taken = time_steps(1, [&](int /*step*/) { screen.show(app, 1.0 / 60); });
    sum = {sum.wall_ms + taken.wall_ms, sum.cpu_ms + taken.cpu_ms,
           std::max(sum.longest_ms, taken.longest_ms)};
    ++frames;
  };
  for (std::size_t i = 1; i < app.talk()->presenter.count(); ++i) {
    for (const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
         std::chrono::steady_clock::now() < end;) {
      if (app.next_frame_in() == 0.0) frame();
      app.look_ahead();
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    for (const bool down : {true, false}) app.push(input::Key{KeyCode::PageDown, down});
    while (app.next_frame_in() == 0.0) frame();
    if (app.talk()->presenter.index() != i)
      throw Error("the talk did not reach slide " + std::to_string(i + 1) + ".");
  }
  return {sum.wall_ms / frames, sum.cpu_ms / frames, sum.longest_ms};
}

Timing time_product(const std::string& what, int count) {
  if (what.starts_with("simulator")) return time_simulator(count, what == "simulator-throw");
  Screen screen;
  if (what.starts_with("orbit:"))
    return time_orbit(
        screen, what == "orbit:mesh" ? torus() : open_scene("builtin" + what.substr(what.find(':'))), count);
  App bench(scene_for(what));
  LiveScene& live = bench.editing().live;
  double seconds = 0;
  const auto frame = [&] { screen.show(bench, seconds); };
  if (what == "first-frame") return time_steps(1, [&](int /*step*/) { frame(); });
  if (what == "crowd-save")
    return time_steps(count, [&](int /*step*/) { (void)write_json(write_scene(live.editor.document())); });
  if (what == "drag")
    live.editor.apply(action::SetProperty{"jellyfish", &entity_property("overlays"), Flags{0x7FF}});
  if (what == "throw") live.editor.apply(action::AddThrow{{{.position = {40, 50}}, 10'000}});
  if (what == "throw") live.editor.apply(action::Seek{0});
  // An example plays from start to end, or if it has no animation, it is dragged.
  const bool plays = what == "throw" || (what.starts_with("builtin:") && live.editor.duration() > 0);
  const bool drags = what == "drag" || (what.starts_with("builtin:") && !plays);
  if (plays) live.playback.play();

  if (what == "transition") {
    live.editor.apply(action::ShowSlide{4});
    bench.start_talk();
    bench.talk()->presenter.next();
  }
  frame();
  for (const EntityPtr& entity : live.editor.document().entities) {
    if (drags && live.canvas.handles(live.editor).empty()) live.editor.select({entity->id});
  }
  const std::vector<Handle> handles = live.canvas.handles(live.editor);
  const Vec2 grip =
      drags ? handles.at(std::min<std::size_t>(5, handles.size() - 1)).at : live.canvas.area().centre();
  bench.push(input::PointerMove{grip});
  if (drags) bench.push(input::Button{0, true});
  while (bench.has_events()) frame();
  seconds = (plays ? live.editor.duration() : 0.5) / count;
  return time_steps(count, [&](int step) {
    bench.push(input::PointerMove{grip + Vec2{1.5 * step + 3, 0}});
    if (what == "crowd-drag")
      live.editor.apply(action::DragNumbers{"7", {{&entity_property("y"), 100.0 + step}}});
    if (what == "crowd-undo")
      live.editor.apply(step % 2 == 0 ? action::Action(action::Duplicate{{"7"}}) : action::Undo{});
    frame();
  });
}

}  // namespace skewlab::bench
