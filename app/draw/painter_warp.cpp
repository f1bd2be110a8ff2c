// What a Painter does in perspective, and under a bend. Only pictures need the GPU for that: all else is
// projected here, and stays vectors.

#include <algorithm>

#include "draw/bent_mesh.hpp"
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

Rect Painter::warp_area() const {
  // A bend may bring what is far off into view.
  return bend_ ? horizon.grown(4 * glm::length(horizon.size())) : visible_.grown(100);
}

Bend Painter::counted_bend() {
  return {
      [this](Vec2 point) { return has_spent_bends() ? std::nullopt : (--bend_samples_left_, bend_(point)); }};
}

std::vector<Polyline> Painter::seen_lines(const Polyline& whole) {
  std::vector<Polyline> pieces = warp_->line(whole, warp_area());
  if (!bend_) return pieces;
  std::vector<Polyline> bent;
  for (const Polyline& piece : pieces)
    std::ranges::move(counted_bend().line(piece, 3 * warp_tolerance, visible_.grown(100)),
                      std::back_inserter(bent));
  return bent;
}

std::vector<Polyline> Painter::flat_enough(const Contours& contours) const {
  const Vec2 stretch = warp_->greatest_stretch(bounds(contours), warp_area());
  return flattened(contours, warp_tolerance / std::clamp(std::max(stretch.x, stretch.y), 0.01, 100.0));
}

Contours Painter::warped(Contours lines) {
  if (!warp_) return lines;
  Contours seen;
  for (const Polyline& whole : flat_enough(lines)) {
    for (const Polyline& piece : seen_lines(whole)) append_line(seen, piece.points, piece.closed);
  }
  return seen;
}

void Painter::warped_polygons(std::span<const Polyline> polygons, Color color, bool even_odd) {
  Contours seen;
  for (const Polyline& polygon : polygons) {
    std::vector<Vec2> points = warp_->polygon(polygon.points, warp_area());
    if (bend_) {
      for (const Polyline& piece :
           counted_bend().line({std::exchange(points, {}), true}, 3 * warp_tolerance, visible_.grown(100)))
        points.insert(points.end(), piece.points.begin(), piece.points.end());
    }
    append_line(seen, points, true);
  }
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
  const std::vector<Polyline> pieces = seen_lines(line);
  const Warp lifted(*this);
  for (const Polyline& piece : pieces) {
    if (has_head && &piece == &pieces.back()) {
      arrow(piece.points, pen);
    } else {
      stroke(piece.points, pen, piece.closed);
    }
  }
}

void Painter::bent_sprite(const Sprite& sprite, const Projection& projection) {
  const Rect square{Vec2{0}, Vec2{1}};
  const Vec2 span = projection.greatest_stretch(square, warp_area());
  const Bend place{[&, bend = counted_bend()](Vec2 uv) {
    const std::optional<Vec2> seen = projection(uv);
    return seen ? bend(*seen) : seen;
  }};
  BentMesh mesh = bent_mesh(place, std::max(span.x, span.y), sprite.hard_edges);
  std::optional<Rect> box;
  for (const MeshVertex& vertex : mesh.triangles) box = joined(box, {vertex.at, vertex.at});
  if (!box || overlap_area(*box, visible_) <= 0) return;
  list_.items.emplace_back(Facet{
      sprite, sprite.picture == Sprite::no_picture ? nullptr : list_.pictures[sprite.picture], projection,
      *box, mesh.span, std::make_shared<const std::vector<MeshVertex>>(std::move(mesh.triangles))});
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
  if (bend_) return bent_sprite(sprite, projection);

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
