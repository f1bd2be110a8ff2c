#pragma once

#include "draw/pane.hpp"
#include "player/live_scene.hpp"
#include "scene/evaluator.hpp"
#include "scene/transition.hpp"

namespace skewlab {

/// A talk in progress. The slide that is showing is live, on a copy of the scene, so
/// that improvising changes nothing. A scene with no slides is a talk of one.
class Presenter {
 public:
  Presenter(Scene deck, const Moment& start, std::optional<Theme> theme, Thinker thinker = think_at_once);

  /// During a transition, each of these only finishes it. In a blackout, they only end it.
  void next() { step(index_ + 1); }
  void previous() { step(index_ - 1); }
  /// Does nothing if there is no such slide.
  void go_to(std::size_t index);
  /// Takes back the improvising, and starts the slide again.
  void reset() { go_to(index_); }

  void advance(double seconds);
  [[nodiscard]] bool in_transition() const { return leaving_.has_value(); }

  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] std::size_t count() const { return std::max<std::size_t>(1, deck_.document->slides.size()); }
  [[nodiscard]] const Slide& slide() const { return live.editor.document().slides.front(); }

  /// What the audience sees, apart from handles and the pointer.
  struct View {
    DisplayList list;
    Settings settings;

    /// As large as fits in `area`.
    [[nodiscard]] Pane fitted(const Rect& area) &&;
  };
  [[nodiscard]] View view(double pixel);
  /// A slide as it starts.
  [[nodiscard]] View thumbnail(std::size_t index, double pixel);

  LiveScene live;
  bool blackout = false;

 private:
  [[nodiscard]] Showing opening(std::size_t index) const;
  void step(std::size_t index);
  void show(const Showing& showing);
  void start_playing();

  Scene deck_;
  Moment start_;
  Theme theme_;
  std::size_t index_;

  std::optional<Showing> leaving_;
  double transition_ = 0;
  double transition_seconds_ = 0;
  std::array<Evaluator, 2> evaluators_;
};

}  // namespace skewlab
