#pragma once

#include "draw/label_placer.hpp"
#include "draw/painter.hpp"
#include "scene/frame.hpp"

namespace skewlab {

/// What overlays draw on: a painter, the colours, and labels that wait until everything else is drawn so
/// that they can find room and lie on top.
class Sheet {
 public:
  Sheet(const Settings& settings, const Rect& area, const Rect& visible, double pixel_size);

  /// Queues a label `gap` from `point`, on the side `away` if there is room.
  void label(std::string text, Color color, Vec2 point, Vec2 away, double gap = 8);
  /// Queues a box of `size` in the same way; `paint` is told where it found room.
  void card(Vec2 size, Vec2 point, Vec2 away, double gap, std::function<void(const Rect&)> paint);
  /// Places and paints what was queued.
  void paint_queued();

  /// A pen whose width and dash follow `scale`.
  [[nodiscard]] Pen pen(Color color, double width, double dash = 0) const {
    return {color, width * scale * weight, dash * scale};
  }

  /// A rounded patch that keeps lines from running through words.
  void backing(const Rect& box, double opacity = 1);
  /// A raised panel for a matrix.
  void panel(const Rect& box);

  const Rect stage;
  const Palette& colors;
  /// The background, as far as there is one.
  const Color paper;
  /// Strokes and type are designed for a 1280 × 720 stage, and follow others by this factor.
  const double scale;
  /// The scene's lineWeight.
  const double weight;
  /// Stage units to an output pixel.
  const double pixel;
  /// What the title and the caption leave free. A row of factors takes its height from the foot of it.
  Rect room;
  /// Whether words need a backing, because a grid runs under them.
  bool over_grid = false;
  /// How many more lines the grids may draw.
  int grid_lines_left = 50'000;
  NoteList notes;
  Painter painter;
  LabelPlacer placer;

 private:
  std::vector<std::function<void()>> queued_;
};

}  // namespace skewlab
