#pragma once

#include "player/live_scene.hpp"
#include "ui/widgets/form.hpp"

namespace skewlab {

/// What a panel edits, and with what. Anything else that one needs is handed to it alone.
struct Editing {
  LiveScene& live;
  Form& form;
  Notices& notices;

  [[nodiscard]] Editor& editor() const { return live.editor; }
  /// A refusal becomes a notice. Returns whether it went through.
  bool act(const action::Action& action) const {
    return notices.attempt([&] { live.editor.apply(action); });
  }
};

}  // namespace skewlab
