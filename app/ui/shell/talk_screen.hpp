#pragma once

#include "player/talk.hpp"
#include "ui/widgets/form.hpp"

namespace skewlab {

/// The window while it presents: it hands a Talk the pointer, and shows its sliders.
class TalkScreen {
 public:
  /// From the slide that `editor` shows.
  TalkScreen(const Editor& editor, Notices& notices, Thinker thinker)
      : talk(editor.scene(), editor.moment(), editor.theme(), std::move(thinker)),
        form_(notices),
        notices_(notices) {}

  void show(Pixels size, Modifiers modifiers, double seconds);

  Talk talk;

 private:
  void show_sliders();

  Form form_;
  Notices& notices_;
};

}  // namespace skewlab
