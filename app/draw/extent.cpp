#include "draw/extent.hpp"

#include <algorithm>
#include <variant>
#include <vector>

#include "base/overloaded.hpp"
#include "draw/coverage.hpp"

namespace skewlab {
namespace {

/// The ends of each row of what is not clear, in fractions of the picture's size.
std::vector<Vec2> hull_points(const Raster& raster) {
  if (raster.is_opaque()) return {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  const ImagePtr whole = raster.whole();
  const Image& image = *whole;
  std::vector<Vec2> points;
  for (int y = 0; y < image.size.y; ++y) {
    int left = 0;
    int right = image.size.x;
    while (left < right && image.at(left, y).a == 0) ++left;
    while (left < right && image.at(right - 1, y).a == 0) --right;
    if (left == right) continue;
    for (const Vec2 corner : Rect{{left, y}, {right, y + 1}}.corners())
      points.push_back(corner / Vec2(image.size));
  }
  return points;
}

}  // namespace

std::optional<Rect> extent_of(const DisplayList& list, const Rect& stage, bool rough) {
  std::optional<Rect> extent;
  const auto add = [&](Vec2 point, double reach = 0) {
    extent = joined(extent, Rect{point, point}.grown(reach));
  };
  const auto add_box = [&](const Rect& box) { std::ranges::for_each(box.corners(), add); };

  std::vector<std::vector<Vec2>> hulls;
  // With very many sprites, their rectangles will do.
  const bool looks_at_pixels = !rough && sprite_count(list) < 2000;
  for (std::size_t i = 0; looks_at_pixels && i < list.pictures.size(); ++i)
    hulls.push_back(hull_points(list.pictures[i]->raster));
  const auto add_sprite = [&](const Sprite& sprite, const std::vector<std::vector<Vec2>>& of_pictures) {
    if (sprite.tint.a == 0) return;
    if (sprite.picture == Sprite::no_picture || !looks_at_pixels) {
      add_box(bounds(sprite.matrix * Rect{Vec2{0}, sprite.size}));
    } else {
      for (const Vec2 point : of_pictures[sprite.picture]) add(sprite.matrix * (point * sprite.size));
    }
  };
  for (const Sprite& sprite : list.sprites) add_sprite(sprite, hulls);

  const auto placed = [&](const PlacedBlock& item) {
    std::vector<std::vector<Vec2>> own;
    for (const PicturePtr& picture :
         looks_at_pixels ? std::span(item.block->pictures) : std::span<const PicturePtr>())
      own.push_back(hull_points(picture->raster));
    item.for_each_sprite([&](const Sprite& sprite) { add_sprite(sprite, own); });
  };
  const auto shape = [&](const Shape& item) {
    const Rect box = bounds(item.matrix * *item.contours);
    if (item.fill.a > 0) add_box(box);
    if (item.stroke.a == 0) return;
    Shape solid = item;
    solid.dash = Vec2{0};
    for (const Polyline& polygon : stroke_polygons(solid, {}, box))
      std::ranges::for_each(polygon.points, add);
  };
  const auto text = [&](const GlyphRun& run) {
    for (const PlacedGlyph& glyph : run.block->glyphs) {
      const Contours& outline = glyph.id.font->outline(glyph.id.index);
      if (!outline.empty())
        add_box(bounds(run.matrix * Affine{Mat2{run.block->font_size}, glyph.pen} * outline));
    }
  };
  const auto space = [&](const SpacePass& pass) {
    if (pass.ground) add_box(stage);
    for (const Slab& slab : pass.slabs) {
      for (const Vec2 corner : Rect{Vec2{-1}, Vec2{1}}.corners())
        add(pass.lens.project(slab.centre + slab.turns.matrix() * (Vec3{corner, 0} * slab.half_size)),
            slab.half_size.z);
    }
  };
  const auto fill = [&](const Fill& item) { std::ranges::for_each(item.points, add); };
  const auto stroke = [&](const Stroke& item) {
    for (const Vec2 point : item.points) add(point, item.width / 2);
  };
  const auto facet = [&](const Facet& item) { add_box(item.box); };
  const auto slice = [&](const Slice& item) { add_box(item.box); };
  for (const Item& item : list.items)
    std::visit(Overloaded{placed, shape, text, space, fill, stroke, facet, slice, [](const SpriteRun&) {}},
               item);
  return extent;
}

}  // namespace skewlab
