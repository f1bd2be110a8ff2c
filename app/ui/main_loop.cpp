#include "ui/main_loop.hpp"

#include <chrono>

#include "base/system.hpp"
#include "editor/recovery.hpp"
#include "ui/file_flows.hpp"
#include "ui/preferences.hpp"
#include "ui/question.hpp"
#include "ui/speaker_view.hpp"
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

/// The second window of a talk. It has a GL context of its own, and gives the main one back after each use.
class SpeakerWindow {
 public:
  SpeakerWindow(Window& main, Workbench& bench)
      : main_(main),
        window_("Speaker notes - skewlab", {1100, 680}, std::nullopt, false),
        renderer_(std::in_place) {
    window_.on_event = [&bench](const input::Event& event) {
      if (std::holds_alternative<input::Key>(event)) bench.push(event);
      if (std::holds_alternative<input::CloseRequest>(event) && bench.desk().talk)
        bench.desk().talk->wants_speaker_window = false;
    };
    window_.show();
    main_.make_current();
  }
  ~SpeakerWindow() {
    window_.make_current();
    renderer_.reset();
    main_.make_current();
  }
  SpeakerWindow(const SpeakerWindow&) = delete;
  SpeakerWindow& operator=(const SpeakerWindow&) = delete;

  void note_change() { window_.damaged = true; }

  /// Draws when the timer ticks or the talk has changed, but too seldom to slow the audience's picture.
  void update(Presenter& presenter, double seconds) {
    const bool due =
        std::floor(seconds) != std::floor(drawn_at_) || (window_.damaged && seconds - drawn_at_ > 0.15);
    if (!due || window_.framebuffer_size().y == 0) return;
    drawn_at_ = seconds;
    window_.damaged = false;
    window_.make_current();
    draw_speaker_view(*renderer_, window_.framebuffer_size(), presenter, seconds);
    window_.swap();
    main_.make_current();
  }

 private:
  Window& main_;
  Window window_;
  std::optional<Renderer> renderer_;
  double drawn_at_ = -1;
};

class MainLoop {
 public:
  MainLoop(const OpenedScene& opened, const LaunchOptions& options)
      : options_(options),
        window_("skewlab", {1600, 900}, options.ui_scale),
        bench_(opened, options.shaders,
               {[this] { return window_.clipboard(); },
                [this](const std::string& text) { window_.set_clipboard(text); }}),
        desk_(bench_.desk()) {
    if (options.monitor && *options.monitor >= Window::monitor_count()) {
      throw Error("there is no monitor " + std::to_string(*options.monitor + 1) + ": this display has " +
                  std::to_string(Window::monitor_count()) + ".");
    }
    // A talk is shown as it was designed, whatever theme its author likes to edit in.
    desk_.editor().set_theme(options.theme || options.present ? options.theme : load_preferences().theme);
    options.present ? start_talk(desk_) : offer_recovery();
    tell_warnings(desk_);
    window_.on_event = [this](const input::Event& event) { bench_.push(event); };
    window_.show();
  }

  void run() {
    while (!desk_.quit) {
      const bool minimised = window_.framebuffer_size().x == 0 || window_.framebuffer_size().y == 0;
      Window::wait_for_events(minimised && !bench_.has_events() ? disk_interval
                                                                : std::min(time_to_frame(), disk_interval));
      if (now() - last_disk_ >= disk_interval) {
        bench_.follow_disk();
        autosave();
        last_disk_ = now();
      }
      if (minimised ? bench_.has_events() : time_to_frame() <= 0) frame(minimised);
      follow_talk();
    }
    recovery_.discard();
  }

 private:
  [[nodiscard]] double time_to_frame() const {
    const double wanted = window_.damaged ? 0 : bench_.next_frame_in().value_or(1e9);
    return last_frame_ + (bench_.has_events() ? 0 : std::max(wanted, shortest_frame)) - now();
  }

  void offer_recovery() {
    const std::optional<std::string> name = recovery_.claim_orphan();
    if (!name) return;
    const auto restore = [this] { recovery_.restore_orphan(desk_.workspace); };
    ask(desk_, "Recover your edits?",
        "skewlab stopped while " + in_quotes(scene_stem(*name)) + " had edits that were not saved.",
        {{"Discard", [this] { recovery_.discard_orphan(); }}, {"Recover", restore}});
  }

  /// At most a tenth of the time goes on this, however large the scene.
  void autosave() {
    const double start = now();
    if (start < next_autosave_) return;
    if (!desk_.attempt([&] { recovery_.keep(desk_.workspace); })) window_.damaged = true;
    next_autosave_ = now() + std::max(0.7, 10 * (now() - start));
  }

  void frame(bool minimised) {
    const double start = now();
    window_.damaged = false;
    bench_.frame(glm::max(window_.framebuffer_size(), 64), window_.scale(),
                 start - std::exchange(last_frame_, start));
    if (desk_.show_gpu) glFinish();
    desk_.frame_seconds = now() - start;
    if (!minimised) window_.swap();
    window_.set_cursor(desk_.cursor);
    const Presenter* presenter = desk_.talk ? &desk_.talk->presenter : nullptr;
    const std::string slide = presenter != nullptr ? " · slide " + std::to_string(presenter->index() + 1) +
                                                         " of " + std::to_string(presenter->count())
                                                   : "";
    window_.set_title(scene_title(desk_.workspace) + slide + " - skewlab");
    if (speaker_) speaker_->note_change();
  }

  /// Full screen and the speaker's window come and go with the talk.
  void follow_talk() {
    if (std::exchange(presenting_, desk_.talk != nullptr) != (desk_.talk != nullptr)) {
      // The projector is taken to be the last monitor. With the laptop's screen free, the notes go there.
      const std::size_t last = std::max<std::size_t>(Window::monitor_count(), 1) - 1;
      const std::size_t monitor = std::min(options_.monitor.value_or(last), last);
      window_.fill_monitor(presenting_ && !options_.windowed ? std::optional(monitor) : std::nullopt);
      if (presenting_) desk_.talk->wants_speaker_window = !options_.windowed && monitor > 0;
      if (presenting_ && (!talk_start_ || desk_.talk->presenter.index() == 0)) talk_start_ = now();
    }
    window_.recover_from_lost_monitor();
    if (!desk_.talk || !desk_.talk->wants_speaker_window) return speaker_.reset();
    if (!speaker_ && !desk_.attempt([&] { speaker_.emplace(window_, bench_); }))
      desk_.talk->wants_speaker_window = false;
    if (speaker_) speaker_->update(desk_.talk->presenter, now() - *talk_start_);
  }

  const LaunchOptions& options_;
  Window window_;
  Workbench bench_;
  Desk& desk_;
  std::optional<SpeakerWindow> speaker_;
  Recovery recovery_{config_folder() / "recovery"};
  double next_autosave_ = 0;
  bool presenting_ = false;
  /// It outlasts Esc, which remotes send by accident.
  std::optional<double> talk_start_;
  double last_frame_ = now();
  double last_disk_ = now();
};

}  // namespace

void run_window(const OpenedScene& opened, const LaunchOptions& options) { MainLoop(opened, options).run(); }

}  // namespace skewlab
