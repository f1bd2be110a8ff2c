#pragma once

#include <optional>
#include <string>
#include <vector>

#include "player/presenter.hpp"

namespace skewlab {

/// One of a slide's sliders, as it now stands.
struct Slider {
  std::string id;
  const EntityProperty* property = nullptr;
  Value value;
  PropertyInfo control;
};

/// The audience's picture, and the keys and pointer that drive it. A front end supplies those, draws panes()
/// and shows sliders().
class Talk {
 public:
  Talk(const Scene& deck, const Moment& start, std::optional<Theme> theme, Thinker thinker = think_at_once)
      : presenter(deck, start, theme, std::move(thinker)) {}

  /// Pixels to a point on a screen of this size. Handles and sliders grow with it, to be seen from the back
  /// of the room.
  [[nodiscard]] static double ui_scale(Pixels screen);

  /// For a key that goes down.
  void take_key(const input::Key& key);
  /// Call once in each frame. `seconds` have passed since the last.
  void take_pointer(const input::Pointer& pointer, Pixels screen, double seconds);
  [[nodiscard]] Cursor cursor() const;

  /// Those to show now.
  [[nodiscard]] std::vector<Slider> sliders() const;
  /// In pixels.
  [[nodiscard]] Rect slider_area() const;
  void move_slider(const Slider& slider, Value value);

  [[nodiscard]] std::vector<Pane> panes(Pixels screen);

  /// In how many seconds a frame is due if nothing else happens.
  [[nodiscard]] std::optional<double> next_frame_in() const;
  /// Whether the speaker has asked to leave.
  [[nodiscard]] bool has_ended() const { return ended_; }

  Presenter presenter;
  bool wants_speaker_window = false;

 private:
  void lay_out(Pixels screen);
  void take_live_pointer(const input::Pointer& pointer);

  /// The slide that is marked in the overview, while that is open.
  std::optional<std::size_t> overview_;
  /// The digits of a slide number, so far.
  std::string typed_;
  bool laser_ = false;
  bool ended_ = false;
  input::Pointer pointer_;
  /// Whether the last press was on a slide that could be handled.
  bool pressed_live_ = false;
  /// Handles and the cursor go away when this runs out.
  double pointer_seconds_ = 0;
};

}  // namespace skewlab
