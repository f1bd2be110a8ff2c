#pragma once

#include <optional>

#include "ui/shell/edit_screen.hpp"
#include "ui/shell/look_ahead.hpp"
#include "ui/shell/repainter.hpp"
#include "ui/shell/talk_screen.hpp"
#include "ui/widgets/gui.hpp"

namespace skewlab {

/// The whole program but its window: events go in, and frames are drawn into the bound framebuffer.
class App {
 public:
  explicit App(const OpenedScene& opened, std::optional<Path> shader_folder = {},
               compat::Clipboard clipboard = {});

  void push(const input::Event& event) { gui_.push(event); }
  [[nodiscard]] bool has_events() const { return gui_.has_events(); }

  /// `seconds` have passed since the last frame.
  void frame(Pixels size, double wanted_scale, double seconds);
  /// Has the next frame paint everything, and not only what has changed.
  void repaint() { repainter_.forget(); }
  /// A picture of the whole editor at this moment of its scene.
  [[nodiscard]] Image photograph(const Moment& moment, Pixels size, double ui_scale);
  /// Looks for files that have changed on disk.
  void follow_disk();

  /// In a talk, gets the neighbouring slides ready. Returns whether it should be called again soon.
  bool look_ahead();
  /// In how many seconds a frame is due if nothing else happens. Empty when none is: the window is idle.
  [[nodiscard]] std::optional<double> next_frame_in() const;
  [[nodiscard]] Cursor cursor() const { return cursor_; }

  [[nodiscard]] Mode mode() const { return presenting_ ? Mode::Talk : editing_.mode(); }
  /// From the slide that is shown.
  void start_talk();
  /// Null unless the mode is Talk.
  [[nodiscard]] Talk* talk() { return presenting_ ? &presenting_->talk : nullptr; }
  /// It is there in every mode.
  [[nodiscard]] EditScreen& editing() { return editing_; }
  [[nodiscard]] Notices& notices() { return notices_; }

  [[nodiscard]] const Renderer& renderer() const { return renderer_; }

 private:
  void take(const input::Event& event);
  void leave_talk();

  Gui gui_;
  Renderer renderer_;
  Repainter repainter_;
  Notices notices_;
  Agenda agenda_;
  EditScreen editing_;
  std::optional<TalkScreen> presenting_;
  LookAhead look_ahead_;
  Pixels size_{0};
  Cursor cursor_ = Cursor::Arrow;
  /// ImGui needs a few frames after an event to settle.
  int frames_owed_ = 3;
  bool tooltip_pending_ = false;
};

}  // namespace skewlab
