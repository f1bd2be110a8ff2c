#include "player/deck.hpp"

#include "draw/crossfade.hpp"
#include "player/zones.hpp"

namespace skewlab {

Deck::Deck(Scene talk, Moment start, std::optional<Theme> theme)
    : talk_(std::move(talk)),
      start_(std::move(start)),
      theme_(theme.value_or(talk_.document->settings.theme)) {}

SceneMoment Deck::still(std::size_t index) const {
  const std::vector<Slide>& slides = talk_.document->slides;
  const Scene shown = shown_scene(talk_, slides.empty() ? std::nullopt : std::optional(index));
  Slide slide = slides.empty() ? Slide{.play = true} : slides[index];
  std::size_t first_own = shown.document->entities.size() - slide.own.entities.size();
  slide.scene.clear();
  slide.own = {};
  slide.blank = false;

  Moment moment{0, slide.time};
  if (shown.assets == source_scene(talk_, start_.slide).assets) moment.overrides = start_.overrides;
  Document copy = *shown.document;
  copy.settings.theme = theme_;
  copy.settings.is_presented = true;
  // The stand-in for a scene that cannot be opened says so, which is not for an audience.
  if (shown.assets->failure())
    copy.entities.erase(copy.entities.begin(),
                        copy.entities.begin() + static_cast<std::ptrdiff_t>(std::exchange(first_own, 0)));
  fit_into_talk(copy.settings, talk_);
  copy.slides = {std::move(slide)};
  return {{std::make_shared<const Document>(std::move(copy)), shown.assets}, std::move(moment), first_own};
}

Pane SlideView::fitted(const Rect& area) && {
  const Affine view = fit_inside(settings.stage(), area);
  return {bounds(view * settings.stage()), view, settings.opaque_background(), std::move(list)};
}

SlideView view_of(const Frame& frame, double pixel) {
  return {compose_with_controls(frame, pixel), frame.settings};
}

SlideView view_between(const SceneMoment& from, const SceneMoment& to, double share, double pixel,
                       Transition& transition) {
  const double t = eased(ease_in_out, share);
  const auto [before, after] = transition.at(from, to, t, from.scene.assets == to.scene.assets);
  Settings settings = (t < 0.5 ? before : after).settings;
  settings.background = Paint{mix(before.settings.background_color(), after.settings.background_color(), t)};
  return {crossfade(compose_with_controls(before, pixel), compose_with_controls(after, pixel), t), settings};
}

bool is_in_glide(const SceneMoment& showing) {
  const std::optional<double> clicks = showing.moment.clicks;
  const std::size_t index = showing.moment.applied_on(slide_of(showing));
  return clicks && *clicks != std::floor(*clicks) && index < slide_of(showing).clicks.size() &&
         slide_of(showing).clicks[index].changes_something();
}

SlideView view_in_glide(const SceneMoment& showing, double pixel, Transition& transition) {
  SceneMoment after = showing;
  after.moment.clicks_applied = showing.moment.applied_on(slide_of(showing)) + 1;
  return view_between(showing, after, glm::fract(showing.moment.clicks.value()), pixel, transition);
}

}  // namespace skewlab
