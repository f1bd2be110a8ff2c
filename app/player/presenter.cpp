#include "player/presenter.hpp"

#include "draw/crossfade.hpp"
#include "player/zones.hpp"
#include "scene/evaluator.hpp"

namespace skewlab {

Presenter::Presenter(Scene deck, const Moment& start, std::optional<Theme> theme, Thinker thinker)
    : live(deck, {}, std::move(thinker)),
      deck_(std::move(deck)),
      start_(start),
      theme_(theme.value_or(deck_.document->settings.theme)),
      index_(start.slide.value_or(0)) {
  show(opening(index_));
  start_playing();
}

void Presenter::show(const Showing& showing) {
  live.editor.open(showing.scene, showing.moment);
  live.editor.apply(action::Select{});
}

Pane Presenter::View::fitted(const Rect& area) && {
  const Affine view = fit_inside(settings.stage(), area);
  return {bounds(view * settings.stage()), view, settings.opaque_background(), std::move(list)};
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
  leaving_ = {live.editor.scene(), live.editor.moment()};
  transition_ = 0;
  index_ = index;
  blackout = false;
  show(next);
}

void Presenter::start_playing() {
  if (slide().play) live.playback.play();
}

void Presenter::advance(double seconds) {
  if (!leaving_) return live.advance(blackout ? 0 : seconds);
  transition_ += std::min(seconds, 0.25);
  if (transition_ < transition_seconds_) return;
  leaving_.reset();
  start_playing();
}

Presenter::View Presenter::view(double pixel) {
  if (!leaving_ || transition_seconds_ <= 0)
    return {compose_with_controls(live.editor.frame(), pixel), live.editor.frame().settings};
  const double t = eased(ease_in_out, transition_ / transition_seconds_);
  const auto [before, after] =
      meet_between(*leaving_, {live.editor.scene(), live.editor.moment()}, t,
                   leaving_->scene.assets == live.editor.scene().assets, evaluators_);
  Settings settings = (t < 0.5 ? before : after).settings;
  settings.background = Paint{mix(before.settings.background_color(), after.settings.background_color(), t)};
  return {crossfade(compose_with_controls(before, pixel), compose_with_controls(after, pixel), t), settings};
}

Presenter::View Presenter::thumbnail(std::size_t index, double pixel) {
  const Showing showing = opening(index);
  const Frame frame = Evaluator().evaluate(showing.scene, showing.moment);
  return {compose_with_controls(frame, pixel), frame.settings};
}

}  // namespace skewlab
