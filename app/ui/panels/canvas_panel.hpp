#pragma once

#include <optional>

#include "files/open_file.hpp"
#include "gpu/renderer.hpp"
#include "ui/panels/stage_text.hpp"

namespace skewlab {

/// The stage, with its handles and the words that float on it: read-outs, troubles and notices.
class CanvasPanel {
 public:
  CanvasPanel(const Editing& editing, OpenFile& file, Renderer& renderer)
      : ui_(editing), file_(file), renderer_(renderer) {}

  void show(const Rect& area, Modifiers modifiers);
  /// The picture and the handles.
  void add_panes(std::vector<Pane>& panes, const Rect& area, Pixels framebuffer, const Emphasis& emphasis);

  /// Where the picture goes in the framebuffer.
  [[nodiscard]] Surface surface(Pixels framebuffer) const;

  [[nodiscard]] StageText& text() { return text_; }

 private:
  void lay_out(const Rect& area);

  Editing ui_;
  OpenFile& file_;
  Renderer& renderer_;
  StageText text_{ui_};
  /// The press that is held is the second of two.
  bool is_double_click_ = false;

  /// The stage that the view is fitted to.
  std::optional<Rect> fitted_;
  /// On the last picture.
  NoteList notes_;
};

}  // namespace skewlab
