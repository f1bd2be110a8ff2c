// Paints what Solids has gathered: the faces from back to front, and then the lines, cut where faces cover
// them.
#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/overlap_order.hpp"
#include "draw/solids.hpp"

namespace skewlab {

class SolidPainter {
 public:
  SolidPainter(const Solids& solids, Painter& painter)
      : solids_(solids), painter_(painter), grid_(boxes_of(solids.plates_)) {}

  bool paint(double pixel) {
    std::vector<Run> runs;
    for (const Solids::SeenLine& line : solids_.lines_) add_runs(line, runs);
    const auto over = std::stable_partition(runs.begin(), runs.end(), is_beneath);
    std::for_each(runs.begin(), over, [&](const Run& run) { paint_run(run); });
    const DepthOrder order = overlap_order(solids_.plates_, grid_);
    for (const PlatePart& part : order.parts) paint_part(part, pixel);
    // A thicker line is the one that matters, where two lie together.
    std::stable_sort(over, runs.end(), [](const Run& a, const Run& b) {
      return std::pair(b.cover, a.pen.width) < std::pair(a.cover, b.pen.width);
    });
    std::for_each(over, runs.end(), [&](const Run& run) { paint_run(run); });
    std::vector<const Solids::Upright*> uprights;
    uprights.reserve(solids_.uprights_.size());
    for (const Solids::Upright& one : solids_.uprights_) uprights.push_back(&one);
    std::ranges::stable_sort(uprights, {}, [](const Solids::Upright* one) { return one->at.z + one->proud; });
    for (const Solids::Upright* one : uprights) {
      const auto shift = std::ranges::find_if(one->shifts, [&](Vec2 by) {
        return !is_crossed({Vec2(one->at) + by + one->box.min, Vec2(one->at) + by + one->box.max}, runs);
      });
      if (shift != one->shifts.end() || one->is_needed)
        one->paint(painter_, Vec2(one->at) + (shift != one->shifts.end() ? *shift : Vec2{0}),
                   cover_at(one->at + Vec3{0, 0, one->proud}));
    }
    return order.is_exact && !solids_.is_full_;
  }

 private:
  /// A part of a line that has one cover all along, or an arrowhead.
  struct Run {
    std::vector<Vec2> points;
    SolidPen pen;
    Cover cover = Cover::None;
    bool is_head = false;
  };
  /// From 0 to 1 along a segment.
  struct Stretch {
    double from = 0;
    double to = 1;
    Cover cover = Cover::None;
  };

  static std::vector<Rect> boxes_of(std::span<const Plate> plates) {
    std::vector<Rect> boxes;
    for (const Plate& plate : plates) boxes.push_back(bounds(plate.outline));
    return boxes;
  }

  /// By a line other than a grid's.
  static bool is_crossed(const Rect& box, std::span<const Run> runs) {
    const std::array<Vec2, 4> corners = box.corners();
    return std::ranges::any_of(runs, [&](const Run& run) {
      if (run.pen.hidden == SolidPen::Hidden::Beneath && run.pen.color.a < 128) return false;
      return std::ranges::adjacent_find(run.points, [&](Vec2 from, Vec2 to) {
               return box.contains(from) || segment_crossing(from, to, corners[0], corners[2]) ||
                      segment_crossing(from, to, corners[1], corners[3]);
             }) != run.points.end();
    });
  }

  static bool is_beneath(const Run& run) {
    return run.cover == Cover::Patchy ||
           (run.cover != Cover::None && run.pen.hidden == SolidPen::Hidden::Beneath);
  }

  /// The part of the segment that a plate is in front of. What lies on the plate is not covered by it.
  [[nodiscard]] Stretch covered_by(std::size_t index, Vec3 from, Vec3 to) const {
    const Plate& plate = solids_.plates_[index];
    Stretch part{0, 1, solids_.surfaces_[index].cover};
    const auto keep = [&](double start, double end) {
      if (start < 0) part.from = std::max(part.from, end < 0 ? 2 : start / (start - end));
      if (start >= 0 && end < 0) part.to = std::min(part.to, start / (start - end));
    };
    const double slack = 1e-3 + 1e-5 * (std::abs(plate.nearness.x) + std::abs(plate.nearness.y));
    const auto lead = [&](Vec3 point) {
      return glm::dot(plate.nearness, Vec3{Vec2(point), 1}) - point.z - slack;
    };
    keep(lead(from), lead(to));
    for (Vec2 start = plate.outline.back(); const Vec2 end : plate.outline) {
      if (part.from >= part.to) break;
      const Vec2 along = end - std::exchange(start, end);
      keep(cross(along, Vec2(from) - end) + 1e-7, cross(along, Vec2(to) - end) + 1e-7);
    }
    return part;
  }

  [[nodiscard]] Cover cover_at(Vec3 point) const {
    Cover most = Cover::None;
    grid_.for_each_near({Vec2(point), Vec2(point)}, [&](std::size_t index) {
      if (const Stretch part = covered_by(index, point, point); part.from < part.to)
        most = std::max(most, part.cover);
    });
    return most;
  }

  /// In order, from end to end.
  [[nodiscard]] std::vector<Stretch> stretches_of(Vec3 from, Vec3 to) const {
    // Where a cover starts, and where it ends.
    std::vector<std::tuple<double, Cover, int>> changes{{1, Cover::None, 0}};
    grid_.for_each_near(
        {glm::min(Vec2(from), Vec2(to)), glm::max(Vec2(from), Vec2(to))}, [&](std::size_t index) {
          if (const Stretch part = covered_by(index, from, to); part.from < part.to)
            changes.insert(changes.end(), {{part.from, part.cover, 1}, {part.to, part.cover, -1}});
        });
    std::ranges::sort(changes);
    const double shortest = 0.2 / std::max(glm::distance(Vec2(from), Vec2(to)), 0.4);
    std::array<int, 4> counts{};
    std::vector<Stretch> all;
    double done = 0;
    for (const auto& [at, cover, change] : changes) {
      const auto most = static_cast<Cover>(counts[3] > 0 ? 3 : counts[2] > 0 ? 2 : counts[1] > 0 ? 1 : 0);
      counts.at(static_cast<std::size_t>(cover)) += change;
      if (at - done < shortest) continue;
      if (all.empty() || all.back().cover != most) all.push_back({done, at, most});
      all.back().to = done = at;
    }
    all.back().to = 1;
    return all;
  }

  /// Cuts the line back at its end, and adds the head that takes the place of that.
  void take_head(Line3& points, const SolidPen& pen, std::vector<Run>& heads) const {
    const Vec3 tip = points.back();
    const auto distance = [&](Vec3 point) { return glm::distance(Vec2(point), Vec2(tip)); };
    const double length =
        std::min(head_length(pen.width),
                 (pen.heads > 1 ? 0.35 : 0.7) * distance(std::ranges::max(points, {}, distance)));
    if (length < 0.5) return;
    Vec3 inside = tip;
    for (; distance(points.back()) < length; points.pop_back()) inside = points.back();
    const Vec3 base = glm::mix(inside, points.back(),
                               (length - distance(inside)) / (distance(points.back()) - distance(inside)));
    points.push_back(glm::mix(base, tip, 0.5 / std::max(length, 2.0)));
    const std::array<Vec2, 3> corners = head_points(base, tip);
    heads.push_back({{corners.begin(), corners.end()}, pen, cover_at(glm::mix(base, tip, 0.5)), true});
  }

  void add_runs(const Solids::SeenLine& line, std::vector<Run>& runs) const {
    Line3 points = line.points;
    std::vector<Run> heads;
    for (int end = 0; end < line.pen.heads; ++end) {
      if (end == 1) std::ranges::reverse(points);
      take_head(points, line.pen, heads);
    }
    const std::size_t first = runs.size();
    for (std::size_t i = 1; i < points.size(); ++i) {
      for (const Stretch& part : stretches_of(points[i - 1], points[i])) {
        if (runs.size() == first || runs.back().cover != part.cover)
          runs.push_back({{Vec2(glm::mix(points[i - 1], points[i], part.from))}, line.pen, part.cover});
        runs.back().points.emplace_back(glm::mix(points[i - 1], points[i], part.to));
      }
    }
    runs.insert(runs.end(), heads.begin(), heads.end());
  }

  void paint_run(const Run& run) {
    const SolidPen& pen = run.pen;
    if (run.cover == Cover::Opaque && pen.hidden == SolidPen::Hidden::Beneath) return;
    const bool is_covered = run.cover != Cover::None && !is_beneath(run);
    const bool is_dashed =
        is_covered && (run.cover == Cover::Opaque || pen.hidden == SolidPen::Hidden::Dashed);
    const Color color = faded(pen.color, !is_covered ? 1 : run.cover == Cover::Opaque ? 0.45 : 0.7);
    if (run.is_head) return painter_.fill(run.points, color);
    const double width = is_dashed ? std::min(pen.width, 1 + pen.width / 3) : pen.width;
    if (is_dashed || pen.dash.y <= 0)
      return painter_.polyline(run.points, {color, width, is_dashed ? 5 + width : 0});
    painter_.shape({.contours = std::make_shared<const Contours>(polygon_contours(run.points, false)),
                    .stroke = color,
                    .width = width,
                    .dash = pen.dash});
  }

  /// With each edge moved outwards, so that no seam shows between two faces that are smoothed apart.
  static std::vector<Vec2> widened(std::span<const Vec2> outline, double by) {
    std::vector<Vec2> wider;
    wider.reserve(outline.size());
    const auto outwards = [&](std::size_t i) {
      return -perpendicular(
          unit_or(outline[(i + 1) % outline.size()] - outline[i % outline.size()], Vec2{0}));
    };
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Vec2 before = outwards(i + outline.size() - 1);
      const Vec2 after = outwards(i);
      // A sharp corner is cut off, so that its edges keep their distance and are smoothed all the way.
      if (glm::dot(before, after) < -0.6) {
        wider.insert(wider.end(), {outline[i] + by * before, outline[i] + by * after});
      } else {
        wider.push_back(outline[i] + by * (before + after) / (1 + glm::dot(before, after)));
      }
    }
    return wider;
  }

  void paint_part(const PlatePart& part, double pixel) {
    const Solids::Surface& surface = solids_.surfaces_[part.plate];
    if (surface.list && part.creases.empty() && !surface.is_cut) return painter_.append(*surface.list);
    std::vector<Vec2> outline = solids_.plates_[part.plate].outline;
    // A stroke reaches beyond its shape.
    if (surface.list && !surface.is_cut) outline = widened(widened(outline, 12), 12);
    for (const Crease& crease : part.creases) outline = clip_to_side(outline, crease.side);
    if (outline.size() < 3) return;
    if (!surface.list)
      return painter_.fill(surface.color.a == 255 ? widened(outline, 0.45 * pixel) : outline, surface.color);
    Slice slice = slice_within(surface.list, std::move(outline));
    if (!surface.is_cut) slice.creases = part.creases;
    painter_.add(slice);
  }

  const Solids& solids_;
  Painter& painter_;
  BoxGrid grid_;
};

bool Solids::paint(Painter& painter, double pixel) const { return SolidPainter(*this, painter).paint(pixel); }

}  // namespace skewlab
