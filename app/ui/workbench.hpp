#pragma once

#include "ui/factor_strip.hpp"
#include "ui/gui.hpp"
#include "ui/sidebar.hpp"

namespace skewlab {

/// The whole editor, without a window: events go in, and frames are drawn into the bound framebuffer.
class Workbench {
 public:
  explicit Workbench(const OpenedScene& opened, std::optional<Path> shader_folder = {},
                     compat::Clipboard clipboard = {});

  void push(const input::Event& event);
  [[nodiscard]] bool has_events() const { return gui_.has_events(); }

  /// `seconds` have passed since the last frame.
  void frame(Pixels size, double wanted_scale, double seconds);

  /// A picture of the whole editor at this moment of its scene.
  [[nodiscard]] Image photograph(const Moment& moment, Pixels size, double ui_scale);

  /// Looks for files that have changed on disk.
  void follow_disk();

  /// In how many seconds a frame is due if nothing else happens. Empty when none is: the window is idle.
  [[nodiscard]] std::optional<double> next_frame_in() const;

  [[nodiscard]] Desk& desk() { return desk_; }

 private:
  struct Layout {
    Rect top, sidebar, inspector, timeline, strip, canvas;
  };
  [[nodiscard]] Layout lay_out(Pixels size);

  [[nodiscard]] double scale_for(Pixels size, double wanted);
  void show_panels(Pixels size);
  void draw_editor(Pixels size);

  /// Returns the key that is for the open dialog, if any.
  KeyCode take_events(const std::vector<input::Event>& events);

  KeyCode take_key(const input::Key& key);
  void take_escape();
  void track_gesture();

  Gui gui_;
  Desk desk_;
  Sidebar sidebar_;
  FactorStrip strip_;

  /// ImGui needs a few frames after an event to settle.
  int frames_owed_ = 3;
  bool tooltip_pending_ = false;
  ImGuiID gesture_item_ = 0;
};

}  // namespace skewlab
