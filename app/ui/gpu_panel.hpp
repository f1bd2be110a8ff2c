#pragma once

#include "ui/desk.hpp"

namespace skewlab {

/// What the GPU is given: the selection's uniform data, the vertex shader, draw calls and frame time.
void show_gpu_panel(Desk& desk, const Rect& area, Pixels framebuffer);

}  // namespace skewlab
