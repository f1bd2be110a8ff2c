#pragma once

#include "player/deck.hpp"
#include "player/live_scene.hpp"
#include "player/sliders.hpp"

namespace skewlab {

/// A talk in progress. The slide that is showing is live, on a copy of the scene, so that improvising changes
/// nothing.
class Presenter {
 public:
  Presenter(const Scene& talk, const Moment& start, std::optional<Theme> theme,
            Thinker thinker = think_at_once);

  /// By one click, or else one slide. During a transition, each of these only finishes it. In a blackout,
  /// they only end it.
  void next();
  void previous();
  /// Does nothing if there is no such slide. With `is_built`, all its clicks have come.
  void go_to(std::size_t index, bool is_built = false);
  /// Takes back the improvising, and starts the slide again.
  void reset() { go_to(index_); }

  void advance(double seconds);

  [[nodiscard]] bool in_transition() const { return leaving_.has_value(); }
  /// Whether entities are on their way, to another slide or through a click. They cannot be dragged then.
  [[nodiscard]] bool is_gliding() const {
    return in_transition() || (is_building() && is_in_glide(showing()));
  }
  [[nodiscard]] bool is_building() const { return shown_clicks_ != clicks_; }
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] std::size_t count() const { return deck_.count(); }
  [[nodiscard]] int clicks() const { return clicks_; }
  [[nodiscard]] int clicks_left() const { return click_count_ - clicks_; }
  /// It grows each time that a slide starts.
  [[nodiscard]] std::size_t starts() const { return starts_; }
  [[nodiscard]] const Slide& slide() const { return live.editor.document().slides.front(); }

  [[nodiscard]] SlideView view(double pixel);
  /// After this many of its clicks, or else all.
  [[nodiscard]] SlideView thumbnail(std::size_t index, double pixel, std::optional<double> clicks = {}) const;

  LiveScene live;
  Sliders sliders;
  bool blackout = false;
  /// From the next slide on, there are no transitions and no animation starts by itself.
  bool is_calm = false;

 private:
  /// Ends a blackout or a transition. Returns whether there was one.
  bool catch_up();
  void show(std::size_t index, bool is_built);
  void show_clicks(double clicks);
  void start_playing();
  [[nodiscard]] SceneMoment showing() const {
    return {live.editor.scene(), live.editor.moment(), first_own_};
  }

  Deck deck_;
  std::size_t index_ = 0;
  std::size_t first_own_ = 0;
  std::size_t starts_ = 0;
  int click_count_ = 0;
  int clicks_ = 0;
  /// It follows `clicks_`.
  double shown_clicks_ = 0;
  std::optional<SceneMoment> leaving_;
  double transition_ = 0;
  double transition_seconds_ = 0;
  Transition slide_change_;
};

}  // namespace skewlab
