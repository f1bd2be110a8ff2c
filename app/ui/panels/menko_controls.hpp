#pragma once

#include <string>

#include "ui/dialogs/file_flows.hpp"
#include "ui/panels/editing.hpp"

// The panels' controls for a menko table.

namespace skewlab {

/// What to do now, in a sentence.
[[nodiscard]] std::string menko_hint(const LiveScene& live);

/// The inspector's rows: the game, the explained card, the camera and the physics.
void menko_rows(const Editing& ui, FileFlows& files);
/// The sidebar's list of cards.
void card_list(const Editing& ui);
/// In place of the timeline: freeze, slow down and scrub a throw.
void show_replay_bar(const Editing& ui, const Rect& area);

}  // namespace skewlab
