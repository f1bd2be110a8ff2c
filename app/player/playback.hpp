#pragma once

#include "editor/editor.hpp"

namespace skewlab {

/// Its duration, or 0 on a slide that does not play, which may still have the keys of the talk's entities.
[[nodiscard]] inline double playing_time(const Frame& frame) {
  return frame.slide && !frame.talk->slides[*frame.slide].play && !frame.menko ? 0 : frame.duration;
}

/// Moves an Editor's playhead. It reads no clock: it is told how much time has passed.
class Playback {
 public:
  /// It follows the editor's cues for as long as it lives.
  explicit Playback(Editor& editor);
  ~Playback() { editor_.on_cue = nullptr; }
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  [[nodiscard]] bool is_playing() const { return playing_; }
  void play() { playing_ = editor_.duration() > 0; }
  void pause() { playing_ = false; }
  /// From the end, it starts again.
  void toggle();
  void advance(double seconds);

  double speed = 1;

 private:
  void follow(Cue cue);

  Editor& editor_;
  bool playing_ = false;
  bool backwards_ = false;
};

}  // namespace skewlab
