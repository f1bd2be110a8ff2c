#pragma once

#include <span>
#include <vector>

#include "draw/display_list.hpp"

namespace skewlab {

// From a Shape to how much of each pixel it covers. No pixel is covered twice, so translucent paint is even.

/// In pixels.
inline constexpr double curve_tolerance = 0.03;

/// Pixels of one row that are covered alike.
struct Span {
  int y = 0;
  int from = 0;
  /// One past the last.
  int to = 0;
  float coverage = 0;
};

/// The inside of the lines, each closed, within `clip`. Across a row it is exact; down it, in sixteenths.
[[nodiscard]] std::vector<Span> spans_of(std::span<const Polyline> lines, bool even_odd, const Rect& clip);

/// Polygons whose union is the shape's stroke under `view`, with SVG's butt ends and mitred corners. What
/// lies far outside `clip` may be left out.
[[nodiscard]] std::vector<Polyline> stroke_polygons(const Shape& shape, const Affine& view, const Rect& clip);

}  // namespace skewlab
