#pragma once

#include <string>

#include "figure/sheet.hpp"

namespace skewlab {

// What the user should know about the words of a picture. `subject` is `entity "logo"` or "the title".

/// Names the characters that no font has.
void note_missing(Sheet& sheet, const TextBlock& block, const std::string& subject);
/// Whether the stage's edge hides some of its letters, when it is drawn under `matrix`.
[[nodiscard]] bool is_cut_off(const TextBlock& block, const Affine& matrix, const Rect& stage);

}  // namespace skewlab
