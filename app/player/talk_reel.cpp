#include "player/talk_reel.hpp"

#include <algorithm>
#include <cmath>

#include "eval/builds.hpp"

namespace skewlab {

TalkReel::TalkReel(const Deck& deck, double least_hold, std::optional<std::size_t> only) {
  for (std::size_t i = only.value_or(0); i < (only ? *only + 1 : deck.count()); ++i) {
    Stay stay{deck.still(i)};
    const Slide& slide = slide_of(stay.still);
    const Frame frame = evaluate(stay.still.scene, stay.still.moment);
    frame.require_pictures();
    stay.stage = frame.settings.stage();
    stay.entrance = stays_.empty() ? 0 : length();
    stay.start = stays_.empty() ? 0 : stay.entrance + slide.transition;
    stay.duration = slide.play ? frame.duration : 0;
    stay.loop = frame.menko ? Loop::Once : frame.settings.loop;
    stay.clicks = click_count(frame);
    for (std::size_t click = 0; click < slide.clicks.size(); ++click)
      stay.gliding += slide.click_seconds(click);
    // What plays once is left at its end for a moment.
    const double run = stay.duration / slide.speed * (stay.loop == Loop::PingPong ? 2 : 1) +
                       (stay.loop == Loop::Once && stay.duration > 0 ? least_hold / 3 : 0);
    stay.hold = slide.hold.value_or(std::max(least_hold * (1 + stay.clicks / 2.0) + stay.gliding, run));
    stays_.push_back(std::move(stay));
  }
}

TalkReel::Instant TalkReel::into(std::size_t slide, double seconds) const {
  const Stay& stay = stays_[slide];
  Instant instant{.slide = slide, .time = stay.still.moment.time};
  if (stay.duration > 0) {
    const double played = seconds * slide_of(stay.still).speed;
    instant.time = stay.loop == Loop::Once    ? std::min(played, stay.duration)
                   : stay.loop == Loop::Again ? std::fmod(played, stay.duration)
                                              : std::abs(std::remainder(played, 2 * stay.duration));
  }
  // The rests before, between and after the glides are equal. In too short a stay, the glides are quicker.
  const Slide& shown = slide_of(stay.still);
  const double haste = stay.gliding > 0 ? std::min(1.0, 0.8 * stay.hold / stay.gliding) : 1;
  const double rest = (stay.hold - haste * stay.gliding) / (stay.clicks + 1);
  double left = seconds;
  for (std::size_t click = 0; std::cmp_less(click, stay.clicks) && (left -= rest) >= 0; ++click) {
    const bool is_listed = click < shown.clicks.size();
    const double length = is_listed ? haste * shown.click_seconds(click) : std::min(build_seconds, rest);
    instant.clicks = static_cast<double>(click) + (left < length ? left / length : 1);
    if (is_listed) left -= length;
  }
  return instant;
}

TalkReel::Instant TalkReel::at(double seconds) const {
  // A frame that falls on the change of slide belongs to the later one, however the sums have rounded.
  const auto after = std::ranges::upper_bound(stays_, std::max(seconds, 0.0) + 1e-9, {}, &Stay::entrance);
  const auto slide = static_cast<std::size_t>(after - stays_.begin() - 1);
  const Stay& stay = stays_[slide];
  Instant instant = into(slide, std::max(0.0, seconds - stay.start));
  if (seconds < stay.start && stay.start > stay.entrance)
    instant.arrived = std::max(0.0, seconds - stay.entrance) / (stay.start - stay.entrance);
  return instant;
}

SceneMoment TalkReel::showing(const Instant& instant) const {
  SceneMoment result = stays_[instant.slide].still;
  result.moment.time = instant.time;
  if (stays_[instant.slide].clicks > 0) result.moment.clicks = instant.clicks;
  return result;
}

SlideView TalkReel::view(const Instant& instant, Pixels size, Transition& transition) const {
  const double pixel = 1 / fit_inside(stays_[instant.slide].stage, {Vec2{0}, size}).linear[0].x;
  const SceneMoment now = showing(instant);
  if (is_in_glide(now)) return view_in_glide(now, pixel, transition);
  if (instant.arrived == 1) return view_of(transition.arrived(now), pixel);
  const std::size_t before = instant.slide - 1;
  return view_between(showing(into(before, stays_[before].hold)), now, instant.arrived, pixel, transition);
}

}  // namespace skewlab
