#pragma once

#include "player/talk.hpp"

namespace skewlab {

/// What the speaker sees: the live slide, its sliders, the next slide, the notes and a timer.
class SpeakerView {
 public:
  [[nodiscard]] std::vector<Pane> panes(Talk& talk, Pixels size, double seconds);

  /// What an event of the pointer over the last panes() comes to on the audience's screen, if anything.
  [[nodiscard]] std::optional<input::Event> for_audience(const input::Event& event);

  /// Whether the pointer is working the slide or a slider.
  [[nodiscard]] bool is_in_use() const { return mirror_.has_value(); }

  /// A part of this view that shows a part of the audience's screen.
  struct Mirror {
    Rect area;
    /// From here to there.
    Affine to_audience;
  };

  /// The slide, then its sliders if it has any.
  [[nodiscard]] std::span<const Mirror> mirrors() const { return mirrors_; }

 private:
  void add_slide(std::vector<Pane>& panes, Talk& talk, const Rect& room);
  void add_sliders(std::vector<Pane>& panes, const Talk& talk, const Rect& room);

  std::vector<Mirror> mirrors_;
  /// The one that the pointer is in. A drag keeps it.
  std::optional<Mirror> mirror_;
  int buttons_down_ = 0;
};

}  // namespace skewlab
