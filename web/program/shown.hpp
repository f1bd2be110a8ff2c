#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bridge.hpp"
#include "draw/pane.hpp"
#include "player/live_scene.hpp"
#include "player/pointer_tracker.hpp"
#include "player/sliders.hpp"

namespace skewlab {

/// What one <skewlab-figure> shows: a figure or a talk.
class Shown {
 public:
  virtual ~Shown() = default;

  /// To any request but for a frame.
  Json answer(const Request& request);
  /// Moves on by the time that has passed, and gives what to draw.
  [[nodiscard]] std::vector<Pane> frame(const Request& request);
  /// A PlayerState of web/js/types.d.ts.
  [[nodiscard]] Json state();

 protected:
  [[nodiscard]] virtual LiveScene& live() = 0;
  [[nodiscard]] virtual const Sliders& sliders() = 0;
  /// To what is particular to it.
  virtual Json control(const Request& request) = 0;
  virtual void take_pointer(const input::Pointer& pointer) = 0;
  /// Returns whether it had a use for it.
  virtual bool take_key(const input::Key& key) = 0;
  [[nodiscard]] virtual Grip grip_at(Vec2 pointer) = 0;
  /// `moved` is how many of the request's seconds count for what was moving. It sets `wait_`.
  [[nodiscard]] virtual std::vector<Pane> advance(const Request& request, double moved) = 0;
  virtual void add_state(Json::Object& state) = 0;

  PointerTracker pointer_;
  Pixels size_{1};
  /// Seconds until the next frame is due.
  std::optional<double> wait_;

 private:
  [[nodiscard]] Json probe();
};

/// `page` holds the PageOptions of web/js/types.d.ts.
[[nodiscard]] std::unique_ptr<Shown> show_figure(const OpenedScene& opened, const Request& page);
[[nodiscard]] std::unique_ptr<Shown> show_talk(const OpenedScene& opened, const Request& page);

/// Of a request's "theme". Empty for the scene's own.
[[nodiscard]] std::optional<Theme> theme_of(const Request& request);

}  // namespace skewlab
