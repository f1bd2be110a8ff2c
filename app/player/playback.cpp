#include "player/playback.hpp"

#include <cmath>
#include <optional>

namespace skewlab {

Playback::Playback(Editor& editor) : editor_(editor) {
  editor_.on_cue = [this](Cue cue) { follow(cue); };
}

void Playback::follow(Cue cue) {
  playing_ = cue == Cue::Play;
  if (cue != Cue::Restart) return;
  backwards_ = false;
  speed = 1;
}

void Playback::toggle() {
  const Frame& frame = editor_.frame();
  playing_ = !playing_ && frame.duration > 0;
  if (!playing_ || frame.time < frame.duration) return;
  editor_.apply(action::Seek{frame.menko ? frame.menko->throw_span().min : 0});
}

void Playback::advance(double seconds) {
  if (!playing_) return;
  const Frame& frame = editor_.frame();
  const double length = frame.duration;
  const Loop loop = frame.menko ? Loop::Once : frame.settings.loop;
  backwards_ = backwards_ && loop == Loop::PingPong;
  const double time = (backwards_ ? 2 * length - frame.time : frame.time) + seconds * speed;
  playing_ = length > 0 && (time < length || loop != Loop::Once);
  const double along = playing_ ? std::fmod(time, loop == Loop::PingPong ? 2 * length : length) : length;
  backwards_ = along > length;
  editor_.apply(action::Seek{backwards_ ? 2 * length - along : along});
}

}  // namespace skewlab
