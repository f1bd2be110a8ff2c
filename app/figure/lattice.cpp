#include "figure/lattice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace skewlab {

void Lattice::paint_line(Sheet& sheet, Vec2 through, Vec2 along, const Pen& pen) const {
  if (!within && !mask) return sheet.painter.endless_line(through, along, pen);
  const Vec2 unit = unit_or(along, Vec2{0});
  std::optional<std::pair<double, double>> ends = std::pair{-1e15, 1e15};
  for (const std::optional<Region>& region : {within, mask}) {
    if (!region) continue;
    const std::optional<Affine> back = inverse(region->matrix);
    if (!back || unit == Vec2{0}) return;
    // A line along the very edge is inside.
    const Rect box = region->box.grown(1e-9 * glm::length(region->box.size()));
    ends = clip_line(*back * through, back->linear * unit, box, *ends);
    if (!ends) return;
  }
  sheet.painter.line(through + ends->first * unit, through + ends->second * unit, pen);
}

void Lattice::paint(Sheet& sheet, const Pen& pen) const {
  const std::optional<Region>& limit = mask ? mask : within;
  const Rect area = limit ? bounds(limit->matrix * limit->box) : sheet.painter.horizon;
  const Rect seen{glm::max(area.min, sheet.painter.visible().min),
                  glm::min(area.max, sheet.painter.visible().max)};
  for (int axis = 0; axis < 2 && seen.size().x >= 0 && seen.size().y >= 0; ++axis) {
    const Vec2 normal = perpendicular(unit_or(cell.linear[axis], Vec2{0}));
    const double spacing = std::abs(glm::dot(cell.linear[1 - axis], normal));
    const double strength = glm::smoothstep(is_chosen ? 2.0 : 5.0, is_chosen ? 6.0 : 18.0,
                                            spacing / std::max(sheet.pixel, sheet.scale));
    if (strength <= 0) continue;
    const double reach = glm::dot(glm::abs(normal), seen.size()) / 2;
    const double middle = std::remainder(glm::dot(cell.offset - seen.centre(), normal), spacing);
    const int count = static_cast<int>(std::min(reach / spacing, 4000.0)) + 1;
    sheet.grid_lines_left -= 2 * count + 1;
    for (int n = -count; n <= count; ++n)
      paint_line(sheet, seen.centre() + normal * (middle + n * spacing), cell.linear[axis],
                 {faded(pen.color, strength), pen.width});
  }
}

void paint_converging(Sheet& sheet, const Projection& cell, const std::optional<Rect>& range,
                      const Pen& pen) {
  constexpr double farthest = 150;
  constexpr int shades = 8;
  const Rect lines = range.value_or(Rect{}.grown(farthest));
  const Mat3 back = glm::inverse(cell.matrix);
  for (int axis = 0; axis < 2; ++axis) {
    const auto shade_at = [&](Vec2 seen, double number) {
      const Vec2 slope = Vec2{back[0][axis], back[1][axis]} - number * Vec2{back[0].z, back[1].z};
      const double spacing =
          (back * Vec3{seen, 1}).z / glm::length(slope) / std::max(sheet.pixel, sheet.scale);
      return spacing > 0 ? std::lround(shades * glm::smoothstep(3.0, range ? 8.0 : 18.0, spacing)) : 0;
    };
    const double least = std::ceil(std::max(lines.min[axis], -farthest) - 1e-9);
    for (int n = 0; least + n <= std::min(lines.max[axis], farthest) + 1e-9; ++n) {
      Polyline whole{{range ? lines.min : Vec2{-1e4}, range ? lines.max : Vec2{1e4}}};
      whole.points[0][axis] = whole.points[1][axis] = least + n;
      for (const Polyline& line : cell.line(whole, sheet.painter.horizon)) {
        const auto at = [&](double along) { return glm::mix(line.points[0], line.points[1], along); };
        const int pieces =
            static_cast<int>(std::min(glm::distance(at(0), at(1)) / (8 * sheet.scale), 200.0)) + 1;
        const auto shade_of = [&](int piece) { return shade_at(at((piece + 0.5) / pieces), least + n); };
        for (int first = 0, end = 1; first < pieces; ++end) {
          if (end < pieces && shade_of(end) == shade_of(first)) continue;
          sheet.painter.line(at(1.0 * first / pieces), at(1.0 * end / pieces),
                             {faded(pen.color, 1.0 * shade_of(first) / shades), pen.width});
          --sheet.grid_lines_left;
          first = end;
        }
      }
    }
  }
}

double round_step(double least) {
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double times : {1, 2, 5}) {
    if (power * times >= least) return power * times;
  }
  return power * 10;
}

bool has_room_for_grid(Sheet& sheet) {
  sheet.grid_lines_left = std::max(0, sheet.grid_lines_left - 2);
  if (sheet.grid_lines_left > 0) return true;
  sheet.notes.add({"the grids are over the limit of 50,000 lines, so those of later entities are left out."});
  return false;
}

}  // namespace skewlab
