#include "draw/ink_survey.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <variant>

#include "base/overloaded.hpp"
#include "draw/reach.hpp"

namespace skewlab {
namespace {

class InkSurvey {
 public:
  InkSurvey(const Rect& region, LabelPlacer& placer) : region_(region), placer_(placer) {}

  void add(const Stroke& stroke) {
    if (stroke.color.a >= faint) trace(stroke.points, stroke.closed, stroke.width);
  }

  void add(const Fill& fill) {
    if (!boxes_meet(bounds(fill.points), region_)) return;
    if (fill.color.a >= faint) trace(fill.points, true, 0);
    add_tint({{fill.points, true}}, fill.color);
  }

  void add(const Shape& shape) {
    // The edge of a wide fill shows even where a line of that colour would not.
    const bool is_stroked = shape.stroke.a >= faint && shape.width > 0;
    const bool is_filled = shape.fill.a >= faint / 4;
    if ((!is_stroked && !is_filled) || !may_reach_region(shape)) return;
    const double stretch = std::max(glm::length(shape.matrix.linear[0]), glm::length(shape.matrix.linear[1]));
    std::vector<Polyline> lines = flattened(shape.matrix * *shape.contours, 0.4);
    for (const Polyline& line : lines)
      trace(line.points, line.closed || is_filled, is_stroked ? shape.width * stretch : 0);
    if (is_filled) add_tint(std::move(lines), shape.fill);
  }

  void add(const Sprite& sprite) {
    if (sprite.tint.a < faint || !boxes_meet(reach_of(sprite), region_)) return;
    const std::array<Vec2, 4> corners = sprite.matrix * Rect{Vec2{0}, sprite.size};
    trace(corners, true, 0);
    if (sprite.picture == Sprite::no_picture)
      add_tint({{{corners.begin(), corners.end()}, true}}, sprite.tint);
  }

  void add(const Facet& facet) {
    if (facet.look.tint.a < faint) return;
    if (facet.mesh) return trace(facet.box.corners(), true, 0);
    trace(facet.projection.polygon(Rect{Vec2{0}, Vec2{1}}.corners(), region_.grown(16)), true, 0);
  }

  Tints tints;

 private:
  static constexpr int faint = 60;

  [[nodiscard]] bool may_reach_region(const Shape& shape) const {
    std::optional<Rect> box;
    for (const Segment& segment : *shape.contours) {
      for (const Vec2 point : segment.used()) box = joined(box, {point, point});
    }
    return box && boxes_meet(bounds(shape.matrix * box->grown(shape.width)), region_);
  }

  void trace(std::span<const Vec2> points, bool closed, double width) {
    if (points.empty()) return;
    Vec2 from = closed ? points.back() : points.front();
    for (const Vec2& to : points) {
      // Runs of tiny pieces are taken as one.
      if (glm::distance(from, to) < 3 && &to != &points.back()) continue;
      if (boxes_meet(Rect{glm::min(from, to), glm::max(from, to)}.grown(width), region_))
        placer_.discourage(from, to, width);
      from = to;
    }
  }

  void add_tint(std::vector<Polyline> outline, Color color) {
    constexpr std::size_t most = 64;
    if (color.a < 128 && tints.outlines.size() < most) tints.outlines.push_back(std::move(outline));
  }

  Rect region_;
  LabelPlacer& placer_;
};

}  // namespace

bool Tints::cover(Vec2 point) const {
  return std::ranges::any_of(
      outlines, [&](const std::vector<Polyline>& outline) { return winding_number(outline, point) != 0; });
}

Tints survey_ink(const DisplayList& list, const Rect& region,
                 const std::function<bool(const Stroke&)>& may_cover, LabelPlacer& placer) {
  // A crowd has no gaps worth looking for.
  constexpr std::size_t most_sprites = 200;
  InkSurvey survey(region, placer);
  const auto stroke = [&](const Stroke& item) {
    if (!may_cover(item)) survey.add(item);
  };
  const auto sprites = [&](const SpriteRun& run) {
    if (run.count > most_sprites) return;
    for (const Sprite& sprite : std::span(list.sprites).subspan(run.first, run.count)) survey.add(sprite);
  };
  const auto slice = [&](const Slice& item) { (void)survey_ink(*item.list, region, may_cover, placer); };
  for (auto item = list.items.rbegin(); item != list.items.rend() && !placer.is_full(); ++item) {
    std::visit(Overloaded{stroke, sprites, slice, [](const GlyphRun&) {}, [](const SpacePass&) {},
                          [](const PlacedBlock&) {}, [&](const auto& other) { survey.add(other); }},
               *item);
  }
  return std::move(survey.tints);
}

}  // namespace skewlab
