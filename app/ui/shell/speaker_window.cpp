#include "ui/shell/speaker_window.hpp"

#include <cmath>

namespace skewlab {

SpeakerWindow::SpeakerWindow(Window& main, std::function<void(const input::Event&)> on_event)
    : main_(main),
      window_("Speaker notes - skewlab", {1100, 680}, std::nullopt, false),
      renderer_(std::in_place) {
  window_.on_event = std::move(on_event);
  window_.show_away_from(main);
  main_.make_current();
}

SpeakerWindow::~SpeakerWindow() {
  window_.make_current();
  renderer_.reset();
  main_.make_current();
}

void SpeakerWindow::update(Talk& talk, double seconds) {
  const bool due = std::floor(seconds) != std::floor(drawn_at_) ||
                   (window_.damaged && (view.is_in_use() || seconds - drawn_at_ > 0.15));
  const Pixels size = window_.framebuffer_size();
  if (!due || size.y == 0) return;
  drawn_at_ = seconds;
  window_.damaged = false;
  window_.make_current();
  renderer_->draw(view.panes(talk, size, seconds), size);
  window_.swap();
  main_.make_current();
}

}  // namespace skewlab
