#include "ui/shell/main_loop.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <variant>

#include "files/recent_files.hpp"
#include "files/recovery.hpp"
#include "platform/stop.hpp"
#include "platform/system.hpp"
#include "player/problems.hpp"
#include "ui/dialogs/question.hpp"
#include "ui/panels/top_bar.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/preferences.hpp"
#include "ui/shell/speaker_window.hpp"
#include "ui/shell/test_report.hpp"

namespace skewlab {
namespace {

constexpr double disk_interval = 0.2;
constexpr double awake_interval = 5;
/// Where the driver does not wait for the monitor, this keeps animation from taking every core.
constexpr double shortest_frame = 1.0 / 125;

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class MainLoop {
 public:
  MainLoop(const OpenedScene& opened, const LaunchOptions& options)
      : options_(options),
        window_("skewlab", {1600, 900}, options.ui_scale),
        app_(opened, options.shaders,
             {[this] { return window_.clipboard(); },
              [this](const std::string& text) { window_.set_clipboard(text); }}),
        editing_(app_.editing()) {
    if (options.monitor && *options.monitor >= Window::monitor_count()) {
      throw Error("there is no monitor " + std::to_string(*options.monitor + 1) + ": this display has " +
                  std::to_string(Window::monitor_count()) + ".");
    }
    // A talk is shown as it was designed, whatever theme its author likes to edit in.
    editing_.live.editor.set_theme(options.theme || options.present ? options.theme
                                                                    : load_preferences().theme);
    if (options.present) {
      name_problems();
      app_.start_talk();
    } else {
      offer_recovery();
    }
    editing_.files.tell_warnings();
    window_.on_event = [this](const input::Event& event) { push(event); };
    window_.show();
  }

  void run() {
    while (!editing_.has_quit) {
      if (StopRequests::any()) stop();
      const bool minimised = window_.framebuffer_size().x == 0 || window_.framebuffer_size().y == 0;
      const double longest = app_.look_ahead() ? shortest_frame : disk_interval;
      Window::wait_for_events(minimised && !app_.has_events() ? longest : std::min(time_to_frame(), longest));
      if (now() - last_disk_ >= disk_interval) {
        app_.follow_disk();
        autosave();
        last_disk_ = now();
      }
      if (minimised ? app_.has_events() : time_to_frame() <= 0) frame(minimised);
      follow_talk();
    }
    recovery_.discard();
  }

 private:
  /// Leaves the edits to be recovered, with what is being typed.
  [[noreturn]] void stop() {
    app_.push(input::CloseRequest{});
    while (app_.has_events()) frame(true);
    recovery_.keep(editing_.file);
    throw Interrupted{};
  }

  void push(const input::Event& event) {
    report_.count(event);
    app_.push(event);
  }

  void take_speaker_event(const input::Event& event) {
    // A key that closes this window must not do so again by repeating.
    const auto* key = std::get_if<input::Key>(&event);
    const bool is_closing = app_.talk() == nullptr || !app_.talk()->wants_speaker_window;
    if (key != nullptr && !(is_closing && key->down)) push(event);
    const bool is_pointer = std::holds_alternative<input::PointerMove>(event) ||
                            std::holds_alternative<input::PointerLeave>(event) ||
                            std::holds_alternative<input::Button>(event) ||
                            std::holds_alternative<input::Scroll>(event);
    if (const auto passed =
            is_pointer && speaker_ && !is_closing ? speaker_->view.for_audience(event) : std::nullopt)
      push(*passed);
    if (std::holds_alternative<input::CloseRequest>(event) && app_.talk() != nullptr)
      app_.talk()->wants_speaker_window = false;
  }

  [[nodiscard]] double time_to_frame() const {
    const double wanted = window_.damaged ? 0 : app_.next_frame_in().value_or(1e9);
    return last_frame_ +
           (app_.has_events() ? 0 : std::max({wanted, shortest_frame, window_.unpaced_frame()})) - now();
  }

  /// On the terminal, since the window may be on the projector already. Slides whose pictures have yet to be
  /// read would hold up the start.
  void name_problems() {
    ProblemWatch& watch = editing_.problems;
    watch.check_quick_slides();
    watch.accepted = watch.all();
    for (const Problem& problem : watch.accepted)
      std::cerr << problem_line(problem, editing_.file.name()) << '\n';
  }

  void offer_recovery() {
    const std::optional<std::string> name = recovery_.claim_orphan();
    if (!name) return;
    const auto restore = [this] { recovery_.restore_orphan(editing_.file); };
    ask(editing_.dialogs, "Recover your edits?",
        "skewlab stopped while " + in_quotes(scene_stem(*name)) + " had edits that were not saved.",
        {{"Discard", [this] { recovery_.discard_orphan(); }}, {"Recover", restore}});
  }

  /// At most a tenth of the time goes on this, however large the scene.
  void autosave() {
    const double start = now();
    if (start < next_autosave_) return;
    if (!app_.notices().attempt([&] { recovery_.keep(editing_.file); })) window_.damaged = true;
    next_autosave_ = now() + std::max(0.7, 10 * (now() - start));
  }

  void note_open_file() {
    const std::optional<Path>& file = editing_.file.file();
    try {
      if (std::exchange(noted_file_, file) != file && file) note_recent_file(*file);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the autosave tells of a folder that cannot be
                              // written.
    }
  }

  void frame(bool minimised) {
    const double start = now();
    window_.damaged = false;
    app_.frame(glm::max(window_.framebuffer_size(), 64), window_.scale(),
               start - std::exchange(last_frame_, start));
    if (editing_.gpu_panel().is_open) glFinish();
    editing_.gpu_panel().frame_seconds = now() - start;
    if (!minimised) window_.swap();
    window_.set_cursor(app_.cursor());
    const Presenter* presenter = app_.talk() != nullptr ? &app_.talk()->presenter : nullptr;
    const std::string slide = presenter != nullptr ? " · slide " + std::to_string(presenter->index() + 1) +
                                                         " of " + std::to_string(presenter->count())
                                                   : "";
    window_.set_title(scene_title(editing_.file) + slide + " - skewlab");
    if (speaker_) speaker_->note_change();
    note_open_file();
    report_.write(app_);
  }

  /// Full screen and the speaker's window come and go with the talk.
  void follow_talk() {
    Talk* talk = app_.talk();
    if (std::exchange(presenting_, talk != nullptr) != (talk != nullptr)) {
      // The projector is taken to be the last monitor. With the laptop's screen free, the notes go there.
      const std::size_t last = std::max<std::size_t>(Window::monitor_count(), 1) - 1;
      const std::size_t monitor = std::min(options_.monitor.value_or(last), last);
      window_.fill_monitor(presenting_ && !options_.windowed ? std::optional(monitor) : std::nullopt);
      if (presenting_) talk->wants_speaker_window = !options_.windowed && monitor > 0;
      if (presenting_ && (!talk_start_ || talk->presenter.index() == 0)) talk_start_ = now();
    }
    window_.recover_from_lost_monitor();
    if (presenting_ && now() - last_awake_ >= awake_interval) {
      last_awake_ = now();
      keep_screen_awake();
    }
    if (talk == nullptr || !talk->wants_speaker_window) {
      // On Wayland, GLFW goes on repeating a key to a window that has been destroyed.
      if (speaker_ && !speaker_->holds_a_key()) speaker_.reset();
      return;
    }
    if (!speaker_ && !app_.notices().attempt([&] {
          speaker_.emplace(window_, [this](const input::Event& event) { take_speaker_event(event); });
        }))
      talk->wants_speaker_window = false;
    if (speaker_) speaker_->update(*talk, now() - *talk_start_);
  }

  const LaunchOptions& options_;
  StopRequests stop_requests_;
  Window window_;
  App app_;
  EditScreen& editing_;
  TestReport report_;
  std::optional<SpeakerWindow> speaker_;
  Recovery recovery_{config_folder() / "recovery"};
  std::optional<Path> noted_file_;
  double next_autosave_ = 0;
  bool presenting_ = false;
  /// It outlasts Esc, which remotes send by accident.
  std::optional<double> talk_start_;
  double last_frame_ = now();
  double last_disk_ = now();
  double last_awake_ = 0;
};

}  // namespace

void run_window(const OpenedScene& opened, const LaunchOptions& options) { MainLoop(opened, options).run(); }

}  // namespace skewlab
