#include "math/contours.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {

namespace {

using Verb = Segment::Verb;

/// Where the segment that starts at `from` is at `t`. `head` becomes the part up to there.
Vec2 split_at(Vec2 from, const Segment& segment, double t, Segment* head = nullptr) {
  std::array<Vec2, 4> points{from, segment.points[0], segment.points[1], segment.points[2]};
  for (std::size_t round = 0; round < segment.count(); ++round) {
    for (std::size_t i = 0; i + round < segment.count(); ++i)
      points.at(i) = glm::mix(points.at(i), points.at(i + 1), t);
    if (head != nullptr) head->points.at(round) = points[0];
  }
  return points[0];
}

}  // namespace

Contours operator*(const Affine& m, Contours contours) {
  for (Segment& segment : contours) {
    for (Vec2& point : segment.used()) point = m * point;
  }
  return contours;
}

Rect bounds(const Contours& contours) {
  std::vector<Vec2> points;
  for (const Segment& segment : contours) {
    if (segment.count() == 0) continue;
    const Vec2 from = points.empty() ? Vec2{0} : points.back();
    // A curve turns back along an axis where a t² + b t + c, its derivative, is zero.
    const std::array<Vec2, 3>& p = segment.points;
    const bool cubic = segment.verb == Verb::Cubic;
    const Vec2 a = cubic ? p[2] - from + 3.0 * (p[0] - p[1]) : Vec2{0};
    const Vec2 b = (cubic ? 2.0 : 1.0) * (from - 2.0 * p[0] + p[1]);
    const Vec2 c = p[0] - from;
    for (int axis = 0; axis < 2 && segment.count() > 1; ++axis) {
      const double q =
          -(b[axis] + std::copysign(std::sqrt(b[axis] * b[axis] - 4 * a[axis] * c[axis]), b[axis])) / 2;
      for (const double t : {q / a[axis], c[axis] / q}) {
        if (t > 0 && t < 1) points.push_back(split_at(from, segment, t));
      }
    }
    points.push_back(segment.used().back());
  }
  return points.empty() ? Rect{} : bounds(points);
}

Contours polygon_contours(std::span<const Vec2> points, bool closed) {
  Contours contours;
  for (const Vec2 point : points) contours.push_back({contours.empty() ? Verb::Move : Verb::Line, {point}});
  if (closed && !contours.empty()) contours.push_back({Verb::Close});
  return contours;
}

Contours rounded_contours(const Rect& box, double radius) {
  const double fitted = std::min({radius, box.size().x / 2, box.size().y / 2});
  if (fitted <= 0) return polygon_contours(box.corners(), true);
  // From where SVG starts a rectangle, so that dashes fall in the same places.
  Contours contours{{Verb::Move, {box.min + Vec2{fitted, 0}}}};
  for (int corner = 1; corner <= 4; ++corner) {
    const Affine circle{Mat2{fitted}, box.grown(-fitted).corners().at(corner % 4)};
    contours.push_back({Verb::Line, {circle * direction({180 + 90.0 * corner})}});
    add_arc(contours, circle, {180 + 90.0 * corner}, {90});
  }
  contours.push_back({Verb::Close});
  return contours;
}

void add_arc(Contours& contours, const Affine& ellipse, Degrees from, Degrees sweep) {
  // A cubic for each eighth of a turn is off by 4 millionths of the radius.
  const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep.value) / 45 - 1e-9)));
  const double step = sweep.value / pieces;
  const double reach = 4.0 / 3 * std::tan(to_radians({step / 4}));
  for (int i = 0; i < pieces; ++i) {
    const Vec2 start = direction({from.value + i * step});
    const Vec2 end = direction({from.value + (i + 1) * step});
    contours.push_back({Verb::Cubic,
                        {ellipse * (start + reach * perpendicular(start)),
                         ellipse * (end - reach * perpendicular(end)), ellipse * end}});
  }
}

std::vector<Polyline> flattened(const Contours& contours, double tolerance) {
  const double most_pieces = std::clamp(2e6 / static_cast<double>(contours.size() + 1), 8.0, 1024.0);
  std::vector<Polyline> lines;
  for (const Segment& segment : contours) {
    if (segment.verb == Verb::Move || lines.empty()) {
      lines.push_back({{segment.points[0]}});
    } else if (segment.verb == Verb::Close) {
      lines.back().closed = true;
    } else {
      std::vector<Vec2>& points = lines.back().points;
      const Vec2 from = points.back();
      const std::array<Vec2, 3>& p = segment.points;
      double bend = segment.count() > 1 ? glm::length(from - 2.0 * p[0] + p[1]) : 0;
      if (segment.count() > 2) bend = 3 * std::max(bend, glm::length(p[0] - 2.0 * p[1] + p[2]));
      const int pieces = static_cast<int>(
          std::min(most_pieces, std::max(1.0, std::ceil(std::sqrt(bend / (4 * tolerance))))));
      for (int i = 1; i < pieces; ++i)
        points.push_back(split_at(from, segment, static_cast<double>(i) / pieces));
      points.push_back(segment.used().back());
    }
  }
  return lines;
}

int winding_number(std::span<const Polyline> lines, Vec2 point) {
  int winding = 0;
  for (const Polyline& line : lines) {
    for (std::size_t i = 0; i < line.points.size(); ++i) {
      const Vec2 a = line.points[i] - point;
      const Vec2 b = line.points[(i + 1) % line.points.size()] - point;
      if (a.y <= 0 && b.y > 0 && cross(a, b) > 0) ++winding;
      if (a.y > 0 && b.y <= 0 && cross(a, b) < 0) --winding;
    }
  }
  return winding;
}

void reverse_last_contour(Contours& contours) {
  const auto start = std::find_if(contours.rbegin(), contours.rend(),
                                  [](const Segment& segment) { return segment.verb == Verb::Move; })
                         .base() -
                     1;
  Contours back{{Verb::Move, {contours.back().used().back()}}};
  for (auto segment = contours.end() - 1; segment != start; --segment) {
    Segment& turned = back.emplace_back(*segment);
    std::reverse(turned.used().begin(), turned.used().end() - 1);
    turned.used().back() = (segment - 1)->used().back();
  }
  std::ranges::copy(back, start);
}

Vec2 shorten(Contours& contours, double distance) {
  const Vec2 end = contours.back().used().back();
  while (contours.back().verb != Verb::Move) {
    const Vec2 from = contours[contours.size() - 2].used().back();
    if (glm::distance(from, end) < distance) {
      contours.pop_back();
      continue;
    }
    const Segment whole = contours.back();
    double low = 0;
    double high = 1;
    for (int round = 0; round < 40; ++round)
      (glm::distance(split_at(from, whole, (low + high) / 2), end) >= distance ? low : high) =
          (low + high) / 2;
    return split_at(from, whole, low, &contours.back());
  }
  return contours.back().points[0];
}

Contours thickened(Contours outline, double by) {
  std::vector<std::vector<Vec2*>> contours;
  for (Segment& segment : outline) {
    if (segment.verb == Segment::Verb::Move || contours.empty()) contours.emplace_back();
    for (Vec2& point : segment.used()) contours.back().push_back(&point);
  }
  double area = 0;
  for (const std::vector<Vec2*>& contour : contours) {
    for (std::size_t i = 0; i < contour.size(); ++i)
      area += cross(*contour[i], *contour[(i + 1) % contour.size()]);
  }
  for (const std::vector<Vec2*>& contour : contours) {
    const std::size_t count = contour.size();
    const auto away = [&](std::size_t from, std::size_t step) {
      std::size_t other = (from + step) % count;
      while (other != from && *contour[other] == *contour[from]) other = (other + step) % count;
      return unit_or(*contour[other] - *contour[from], Vec2{0});
    };
    std::vector<Vec2> shifts(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Vec2 in = -away(i, count - 1);
      const Vec2 out = away(i, 1);
      shifts[i] = perpendicular(in + out) / (1 + std::max(glm::dot(in, out), -0.5)) * (area > 0 ? -by : by);
    }
    for (std::size_t i = 0; i < count; ++i) *contour[i] += shifts[i];
  }
  return outline;
}

}  // namespace skewlab
