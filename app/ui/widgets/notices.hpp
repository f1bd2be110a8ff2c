#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/note.hpp"

namespace skewlab {

struct Notice {
  enum class Tone { News, Warning, Error };

  std::string text;
  Tone tone = Tone::News;
  double seconds_left = 0;
};

/// What has just happened, to be shown for a few seconds.
class Notices {
 public:
  void tell(std::string text, Notice::Tone tone = Notice::Tone::News);
  /// All of them on one card.
  void warn(const NoteList& notes);
  /// Runs `work`; an Error becomes a notice. Returns whether it went through.
  bool attempt(const std::function<void()>& work);
  void age(double seconds);

  /// Oldest first.
  std::vector<Notice> shown;
};

}  // namespace skewlab
