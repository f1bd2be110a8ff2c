#pragma once

#include "ui/desk.hpp"

namespace skewlab {

/// Play and pause, the playhead, and the selection's keys.
void show_timeline(Desk& desk, const Rect& area);

/// In pixels: enough for the entity with the most keyed properties, up to `most`.
[[nodiscard]] double timeline_height(Desk& desk, double most);

void play_button(Desk& desk, const Rect& area);
void speed_menu(Desk& desk, const Rect& area);

}  // namespace skewlab
