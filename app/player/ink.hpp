#pragma once

#include <deque>
#include <vector>

#include "draw/painter.hpp"

namespace skewlab {

/// What a speaker draws over a slide: the pen's lines, which stay, and the laser's trail, which fades. Points
/// are in stage units.
class Ink {
 public:
  /// `starts` begins a new line.
  void write(Vec2 point, bool starts);
  void trail(Vec2 point, bool starts);
  void age(double seconds);
  void clear() { *this = {}; }

  [[nodiscard]] bool is_fading() const { return !trail_.empty(); }

  /// `view` leads from the stage to the painter's pixels.
  void paint(Painter& painter, const Affine& view, double ui_scale, Color pen) const;
  static void paint_laser(Painter& painter, Vec2 at, double ui_scale);

 private:
  struct Spot {
    Vec2 at{0};
    bool starts = false;
    double age = 0;
  };

  std::vector<std::vector<Vec2>> lines_;
  std::deque<Spot> trail_;
  Vec2 trail_end_{0};
};

}  // namespace skewlab
