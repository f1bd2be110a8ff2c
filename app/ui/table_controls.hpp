#pragma once

#include "ui/desk.hpp"

// The window's controls for a menko table.
namespace skewlab {

/// The pointer over the canvas: throw with the left button, orbit with the right, zoom with the wheel.
void take_table_pointer(Desk& desk, const widget::Touch& state);

/// Returns whether the key was one of the game's.
bool take_table_key(Desk& desk, const input::Key& key);

/// What to do now, in a sentence.
[[nodiscard]] std::string table_hint(Desk& desk);

/// The inspector's rows: the game, the explained card, the camera and the physics.
void table_rows(Desk& desk);

/// In place of the timeline: freeze, slow down and scrub a throw.
void show_replay_bar(Desk& desk, const Rect& area);

}  // namespace skewlab
