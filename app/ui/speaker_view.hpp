#pragma once

#include "editor/presenter.hpp"
#include "gpu/renderer.hpp"

namespace skewlab {

/// What the speaker sees: the slide, the next one, the notes and a timer. It fills the bound framebuffer.
void draw_speaker_view(Renderer& renderer, Pixels size, Presenter& presenter, double seconds);

}  // namespace skewlab
