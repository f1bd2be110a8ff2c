#include "editor/presenter.hpp"

#include "draw/crossfade.hpp"

namespace skewlab {

Presenter::Presenter(Scene deck, const Moment& start, std::optional<Theme> theme)
    : live(deck),
      deck_(std::move(deck)),
      start_(start),
      theme_(theme.value_or(deck_.document->settings.theme)),
      index_(start.slide.value_or(0)) {
  const Showing first = opening(index_);
  live = Editor(first.scene, first.moment);
  live.apply(action::Select{});
  start_playing();
}

Showing Presenter::opening(std::size_t index) const {
  const std::vector<Slide>& slides = deck_.document->slides;
  const Scene& shown = shown_scene(deck_, slides.empty() ? std::nullopt : std::optional(index));
  Document copy = *shown.document;
  copy.settings.theme = theme_;
  copy.settings.line_weight = deck_.document->settings.line_weight;
  copy.slides = {slides.empty() ? Slide{.play = true} : slides[index]};
  copy.slides[0].scene.clear();
  const bool same_scene = shown.assets == shown_scene(deck_, start_.slide).assets;
  return {{std::make_shared<const Document>(std::move(copy)), shown.assets},
          {0, 0, same_scene ? start_.overrides : std::vector<Override>{}}};
}

void Presenter::step(std::size_t index) {
  if (std::exchange(blackout, false)) return;
  if (!leaving_) return go_to(index);
  leaving_.reset();
  start_playing();
}

void Presenter::go_to(std::size_t index) {
  if (index >= count()) return;
  const Showing next = opening(index);
  // Going back plays the same transition in reverse.
  transition_seconds_ = index < index_ ? slide().transition : next.scene.document->slides[0].transition;
  leaving_ = {live.scene(), live.moment()};
  transition_ = 0;
  index_ = index;
  blackout = false;
  live = Editor(next.scene, next.moment);
  live.apply(action::Select{});
}

void Presenter::start_playing() { live.playing = slide().play && live.duration() > 0; }

void Presenter::advance(double seconds) {
  if (!leaving_) return live.advance(blackout ? 0 : std::min(seconds, 0.25));
  transition_ += std::min(seconds, 0.25);
  if (transition_ < transition_seconds_) return;
  leaving_.reset();
  start_playing();
}

Presenter::View Presenter::view(double pixel) {
  if (!leaving_ || transition_seconds_ <= 0)
    return {compose(live.frame(), {.pixel = pixel}), live.frame().settings};
  const double t = eased(Ease::InOut, transition_ / transition_seconds_);
  const auto [before, after] = meet_between(*leaving_, {live.scene(), live.moment()}, t,
                                            leaving_->scene.assets == live.scene().assets, evaluators_);
  Settings settings = (t < 0.5 ? before : after).settings;
  settings.background = Paint{mix(before.settings.background_color(), after.settings.background_color(), t)};
  return {crossfade(compose(before, {.pixel = pixel}), compose(after, {.pixel = pixel}), t), settings};
}

Presenter::View Presenter::thumbnail(std::size_t index, double pixel) {
  const Showing showing = opening(index);
  const Frame frame = Evaluator().evaluate(showing.scene, showing.moment);
  return {compose(frame, {.pixel = pixel}), frame.settings};
}

}  // namespace skewlab
