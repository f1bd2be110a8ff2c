#include "draw/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace skewlab {
namespace {

struct Edge {
  Vec2 top;
  Vec2 bottom;
  int winding = 0;
  double x = 0;
};

/// Adds up one row of pixels, as the change of coverage from each to the next.
class RowSum {
 public:
  RowSum(int left, int right) : left_(left), right_(right), changes_(right - left + 2) {}

  void add_edge(double x, float weight) {
    const double within = std::clamp<double>(x, left_, right_) - left_;
    const auto cell = static_cast<std::size_t>(within);
    const auto share = static_cast<float>(within - static_cast<double>(cell));
    changes_[cell] += weight * (1 - share);
    changes_[cell + 1] += weight * share;
    first_ = std::min(first_, cell);
    last_ = std::max(last_, cell + 1);
  }

  void take(int y, std::vector<Span>& spans) {
    float coverage = 0;
    for (std::size_t cell = first_; cell <= last_;) {
      coverage += std::exchange(changes_[cell], 0.0F);
      const int from = left_ + static_cast<int>(cell);
      for (++cell; cell <= last_ && changes_[cell] == 0;) ++cell;
      if (coverage > 0.002F && from < right_)
        spans.push_back(
            {y, from, std::min(left_ + static_cast<int>(cell), right_), std::min(coverage, 1.0F)});
    }
    first_ = changes_.size();
    last_ = 0;
  }

 private:
  int left_;
  int right_;
  std::vector<float> changes_;
  std::size_t first_ = changes_.size();
  std::size_t last_ = 0;
};

/// Builds a stroke's polygons, each turned the same way so that they add up.
class Stroker {
 public:
  Stroker(double width, const Affine& to_pixels) : half_(width / 2), to_pixels_(to_pixels) {}

  void add(Polyline line) {
    std::vector<Vec2>& points = line.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (line.closed && points.size() > 1 && points.front() == points.back()) points.pop_back();
    const std::size_t count = points.size();
    const auto along = [&](std::size_t i) {
      return unit_or(points[(i + 1) % count] - points[i % count], {1, 0});
    };
    for (std::size_t i = 0; count > 1 && i + (line.closed ? 0 : 1) < count; ++i) {
      const Vec2 end = points[(i + 1) % count];
      const Vec2 side = perpendicular(along(i)) * half_;
      add_polygon({points[i] - side, end - side, end + side, points[i] + side});
      if (line.closed || i + 2 < count) add_corner(end, along(i), along(i + 1));
    }
  }

  std::vector<Polyline> polygons;

 private:
  void add_corner(Vec2 at, Vec2 in, Vec2 out) {
    // Past SVG's limit, a mitre four times the width, the corner is cut off.
    constexpr double sharpest = 2.0 / 16 - 1;
    const double outer = cross(in, out) > 0 ? -half_ : half_;
    const Vec2 first = at + perpendicular(in) * outer;
    const Vec2 tip =
        glm::dot(in, out) < sharpest ? first : at + perpendicular(in + out) * outer / (1 + glm::dot(in, out));
    add_polygon({at, first, tip, at + perpendicular(out) * outer});
  }

  void add_polygon(std::vector<Vec2> corners) {
    if (cross(corners[2] - corners[0], corners[3] - corners[1]) < 0) std::ranges::reverse(corners);
    for (Vec2& corner : corners) corner = to_pixels_ * corner;
    polygons.push_back({std::move(corners), true});
  }

  double half_;
  Affine to_pixels_;
};

/// The dashes of the line that may be seen in `near`.
void add_dashes(const Polyline& line, Vec2 dash, const Rect& near, Stroker& stroker) {
  constexpr std::size_t most_polygons = 400'000;
  const double period = dash.x + dash.y;
  double phase = 0;
  Polyline piece;
  const auto end_piece = [&] { stroker.add(std::exchange(piece, {})); };
  for (std::size_t i = 0; i + (line.closed ? 0 : 1) < line.points.size(); ++i) {
    const Vec2 from = line.points[i];
    const Vec2 to = line.points[(i + 1) % line.points.size()];
    const double length = glm::distance(from, to);
    const Vec2 along = unit_or(to - from, {1, 0});
    const auto [enters, leaves] = clip_line(from, along, near, {0, length}).value_or(std::pair{length, -1.0});
    if (enters > 0) end_piece();
    const double first = std::floor((enters + phase) / period) * period - phase;
    for (std::size_t n = 0; first + static_cast<double>(n) * period < leaves &&
                            stroker.polygons.size() < most_polygons && n < most_polygons;
         ++n) {
      const double start = first + static_cast<double>(n) * period;
      if (start + dash.x > enters) {
        if (piece.points.empty()) piece.points.push_back(from + along * std::max(start, enters));
        piece.points.push_back(start + dash.x >= length ? to : from + along * (start + dash.x));
      }
      if (start + dash.x <= length) end_piece();
    }
    phase = std::fmod(phase + length, period);
  }
  if (line.closed && !piece.points.empty()) {
    // The last dash runs round the corner into the first.
    const Vec2 side = line.points[1 % line.points.size()] - line.points[0];
    piece.points.push_back(line.points[0] + unit_or(side, Vec2{0}) * std::min(dash.x, glm::length(side)));
  }
  end_piece();
}

}  // namespace

std::vector<Span> spans_of(std::span<const Polyline> lines, bool even_odd, const Rect& clip) {
  std::vector<Edge> edges;
  double rows_crossed = 0;
  for (const Polyline& line : lines) {
    for (std::size_t i = 0; i < line.points.size(); ++i) {
      const Vec2 a = line.points[i];
      const Vec2 b = line.points[(i + 1) % line.points.size()];
      const Edge edge = a.y < b.y ? Edge{a, b, 1} : Edge{b, a, -1};
      if (!(edge.top.y < edge.bottom.y && edge.bottom.y > clip.min.y && edge.top.y < clip.max.y) ||
          !std::isfinite(a.x + b.x + a.y + b.y))
        continue;
      edges.push_back(edge);
      rows_crossed += std::min(edge.bottom.y, clip.max.y) - std::max(edge.top.y, clip.min.y);
    }
  }
  std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.top.y; });
  // A tangle of many long edges is finer than any pixel anyway.
  const int steps = rows_crossed > 1e7 ? 1 : rows_crossed > 1e6 ? 4 : 16;

  std::vector<Span> spans;
  std::vector<Edge> active;
  RowSum row(static_cast<int>(std::floor(clip.min.x)),
             static_cast<int>(std::ceil(std::max(clip.min.x, clip.max.x))));
  auto next = edges.begin();
  for (int y = static_cast<int>(std::floor(clip.min.y));
       y < clip.max.y && (next != edges.end() || !active.empty()); ++y) {
    for (int step = 0; step < steps; ++step) {
      const double level = y + (step + 0.5) / steps;
      for (; next != edges.end() && next->top.y <= level; ++next) active.push_back(*next);
      std::erase_if(active, [&](const Edge& edge) { return edge.bottom.y <= level; });
      for (Edge& edge : active)
        edge.x =
            edge.top.x + (level - edge.top.y) / (edge.bottom.y - edge.top.y) * (edge.bottom.x - edge.top.x);
      if (!std::ranges::is_sorted(active, {}, &Edge::x)) std::ranges::sort(active, {}, &Edge::x);
      int winding = 0;
      for (const Edge& edge : active) {
        const bool was_inside = even_odd ? winding % 2 != 0 : winding != 0;
        winding += edge.winding;
        if (was_inside != (even_odd ? winding % 2 != 0 : winding != 0))
          row.add_edge(edge.x, (was_inside ? -1.0F : 1.0F) / static_cast<float>(steps));
      }
    }
    row.take(y, spans);
  }
  return spans;
}

std::vector<Polyline> stroke_polygons(const Shape& shape, const Affine& view, const Rect& clip) {
  const Affine to_pixels = view * shape.matrix;
  const std::optional<Affine> back = inverse(to_pixels);
  if (!back) return {};
  const double stretch = std::sqrt(sum_of_squares(to_pixels.linear));
  Stroker stroker(shape.width, to_pixels);
  // Dashes that are finer than a pixel would only make the line paler.
  const bool is_dashed = shape.dash.y > 0 && (shape.dash.x + shape.dash.y) * stretch > 0.5;
  for (Polyline& line : flattened(*shape.contours, curve_tolerance / stretch)) {
    if (is_dashed) {
      add_dashes(line, shape.dash, bounds(*back * clip).grown(2 * shape.width), stroker);
    } else {
      stroker.add(std::move(line));
    }
  }
  return std::move(stroker.polygons);
}

}  // namespace skewlab
