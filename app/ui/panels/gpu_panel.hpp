#pragma once

#include "ui/panels/canvas_panel.hpp"

namespace skewlab {

/// What the GPU is given: the selection's uniform data, the vertex shader, draw calls and frame time.
class GpuPanel {
 public:
  GpuPanel(const Editing& editing, Renderer& renderer, const CanvasPanel& canvas)
      : ui_(editing), renderer_(renderer), canvas_(canvas) {}

  void show(const Rect& area, Pixels framebuffer);

  bool is_open = false;
  /// How long the last frame took, which only the window knows.
  double frame_seconds = 0;

 private:
  void uniform_rows(Pixels framebuffer);

  Editing ui_;
  Renderer& renderer_;
  const CanvasPanel& canvas_;
};

}  // namespace skewlab
