#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "math/affine.hpp"

namespace skewlab {

struct Segment {
  enum class Verb : std::uint8_t { Move, Line, Quad, Cubic, Close };

  Verb verb = Verb::Move;
  /// Any control points, then the end.
  std::array<Vec2, 3> points{};

  [[nodiscard]] std::size_t count() const {
    return std::array<std::size_t, 5>{1, 1, 2, 3, 0}.at(static_cast<std::size_t>(verb));
  }
  [[nodiscard]] std::span<const Vec2> used() const { return std::span(points).first(count()); }
  [[nodiscard]] std::span<Vec2> used() { return std::span(points).first(count()); }

  bool operator==(const Segment&) const = default;
};

/// Straight lines and Bézier curves, in one or more contours.
using Contours = std::vector<Segment>;

[[nodiscard]] Contours operator*(const Affine& m, Contours contours);
/// Round the curves themselves, not their control points. Zero for none.
[[nodiscard]] Rect bounds(const Contours& contours);

[[nodiscard]] Contours polygon_contours(std::span<const Vec2> points, bool closed);
[[nodiscard]] Contours rounded_contours(const Rect& box, double radius);
/// Adds the image under `ellipse` of an arc of the unit circle, whose start the contours have reached.
void add_arc(Contours& contours, const Affine& ellipse, Degrees from, Degrees sweep);

struct Polyline {
  std::vector<Vec2> points;
  bool closed = false;
};

/// As straight pieces that stray from the curves by about `tolerance`.
[[nodiscard]] std::vector<Polyline> flattened(const Contours& contours, double tolerance);
/// How many times the lines, each closed, go round the point.
[[nodiscard]] int winding_number(std::span<const Polyline> lines, Vec2 point);

/// The last contour, which must be open, run the other way.
void reverse_last_contour(Contours& contours);
/// Cuts the last contour back to where it is `distance` from its end, and returns that point.
Vec2 shorten(Contours& contours, double distance);

/// With every edge moved outwards by `by`.
[[nodiscard]] Contours thickened(Contours outline, double by);

}  // namespace skewlab
