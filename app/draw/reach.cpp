#include "draw/reach.hpp"

#include "base/overloaded.hpp"

namespace skewlab {

Rect reach_of(const Slab& slab, const Lens& lens) {
  const double height = slab.floor ? std::abs(*slab.floor - slab.centre.z) : 0;
  const double radius = 1.2 * glm::length(slab.half_size) + 2;
  if ((glm::length(slab.centre) + 2 * (radius + height)) * lens.nearness > 0.9) return everywhere;
  std::vector<Vec2> points;
  for (const Vec2 way : Rect{Vec2{-1}, Vec2{1}}.corners()) {
    for (const double z : {-radius, radius})
      points.push_back(lens.project(slab.centre + Vec3{way * radius, z}));
    // The light comes in at a slant, and the shadow is blurred.
    if (slab.floor)
      points.push_back(lens.project({Vec2(slab.centre) + way * (1.15 * radius + 0.7 * height), *slab.floor}));
  }
  return bounds(points);
}

double fringe_of(const Item& item) {
  const auto* placed = std::get_if<PlacedBlock>(&item);
  return placed != nullptr ? fringe_of(*placed) : item_fringe;
}

double fringe_of(const PlacedBlock& placed) {
  // The slant of a product is at most twice the product of the slants.
  const double slant =
      sum_of_squares(placed.matrix.linear) / std::abs(determinant(placed.matrix)) * placed.block->slant;
  return std::clamp(1 + slant, item_fringe, 1e9);
}

Rect reach_of(const Item& item) {
  const auto shape = [](const Shape& one) {
    std::vector<Vec2> points;
    for (const Segment& segment : *one.contours)
      points.insert(points.end(), segment.used().begin(), segment.used().end());
    return points.empty() ? Rect{} : bounds(one.matrix * bounds(points).grown(2 * one.width));
  };
  const auto text = [](const GlyphRun& run) {
    Rect pens{Vec2{HUGE_VAL}, Vec2{-HUGE_VAL}};
    for (const PlacedGlyph& glyph : run.block->glyphs) pens = joined(pens, {glyph.pen, glyph.pen});
    // The tallest brackets and the widest ligatures are three times the font's size.
    return run.block->glyphs.empty() ? Rect{} : bounds(run.matrix * pens.grown(3 * run.block->font_size));
  };
  return std::visit(
      Overloaded{shape, text,
                 [](const PlacedBlock& placed) { return bounds(placed.matrix * placed.block->box); },
                 [](const Fill& fill) { return bounds(fill.points); },
                 [](const Stroke& stroke) { return bounds(stroke.points).grown(2 * stroke.width); },
                 [](const Facet& facet) { return facet.box; }, [](const Slice& slice) { return slice.box; },
                 [](const auto& /*other*/) { return everywhere; }},
      item);
}

}  // namespace skewlab
