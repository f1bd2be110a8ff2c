#pragma once

#include "editor/presenter.hpp"
#include "gpu/renderer.hpp"
#include "ui/input.hpp"

namespace skewlab {

class Desk;

/// The window while it presents: the audience's picture, and the keys and pointer that drive it.
class Talk {
 public:
  Talk(const Scene& deck, const Moment& start, std::optional<Theme> theme) : presenter(deck, start, theme) {}

  void take_key(Desk& desk, const input::Key& key);
  /// Takes the pointer, and shows the slide's sliders.
  void show(Desk& desk, Pixels size, double seconds);
  void draw(Desk& desk, Pixels size);

  /// In how many seconds a frame is due if nothing else happens.
  [[nodiscard]] std::optional<double> next_frame_in() const;

  Presenter presenter;
  bool wants_speaker_window = false;

 private:
  void take_overview_key(KeyCode key);
  void take_pointer(Desk& desk, const Rect& area);
  void show_sliders(Desk& desk, const Rect& stage);
  void draw_overview(Desk& desk, Pixels size);
  /// Where each slide of the overview's present page stands.
  [[nodiscard]] std::vector<std::pair<std::size_t, Rect>> overview_cells(Pixels size) const;
  [[nodiscard]] std::size_t overview_columns() const;

  /// The slide that is marked in the overview, while that is open.
  std::optional<std::size_t> overview_;
  /// The digits of a slide number, so far.
  std::string typed_;
  bool laser_ = false;
  /// Handles and the cursor go away when this runs out.
  double pointer_seconds_ = 0;
};

/// Draws a slide as large as fits in `area`, and returns where it went.
Rect draw_slide(Renderer& renderer, Pixels framebuffer, const Rect& area, const Presenter::View& view);

/// Starts presenting from the slide that is shown.
void start_talk(Desk& desk);

}  // namespace skewlab
