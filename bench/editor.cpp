// The editor at 1920 × 1080, with no window, and the menko simulator.

#include "contender.hpp"
#include "gpu/context.hpp"
#include "scene/scene_json.hpp"
#include "ui/shell/app.hpp"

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

}  // namespace

Timing time_product(const std::string& what, int count) {
  if (what.starts_with("simulator")) return time_simulator(count, what == "simulator-throw");
  const std::unique_ptr<Context> context = make_headless_context();
  const Framebuffer target({1920, 1080});
  App bench(what.starts_with("crowd") ? crowd()
                                      : open_scene(what == "transition" ? "builtin:talk"
                                                   : what == "throw"    ? "builtin:menko"
                                                                        : "builtin:playground"));
  LiveScene& live = bench.editing().live;
  const auto frame = [&] {
    target.bind();
    bench.frame(target.size(), 1, 0.5 / count);
    glFinish();
  };
  if (what == "first-frame") return time_steps(1, [&](int /*step*/) { frame(); });
  if (what == "crowd-save")
    return time_steps(count, [&](int /*step*/) { (void)write_json(write_scene(live.editor.document())); });
  if (what == "drag")
    live.editor.apply(action::SetProperty{"jellyfish", &entity_property("overlays"), Flags{0x7FF}});
  if (what == "throw") live.editor.apply(action::AddThrow{{{.position = {40, 50}}, 10'000}});
  if (what == "throw") live.editor.apply(action::Seek{0.35});
  if (what == "transition") {
    live.editor.apply(action::ShowSlide{4});
    bench.start_talk();
    bench.talk()->presenter.next();
  }
  frame();
  const Vec2 grip = what == "drag" ? live.canvas.handles(live.editor).at(5).at : live.canvas.area().centre();
  bench.push(input::PointerMove{grip});
  if (what == "drag") bench.push(input::Button{0, true});
  while (bench.has_events()) frame();
  return time_steps(count, [&](int step) {
    bench.push(input::PointerMove{grip + Vec2{3.0 * step, 0}});
    if (what == "crowd-undo")
      live.editor.apply(step % 2 == 0 ? action::Action(action::Duplicate{{"7"}}) : action::Undo{});
    frame();
  });
}

}  // namespace skewlab::bench
