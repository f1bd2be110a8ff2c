#pragma once

#include "ui/panels/copy_as.hpp"

// Entities to and from the system's clipboard.
namespace skewlab {

void copy_entities(const Editor& editor);

/// Entities, if that is what the clipboard holds. Other text is a transform for the selection or, with none,
/// becomes a label.
void paste_clipboard(const Editing& ui, CopyAs& transforms);

}  // namespace skewlab
