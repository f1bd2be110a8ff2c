#include "ui/main_loop.hpp"

#include <chrono>

#include "ui/preferences.hpp"
#include "ui/top_bar.hpp"
#include "ui/window.hpp"
#include "ui/workbench.hpp"

namespace skewlab {
namespace {

constexpr double disk_interval = 0.2;
/// Where the driver does not wait for the monitor, this keeps animation from taking every core.
constexpr double shortest_frame = 1.0 / 125;

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

void run_window(const OpenedScene& opened, const LaunchOptions& options) {
  Window window("skewlab", {1600, 900}, options.ui_scale);
  Workbench bench(
      opened, options.shaders,
      {[&] { return window.clipboard(); }, [&](const std::string& text) { window.set_clipboard(text); }});
  Desk& desk = bench.desk();
  desk.editor().set_theme(options.theme ? options.theme : load_preferences().theme);
  window.on_event = [&](const input::Event& event) { bench.push(event); };
  window.show();

  double last_frame = now();
  double last_disk = now();
  while (!desk.quit) {
    const auto time_to_frame = [&] {
      const double wanted = window.damaged ? 0 : bench.next_frame_in().value_or(1e9);
      return last_frame + (bench.has_events() ? 0 : std::max(wanted, shortest_frame)) - now();
    };
    const bool minimised = window.framebuffer_size().x == 0 || window.framebuffer_size().y == 0;
    Window::wait_for_events(minimised && !bench.has_events() ? disk_interval
                                                             : std::min(time_to_frame(), disk_interval));
    if (now() - last_disk >= disk_interval) {
      bench.follow_disk();
      last_disk = now();
    }
    if (minimised ? !bench.has_events() : time_to_frame() > 0) continue;

    const double start = now();
    window.damaged = false;
    bench.frame(glm::max(window.framebuffer_size(), 64), window.scale(),
                start - std::exchange(last_frame, start));
    if (desk.show_gpu) glFinish();
    desk.frame_seconds = now() - start;
    if (!minimised) window.swap();
    window.set_cursor(desk.cursor);
    window.set_title(scene_title(desk.workspace) + " - skewlab");
  }
}

}  // namespace skewlab
