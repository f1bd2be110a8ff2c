#pragma once

#include "draw/pane.hpp"
#include "eval/transition.hpp"

namespace skewlab {

/// A talk's slides, each as a scene of its own. A scene with no slides is a talk of one.
class Deck {
 public:
  /// The overrides of `start` hold on each slide that shows the same scene as its slide does.
  Deck(Scene talk, Moment start, std::optional<Theme> theme);

  [[nodiscard]] std::size_t count() const { return std::max<std::size_t>(1, talk_.document->slides.size()); }

  /// A copy of all that the slide shows, as its still has it, with that slide as its only one.
  [[nodiscard]] SceneMoment still(std::size_t index) const;

 private:
  Scene talk_;
  Moment start_;
  Theme theme_;
};

[[nodiscard]] inline const Slide& slide_of(const SceneMoment& showing) {
  return showing.scene.document->slides.front();
}

/// What the audience sees, apart from the controls and the pointer.
struct SlideView {
  DisplayList list;
  Settings settings;

  /// As large as fits in `area`.
  [[nodiscard]] Pane fitted(const Rect& area) &&;
};

/// `pixel` is stage units to an output pixel.
[[nodiscard]] SlideView view_of(const Frame& frame, double pixel);

/// When this share of a transition's time has passed.
[[nodiscard]] SlideView view_between(const SceneMoment& from, const SceneMoment& to, double share,
                                     double pixel, Transition& transition);

/// Whether its moment is part of the way through a click that changes something.
[[nodiscard]] bool is_in_glide(const SceneMoment& showing);
/// For a moment that is.
[[nodiscard]] SlideView view_in_glide(const SceneMoment& showing, double pixel, Transition& transition);

}  // namespace skewlab
