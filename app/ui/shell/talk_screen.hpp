#pragma once

#include "player/talk.hpp"
#include "ui/widgets/notices.hpp"

namespace skewlab {

/// The window while it presents: it hands a Talk the pointer.
class TalkScreen {
 public:
  /// From the slide that `editor` shows.
  TalkScreen(const Editor& editor, Notices& notices, Thinker thinker)
      : talk(editor.scene(), editor.moment(), editor.theme(), std::move(thinker)),

        notices_(notices) {}

  void show(Pixels size, Modifiers modifiers, double seconds);

  Talk talk;

 private:
  Notices& notices_;
};

}  // namespace skewlab
