#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "draw/pane.hpp"
#include "player/live_scene.hpp"
#include "player/sliders.hpp"
#include "player/stops.hpp"
#include "player/viewport.hpp"

namespace skewlab {

/// A figure that a reader can play with. Left alone it is the picture that an export makes. The front end
/// shows its sliders and its stops.
class Exhibit {
 public:
  /// The sizes of the viewports do not matter.
  Exhibit(Scene scene, Moment moment, const Viewport& viewport, const std::optional<Viewport>& narrow = {});
  Exhibit(const Exhibit&) = delete;
  Exhibit& operator=(const Exhibit&) = delete;

  /// Starts the animation, unless the slide is one that does not play.
  void start();
  /// Goes back to the author's figure, playing if that played.
  void reset();
  [[nodiscard]] bool is_changed() const;
  void seek(double time);
  void set_playing(bool plays);

  /// "ID.KEY", as it is now shown. These throw for a target or a value that is not valid.
  [[nodiscard]] Json get(std::string_view target) const;
  void set(std::string_view target, const Json& value);

  /// It keeps what the reader has changed, apart from what `narrow` sets.
  void use_narrow(bool is_narrow);
  /// Call before the pointer is given, and before panes().
  void lay_out(Pixels screen, double ui_scale);
  /// Enlarges by `factor` about a place on the screen, and then moves `by`. It stays within the stage.
  void zoom(double factor, Vec2 at, Vec2 by);
  [[nodiscard]] double zoom() const { return zoom_; }

  void take_pointer(const input::Pointer& pointer);
  [[nodiscard]] Grip grip_at(Vec2 pointer) const;
  /// For a key that goes down. Returns whether it had a use.
  bool take_key(const input::Key& key);

  /// In the order that Tab takes them.
  [[nodiscard]] std::vector<Stop> stops() const;
  /// The arrows then move this one. It must be one of stops().
  void focus(const std::optional<Stop>& stop);

  [[nodiscard]] std::vector<Pane> panes() const;

  LiveScene live;
  Sliders sliders;

 private:
  /// The author's figure in the present layout.
  void open();
  [[nodiscard]] const Viewport& viewport() const { return is_narrow_ ? *narrow_ : wide_; }
  /// From the world to the screen.
  [[nodiscard]] Affine world_view() const { return live.canvas.view() * live.editor.frame().camera; }
  [[nodiscard]] const Draggable* selected() const;
  void select(const Draggable* draggable);
  /// The handle or point that is within reach, or else a mark on an entity.
  [[nodiscard]] std::optional<Stop> stop_at(Vec2 pointer) const;
  /// The same, or else the body of an entity.
  [[nodiscard]] std::optional<Stop> target_at(Vec2 pointer) const;
  [[nodiscard]] std::optional<Stop> focused_stop() const;
  /// The nearest place from which it could be dragged back: in the picture, and for a point, in its plane's
  /// range.
  [[nodiscard]] Vec2 kept_in_bounds(const Draggable& draggable, Vec2 place) const;
  [[nodiscard]] bool is_near_selection(Vec2 pointer, double points) const;

  Scene scene_;
  Moment moment_;
  Viewport wide_;
  std::optional<Viewport> narrow_;
  bool is_narrow_ = false;
  /// What open() last gave the editor.
  DocumentPtr opened_;
  std::vector<Override> opened_overrides_;
  std::vector<Draggable> draggables_;
  bool plays_ = false;
  bool is_time_changed_ = false;

  Pixels screen_{1};
  /// From the handle that is held to the pointer.
  Vec2 grab_offset_{0};
  double zoom_ = 1;
  /// Of the stage, at the middle of the screen.
  Vec2 centre_{0};
  /// The reader is pointing at it, or playing it with the keys.
  bool is_attended_ = false;
  struct Focus {
    std::size_t node = 0;
    Handle handle;
  };
  std::optional<Focus> focus_;
};

}  // namespace skewlab
