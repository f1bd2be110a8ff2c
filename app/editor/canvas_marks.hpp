#pragma once

#include "draw/display_list.hpp"
#include "editor/canvas.hpp"

namespace skewlab {

/// What the panels ask the canvas to point out about the selection.
struct Emphasis {
  /// Shows what this factor contributes, and lights its handles.
  std::optional<Factor> factor;
  /// Shows a ghost of the entity in this order.
  std::optional<Order> previous_order;
};

/// The editor's own drawing, in screen pixels: outlines, handles and the read-out. Exports leave it out.
[[nodiscard]] DisplayList paint_marks(const Editor& editor, const Canvas& canvas, const Emphasis& emphasis);

/// Sentences about entities that are flat or not drawn, where the picture itself does not say so.
[[nodiscard]] std::vector<std::string> unexplained_troubles(const Frame& frame);

}  // namespace skewlab
