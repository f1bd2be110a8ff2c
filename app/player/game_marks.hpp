#pragma once

#include "draw/painter.hpp"
#include "editor/canvas.hpp"

// What a player sees over a menko table, in screen pixels. Exports leave it out.

namespace skewlab {

[[nodiscard]] Lens screen_lens(const Frame& frame, const Canvas& canvas);

/// Where the throw would land, its scatter, power and skid, and what it would do to each card.
void paint_aim(Painter& painter, const Frame& frame, const Canvas& canvas, const menko::Throw& slam,
               std::optional<Vec2> pulled_to);
void paint_opening_hint(Painter& painter, const Frame& frame, const Canvas& canvas);
void paint_matrices_hint(Painter& painter, const Frame& frame, const Canvas& canvas);
void paint_rematch_prompt(Painter& painter, const Frame& frame, const Canvas& canvas);

}  // namespace skewlab
