// What a Painter does in perspective. Only pictures need the GPU for that: all else is projected here, and
// stays vectors.

#include <algorithm>

#include "draw/coverage.hpp"
#include "draw/painter.hpp"

namespace skewlab {
namespace {

/// In stage units. It is still fine when the stage is drawn several times as large.
constexpr double warp_tolerance = 0.015;

void append_line(Contours& contours, std::span<const Vec2> points, bool closed) {
  if (points.size() < 2) return;
  const Contours more = polygon_contours(points, closed);
  contours.insert(contours.end(), more.begin(), more.end());
}

}  // namespace

Rect Painter::warp_area() const { return visible_.grown(100); }

std::vector<Polyline> Painter::flat_enough(const Contours& contours) const {
  const Vec2 stretch = warp_->greatest_stretch(bounds(contours), warp_area());
  return flattened(contours, warp_tolerance / std::clamp(std::max(stretch.x, stretch.y), 0.01, 100.0));
}

Contours Painter::warped(Contours lines) const {
  if (!warp_) return lines;
  Contours seen;
  for (const Polyline& whole : flat_enough(lines)) {
    for (const Polyline& piece : warp_->line(whole, warp_area()))
      append_line(seen, piece.points, piece.closed);
  }
  return seen;
}

void Painter::warped_polygons(std::span<const Polyline> polygons, Color color, bool even_odd) {
  Contours seen;
  for (const Polyline& polygon : polygons)
    append_line(seen, warp_->polygon(polygon.points, warp_area()), true);
  const Warp lifted(*this);
  shape({std::make_shared<const Contours>(std::move(seen)), {}, color, even_odd});
}

void Painter::warped_shape(const Shape& shape) {
  const Contours placed = shape.matrix * *shape.contours;
  if (shape.fill.a > 0) warped_polygons(flat_enough(placed), shape.fill, shape.even_odd);
  if (shape.stroke.a == 0) return;
  // The stroke's curves are cut as finely as if it were this much larger.
  constexpr double finer = 4;
  std::vector<Polyline> polygons =
      stroke_polygons(shape, scaling(Vec2{finer}), bounds(scaling(Vec2{finer}) * placed));
  for (Polyline& polygon : polygons) {
    for (Vec2& point : polygon.points) point /= finer;
  }
  warped_polygons(polygons, shape.stroke, false);
}

void Painter::warped_glyphs(const GlyphRun& run) {
  std::vector<Polyline> polygons;
  for (const PlacedGlyph& glyph : run.block->glyphs) {
    if (glyph.id.font->picture(glyph.id.index) != nullptr) continue;
    const Affine matrix = run.matrix * Affine{Mat2{run.block->font_size}, glyph.pen};
    std::ranges::move(flat_enough(matrix * glyph.id.font->outline(glyph.id.index)),
                      std::back_inserter(polygons));
  }
  warped_polygons(polygons, run.color, false);
}

void Painter::warped_line(const Polyline& line, const Pen& pen, bool has_head) {
  const std::vector<Polyline> pieces = warp_->line(line, warp_area());
  const Warp lifted(*this);
  for (const Polyline& piece : pieces) {
    if (has_head && &piece == &pieces.back()) {
      arrow(piece.points, pen);
    } else {
      stroke(piece.points, pen, piece.closed);
    }
  }
}

void Painter::warped_sprite(const Sprite& sprite) {
  const Rect square{Vec2{0}, Vec2{1}};
  const Projection projection = *warp_ * (sprite.matrix * scaling(sprite.size));
  const std::vector<Vec2> outline = projection.polygon(square.corners(), warp_area());
  if (outline.size() < 3) return;
  if (sprite.picture == Sprite::no_picture && !sprite.hard_edges)
    return warped_shape(
        {std::make_shared<const Contours>(rounded_contours({Vec2{0}, sprite.size}, sprite.radius)),
         sprite.matrix, sprite.tint});

  // One that is too small to show any perspective, as in a swarm, is batched with the other sprites.
  const std::optional<Affine> near = projection.tangent(square.centre());
  const auto is_met = [&](Vec2 corner) {
    const std::optional<Vec2> seen = projection(corner);
    return seen && glm::distance(*seen, *near * corner) < 3 * warp_tolerance;
  };
  if (near && std::ranges::all_of(square.corners(), is_met)) {
    Sprite flat = sprite;
    flat.matrix = *near * scaling(1.0 / sprite.size);
    const Warp lifted(*this);
    if (!is_singular(flat.matrix)) this->sprite(flat);
    return;
  }
  list_.items.emplace_back(
      Facet{sprite, sprite.picture == Sprite::no_picture ? nullptr : list_.pictures[sprite.picture],
            projection, bounds(outline), projection.greatest_stretch(square, warp_area())});
}

}  // namespace skewlab
