#pragma once

#include "base/note.hpp"
#include "player/viewport.hpp"

namespace skewlab {

/// What a live figure's readers will be unable to read or to reach. `frame` is in the layout that a phone
/// gets.
void note_for_readers(const Frame& frame, const Viewport& viewport, bool is_narrow, NoteList& notes);

}  // namespace skewlab
