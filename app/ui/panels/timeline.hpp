#pragma once

#include <optional>

#include "ui/panels/editing.hpp"
#include "ui/widgets/commands.hpp"

namespace skewlab {

/// Play and pause, the playhead, and the selection's keys.
class Timeline {
 public:
  Timeline(const Editing& editing, const Commands& commands) : ui_(editing), commands_(commands) {}

  void show(const Rect& area);
  /// In pixels: enough for the entity with the most keyed properties, up to `most`.
  [[nodiscard]] double height(double most) const;

  /// The key that was clicked last, as the action that deletes it.
  [[nodiscard]] const std::optional<action::ToggleKey>& chosen_key() const { return chosen_key_; }
  void forget_chosen_key() { chosen_key_.reset(); }

 private:
  Editing ui_;
  const Commands& commands_;
  std::optional<action::ToggleKey> chosen_key_;
};

void play_button(LiveScene& live, const Rect& area);
void speed_menu(Playback& playback, const Rect& area);

}  // namespace skewlab
