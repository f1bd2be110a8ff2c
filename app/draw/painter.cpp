#include "draw/painter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

#include "base/text.hpp"

namespace skewlab {

std::int32_t Painter::use(const PicturePtr& picture) {
  // A search of a few is quicker than a hash.
  if (list_.pictures.size() <= 16) {
    const auto found = std::ranges::find(list_.pictures, picture);
    if (found != list_.pictures.end()) return static_cast<std::int32_t>(found - list_.pictures.begin());
  }
  const auto [place, added] = picture_indices_.try_emplace(picture.get(), list_.pictures.size());
  if (added) list_.pictures.push_back(picture);
  return place->second;
}

Painter Painter::blank() const {
  Painter other(visible_);
  other.typeface = typeface;
  other.layouts = layouts;
  other.horizon = horizon;
  other.bend_samples_left_ = bend_samples_left_;
  return other;
}

void Painter::append(const DisplayList& other) {
  for (const Item& item : other.items) {
    const SpriteRun* run = std::get_if<SpriteRun>(&item);
    if (run == nullptr) {
      list_.items.push_back(item);
      continue;
    }
    for (Sprite copy : std::span(other.sprites).subspan(run->first, run->count)) {
      if (copy.picture != Sprite::no_picture) copy.picture = use(other.pictures[copy.picture]);
      sprite(copy, run->one_by_one);
    }
  }
}

void Painter::sprite(const Sprite& sprite, bool one_by_one) {
  if (warp_) return warped_sprite(sprite);
  const SpriteRun* run = list_.items.empty() ? nullptr : std::get_if<SpriteRun>(&list_.items.back());
  if (run == nullptr || run->one_by_one != one_by_one)
    list_.items.emplace_back(SpriteRun{list_.sprites.size(), 0, one_by_one});
  ++std::get<SpriteRun>(list_.items.back()).count;
  list_.sprites.push_back(sprite);
}

void Painter::sprites(PlacedBlock placed) {
  if (is_singular(placed.matrix) || placed.block->reach == 0) return;
  if (!warp_) return void(list_.items.emplace_back(std::move(placed)));
  placed.for_each_sprite([&](Sprite one) {
    if (one.picture != Sprite::no_picture) one.picture = use(placed.block->pictures[one.picture]);
    sprite(one, placed.one_by_one);
  });
}

std::shared_ptr<const TextBlock> Painter::lay_out(std::string_view words, TextStyle style) const {
  if (style.typeface == nullptr) style.typeface = typeface;
  return layouts != nullptr ? layouts->get(words, style)
                            : std::make_shared<const TextBlock>(layout_text(words, style));
}

void Painter::text(std::shared_ptr<const TextBlock> block, const Affine& matrix, Color color) {
  if (color.a == 0 || block->font_size <= 0 || is_singular(matrix)) return;
  if (block->is_rich) return rich_text(*block, matrix, color);
  if (block->glyphs.empty()) return;
  for (const PlacedGlyph& glyph : block->glyphs) {
    const GlyphPicture* own = glyph.id.font->picture(glyph.id.index);
    if (own == nullptr) continue;
    sprite({matrix * translation(glyph.pen + own->box.min * block->font_size),
            own->box.size() * block->font_size, faded(white, color.a / 255.0), use(own->picture)});
  }
  if (warp_) return warped_glyphs({std::move(block), matrix, color});
  list_.items.emplace_back(GlyphRun{std::move(block), matrix, color});
}

Rect Painter::text(std::string_view words, const TextStyle& style, Vec2 at, Vec2 fraction, Color color) {
  auto block = lay_out(words, style);
  const Rect box = Rect::sized(at - fraction * block->size, block->size);
  text(std::move(block), translation(box.min), color);
  return box;
}

void Painter::rich_text(const TextBlock& block, const Affine& matrix, Color color) {
  const auto own_or_usual = [&](const std::optional<Color>& own) {
    return own ? faded(*own, color.a / 255.0) : color;
  };
  for (const MathRule& rule : block.rules) fill(matrix * rule.slant() * rule.box, own_or_usual(rule.color));
  std::u32string_view spelling = block.spelling;
  for (auto next = block.glyphs.begin(); next != block.glyphs.end();) {
    const PlacedGlyph& first = *next;
    TextBlock part{
        .font_size = block.font_size * first.scale, .size = block.size, .is_script = first.scale < 1};
    for (; next != block.glyphs.end() && next->scale == first.scale && next->color == first.color; ++next) {
      part.glyphs.push_back(*next);
      part.spelling += spelling.substr(0, next->characters);
      spelling.remove_prefix(next->characters);
    }
    part.text = encode_utf8(part.spelling);
    text(std::make_shared<const TextBlock>(std::move(part)), matrix, own_or_usual(first.color));
  }
}

void Painter::shape(const Shape& shape) {
  if (shape.contours->empty() || (shape.fill.a == 0 && (shape.stroke.a == 0 || shape.width <= 0)) ||
      is_singular(shape.matrix))
    return;
  if (warp_) return warped_shape(shape);
  list_.items.emplace_back(shape);
}

void Painter::fill(std::span<const Vec2> polygon, Color color) {
  if (warp_) return warped_polygons(std::array{Polyline{{polygon.begin(), polygon.end()}}}, color, false);
  std::vector<Vec2> points = clip_polygon(polygon, visible_.grown(8));
  if (points.size() >= 3 && color.a > 0) list_.items.emplace_back(Fill{std::move(points), color});
}

void Painter::line(Vec2 from, Vec2 to, const Pen& pen) { stroke(std::array{from, to}, pen, false); }
void Painter::polyline(std::span<const Vec2> points, const Pen& pen) { stroke(points, pen, false); }
void Painter::outline(std::span<const Vec2> polygon, const Pen& pen) { stroke(polygon, pen, true); }

void Painter::endless_line(Vec2 through, Vec2 along, const Pen& pen) {
  constexpr double far = std::numeric_limits<double>::max();
  const Vec2 unit = unit_or(along, Vec2{0});
  if (unit == Vec2{0}) return;
  if (const auto range = clip_line(through, unit, horizon.grown(pen.width), {-far, far})) {
    line(through + range->first * unit, through + range->second * unit, pen);
  }
}

void Painter::stroke(std::span<const Vec2> points, const Pen& pen, bool closed) {
  if (pen.color.a == 0 || pen.width <= 0 || points.size() < 2) return;
  if (warp_) return warped_line({{points.begin(), points.end()}, closed}, pen, false);
  if (pen.halo.a > 0) stroke(points, {pen.halo, pen.width * 1.6 + 2, pen.dash}, closed);
  const Rect limit = visible_.grown(pen.width + 8);
  if (pen.dash <= 0 && limit.contains(bounds(points).min) && limit.contains(bounds(points).max)) {
    list_.items.emplace_back(Stroke{{points.begin(), points.end()}, pen.color, pen.width, closed});
    return;
  }
  std::vector<Vec2> piece;
  const auto end_piece = [&] {
    if (piece.size() >= 2 && pen.dash > 0) dashes(piece, pen);
    if (piece.size() >= 2 && pen.dash <= 0) list_.items.emplace_back(Stroke{piece, pen.color, pen.width});
    piece.clear();
  };
  for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
    const Vec2 from = points[i];
    const Vec2 along = points[(i + 1) % points.size()] - from;
    const auto range = clip_line(from, along, limit, {0, 1});
    if (!range || range->first > 0) end_piece();
    if (!range) continue;
    if (piece.empty()) piece.push_back(glm::clamp(from + range->first * along, limit.min, limit.max));
    piece.push_back(glm::clamp(from + range->second * along, limit.min, limit.max));
  }
  end_piece();
}

void Painter::dashes(std::span<const Vec2> points, const Pen& pen) {
  const double length = std::max(pen.dash, glm::length(horizon.size()) / 2000);
  std::vector<Vec2> dash{points.front()};
  bool drawing = true;
  double left = length;
  for (std::size_t i = 1; i < points.size(); ++i) {
    Vec2 at = points[i - 1];
    const Vec2 along = unit_or(points[i] - at, Vec2{0});
    double rest = glm::distance(at, points[i]);
    while (rest > left) {
      at += along * left;
      rest -= left;
      dash.push_back(at);
      if (drawing) list_.items.emplace_back(Stroke{dash, pen.color, pen.width});
      dash = {at};
      drawing = !drawing;
      left = drawing ? length : length * 0.75;
    }
    left -= rest;
    dash.push_back(points[i]);
  }
  if (drawing) list_.items.emplace_back(Stroke{dash, pen.color, pen.width});
}

void Painter::arrow(Vec2 from, Vec2 to, const Pen& pen) { arrow({from, to}, pen); }

void Painter::arrow(std::vector<Vec2> points, const Pen& pen) {
  if (warp_) return warped_line({std::move(points)}, pen, true);
  const Vec2 tip = points.back();
  const double head = std::min(head_length(pen.width), 0.7 * glm::length(bounds(points).size()));
  if (head < 0.5 || pen.width <= 0) return;
  while (points.size() > 1 && glm::distance(points.back(), tip) < head) points.pop_back();
  const Vec2 along = unit_or(tip - points.back(), {1, 0});
  const Vec2 base = tip - along * head;
  points.push_back(base + along * std::min(0.5, head / 4));
  outline(head_points(base, tip), {pen.halo, pen.width * 0.6 + 2});
  polyline(points, pen);
  fill(head_points(base, tip), pen.color);
}

Slice slice_within(std::shared_ptr<const DisplayList> list, std::vector<Vec2> outline) {
  Slice slice{std::move(list), {}, bounds(outline)};
  const Vec2 inside =
      std::reduce(outline.begin(), outline.end(), Vec2{0}) / static_cast<double>(outline.size());
  for (Vec2 from = outline.back(); const Vec2 to : outline) {
    const Vec2 normal = perpendicular(unit_or(to - std::exchange(from, to), Vec2{0}));
    const Vec3 side{normal, -glm::dot(normal, to)};
    if (normal != Vec2{0} && slice.creases.size() < Slice::most_creases)
      slice.creases.push_back({glm::dot(side, Vec3{inside, 1}) < 0 ? -side : side});
  }
  slice.outline = std::move(outline);
  return slice;
}

std::array<Vec2, 3> head_points(Vec2 base, Vec2 tip) {
  const Vec2 side = perpendicular(tip - base) * 0.42;
  return {tip, base + side, base - side};
}

std::vector<Vec2> ellipse_points(const Affine& matrix) {
  const double radius = std::max(glm::length(matrix.linear[0]), glm::length(matrix.linear[1]));
  const int count = 4 * static_cast<int>(std::clamp(3 * std::sqrt(radius), 6.0, 60.0));
  std::vector<Vec2> points(count);
  for (int i = 0; i < count; ++i) points[i] = matrix * direction({360.0 * i / count});
  return points;
}

std::vector<Vec2> circle_points(Vec2 centre, double radius) { return ellipse_points({Mat2{radius}, centre}); }

std::vector<Vec2> rounded_points(const Rect& box, double radius) {
  constexpr int steps = 8;
  const double fitted = std::min({radius, box.size().x / 2, box.size().y / 2});
  const std::array<Vec2, 4> centres = box.grown(-fitted).corners();
  std::vector<Vec2> points;
  for (int corner = 0; corner < 4; ++corner) {
    for (int i = 0; i <= steps; ++i)
      points.push_back(centres[corner] + fitted * direction({180 + 90.0 * corner + 90.0 * i / steps}));
  }
  return points;
}

}  // namespace skewlab
