#pragma once

#include "editor/clipping.hpp"
#include "editor/draft.hpp"

namespace skewlab {

/// Adds them, and selects them. Each goes into its own parent if that is shown, and otherwise comes with its
/// ancestors. A link to what is neither among them nor shown keeps the number that it had.
/// With `step`, the copies stand that far from where they were copied.
void paste_entities(Draft& draft, const Clipping& clipping, std::optional<Vec2> step = {});

/// With its files named from the draft's folder, and its own names for colours made plain where the draft
/// lacks them.
[[nodiscard]] Document localised(const Document& clipped, const Draft& draft);

}  // namespace skewlab
