#pragma once

#include <optional>
#include <string>
#include <vector>

#include "player/ink.hpp"
#include "player/presenter.hpp"

namespace skewlab {

/// The audience's picture, and the keys and pointer that drive it. A front end supplies those, and draws
/// panes().
class Talk {
 public:
  Talk(const Scene& deck, const Moment& start, std::optional<Theme> theme, Thinker thinker = think_at_once)
      : presenter(deck, start, theme, std::move(thinker)) {}

  /// Pixels to a point on a screen of this size. Handles grow with it, to be seen from the back of the room.
  [[nodiscard]] static double ui_scale(Pixels screen);

  /// For buttons and links. In the overview, the first two move the mark, and the third closes it.
  void next();
  void previous();
  void go_to(std::size_t index);

  /// For a key that goes down.
  void take_key(const input::Key& key);
  /// Call once in each frame. `seconds` have passed since the last.
  void take_pointer(const input::Pointer& pointer, Pixels screen, double seconds);
  [[nodiscard]] Cursor cursor() const;
  [[nodiscard]] Grip grip_at(Vec2 pointer) const;

  /// Whether the slide's sliders can be seen and used.
  [[nodiscard]] bool shows_sliders() const;

  [[nodiscard]] std::vector<Pane> panes(Pixels screen);
  /// The same as if there were no blackout.
  [[nodiscard]] std::vector<Pane> lit_panes(Pixels screen);

  /// In how many seconds a frame is due if nothing else happens.
  [[nodiscard]] std::optional<double> next_frame_in() const;
  /// Whether the speaker has asked to leave.
  [[nodiscard]] bool has_ended() const { return ended_; }

  Presenter presenter;
  bool wants_speaker_window = false;
  /// For the handles, on a screen that has many pixels for its size.
  double least_ui_scale = 1;

 private:
  enum class Tool : std::uint8_t { Hand, Laser, Pen };
  /// What a press belongs to until it ends.
  enum class Press : std::uint8_t { Advances, Slide, Slider, Ink, Nothing };

  void lay_out(Pixels screen);
  void take_up(Tool tool) { tool_ = tool_ == tool ? Tool::Hand : tool; }
  [[nodiscard]] bool is_on_sliders(Vec2 pointer) const;
  [[nodiscard]] Press press_at(Vec2 pointer) const;
  void take_overview_pointer(const input::Pointer& pointer, Pixels screen);
  void take_live_pointer(const input::Pointer& pointer);

  /// The slide that is marked in the overview, while that is open.
  std::optional<std::size_t> overview_;
  /// The digits of a slide number, so far.
  std::string typed_;
  Tool tool_ = Tool::Hand;
  Ink ink_;
  /// Presenter::starts(), when the ink was last cleared.
  std::size_t inked_start_ = 0;
  bool ended_ = false;
  input::Pointer pointer_;
  Press press_ = Press::Nothing;
  /// Whether it has gone too far to be a click.
  bool has_dragged_ = false;
  /// How long ago the last click was, and where. A second one there goes into a group.
  double since_click_ = 1e9;
  Vec2 clicked_at_{0};
  /// Handles and the cursor go away when this runs out.
  double pointer_seconds_ = 0;
};

}  // namespace skewlab
