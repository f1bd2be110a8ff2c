#include "player/presenter.hpp"

#include <utility>

#include "eval/builds.hpp"

namespace skewlab {

Presenter::Presenter(const Scene& talk, const Moment& start, std::optional<Theme> theme, Thinker thinker)
    : live(talk, {}, std::move(thinker)), deck_(talk, start, theme) {
  live.canvas.is_presenting = true;
  show(start.slide.value_or(0), false);
  show_clicks(clicks_ = std::min(static_cast<int>(start.clicks.value_or(0)), click_count_));
  start_playing();
}

void Presenter::show(std::size_t index, bool is_built) {
  SceneMoment opening = deck_.still(index);
  if (slide_of(opening).play && !is_calm) opening.moment.time = 0;
  live.editor.open(opening.scene, opening.moment);
  live.editor.apply(action::Select{});
  live.playback.speed = slide().speed;
  index_ = index;
  first_own_ = opening.first_own;
  ++starts_;
  sliders = Sliders(live.editor.frame(), slide().sliders);
  click_count_ = click_count(live.editor.frame());
  clicks_ = is_built ? click_count_ : 0;
  show_clicks(clicks_);
}

void Presenter::show_clicks(double clicks) {
  shown_clicks_ = clicks;
  if (click_count_ > 0) live.editor.apply(action::ShowClicks{clicks});
}

bool Presenter::catch_up() {
  if (std::exchange(blackout, false)) return true;
  if (!std::exchange(leaving_, std::nullopt)) return false;
  start_playing();
  return true;
}

void Presenter::next() {
  if (catch_up()) return;
  if (clicks_ == click_count_) return go_to(index_ + 1);
  show_clicks(std::max<double>(shown_clicks_, clicks_++));
}

void Presenter::previous() {
  if (catch_up()) return;
  if (clicks_ == 0) return go_to(index_ - 1, true);
  show_clicks(std::min<double>(shown_clicks_, clicks_--));
}

void Presenter::go_to(std::size_t index, bool is_built) {
  if (index >= count()) return;
  // Going back plays the same transition in reverse.
  const std::optional<double> back = index < index_ ? std::optional(slide().transition) : std::nullopt;
  if (is_building()) show_clicks(clicks_);
  leaving_ = showing();
  show(index, is_built);
  transition_seconds_ = back.value_or(slide().transition);
  transition_ = 0;
  blackout = false;
  if (is_calm) leaving_.reset();
}

void Presenter::start_playing() {
  if (slide().play && !is_calm) live.playback.play();
}

void Presenter::advance(double seconds) {
  if (is_building()) {
    const double whole =
        slide().click_seconds(static_cast<std::size_t>(std::min<double>(shown_clicks_, clicks_)));
    const double step = whole > 0 && !is_calm ? std::min(seconds, 0.25) / whole : 1;
    show_clicks(std::clamp<double>(clicks_, shown_clicks_ - step, shown_clicks_ + step));
  }
  if (!leaving_) return live.advance(blackout ? 0 : seconds);
  transition_ += std::min(seconds, 0.25);
  if (transition_ < transition_seconds_) return;
  leaving_.reset();
  start_playing();
}

SlideView Presenter::view(double pixel) {
  if (!leaving_ && is_gliding()) return view_in_glide(showing(), pixel, slide_change_);
  if (!leaving_ || transition_seconds_ <= 0) return view_of(live.editor.frame(), pixel);
  return view_between(*leaving_, showing(), transition_ / transition_seconds_, pixel, slide_change_);
}

SlideView Presenter::thumbnail(std::size_t index, double pixel, std::optional<double> clicks) const {
  SceneMoment still = deck_.still(index);
  still.moment.clicks = clicks;
  return view_of(evaluate(still.scene, still.moment), pixel);
}

}  // namespace skewlab
