#pragma once

#include "ui/desk.hpp"

namespace skewlab {

/// Takes the pointer over the canvas, and shows the words that float on it: read-outs, troubles and notices.
void show_canvas(Desk& desk, const Rect& area);

/// Draws the picture and the handles into the bound framebuffer.
void draw_canvas(Desk& desk, Pixels framebuffer);

/// Where the picture goes in the framebuffer.
[[nodiscard]] Surface canvas_surface(const Desk& desk, Pixels framebuffer);

/// Handles, panning and zooming, or the game.
widget::Touch take_canvas_pointer(Desk& desk, const Rect& area);

/// The handles, or the preview of a throw.
[[nodiscard]] DisplayList canvas_marks(Desk& desk);

}  // namespace skewlab
