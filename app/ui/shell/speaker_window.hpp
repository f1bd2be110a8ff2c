#pragma once

#include <functional>
#include <optional>

#include "player/speaker_view.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/window.hpp"

namespace skewlab {

/// The second window of a talk. It has a GL context of its own, and gives the main one back after each use.
class SpeakerWindow {
 public:
  SpeakerWindow(Window& main, std::function<void(const input::Event&)> on_event);
  ~SpeakerWindow();
  SpeakerWindow(const SpeakerWindow&) = delete;
  SpeakerWindow& operator=(const SpeakerWindow&) = delete;

  [[nodiscard]] bool holds_a_key() const { return window_.holds_a_key(); }
  void note_change() { window_.damaged = true; }
  /// Draws when the timer ticks or the talk has changed, but unless the pointer is at work in it, too seldom
  /// to slow the audience's picture.
  void update(Talk& talk, double seconds);

  SpeakerView view;

 private:
  Window& main_;
  Window window_;
  std::optional<Renderer> renderer_;
  double drawn_at_ = -1;
};

}  // namespace skewlab
