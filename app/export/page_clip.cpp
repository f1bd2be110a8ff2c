#include "export/page_clip.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/text.hpp"
#include "draw/coverage.hpp"
#include "draw/reach.hpp"

namespace skewlab {
namespace {

bool holds(const Rect& outer, const Rect& inner) {
  return outer.contains(inner.min) && outer.contains(inner.max);
}

bool boxes_meet(const Rect& a, const Rect& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/// At least the most that it lengthens anything by, and at most √2 times that.
double stretch_of(const Affine& matrix) { return std::sqrt(sum_of_squares(matrix.linear)); }

Affine glyph_matrix(const GlyphRun& run, const PlacedGlyph& glyph) {
  return run.matrix * Affine{Mat2{run.block->font_size}, glyph.pen};
}

Shape shape_of(Contours contours, Color fill, bool even_odd = false) {
  return {std::make_shared<const Contours>(std::move(contours)), {}, fill, even_odd};
}

void extend(Contours& contours, const Contours& more) {
  contours.insert(contours.end(), more.begin(), more.end());
}

Shape outlines_of(const GlyphRun& run) {
  Contours contours;
  for (const PlacedGlyph& glyph : run.block->glyphs) {
    if (glyph.id.font->picture(glyph.id.index) == nullptr)
      extend(contours, glyph_matrix(run, glyph) * glyph.id.font->outline(glyph.id.index));
  }
  return shape_of(std::move(contours), run.color);
}

/// Each point within the box keeps its winding number.
Contours areas_within(std::span<const Polyline> polygons, const Rect& box) {
  Contours contours;
  for (const Polyline& polygon : polygons) {
    std::vector<Vec2> points = clip_polygon(polygon.points, box);
    std::erase_if(points, [](Vec2 point) { return !std::isfinite(point.x + point.y); });
    for (Vec2& point : points) point = glm::clamp(point, box.min, box.max);
    if (points.size() >= 3) extend(contours, polygon_contours(points, true));
  }
  return contours;
}

Contours lines_within(std::vector<Polyline> lines, const Rect& box) {
  const auto is_outside = [&](Vec2 point) { return !box.contains(point); };
  Contours contours;
  for (Polyline& line : lines) {
    std::vector<Vec2>& points = line.points;
    const auto outside = std::ranges::find_if(points, is_outside);
    if (outside == points.end()) {
      extend(contours, polygon_contours(points, line.closed));
      continue;
    }
    if (line.closed) {
      // It is opened where no corner is seen.
      std::rotate(points.begin(), outside, points.end());
      points.push_back(points.front());
    }
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Vec2 from = points[i - 1];
      const Vec2 along = points[i] - from;
      const auto range = clip_line(from, along, box, {0, 1});
      if (!range || !std::isfinite(along.x + along.y)) continue;
      const auto at = [&](double t) { return glm::clamp(from + t * along, box.min, box.max); };
      if (i == 1 || is_outside(from) || contours.empty())
        contours.push_back({Segment::Verb::Move, {at(range->first)}});
      contours.push_back({Segment::Verb::Line, {is_outside(points[i]) ? at(range->second) : points[i]}});
    }
  }
  return contours;
}

class PageClipper {
 public:
  PageClipper(const DisplayList& list, const Viewport& viewport)
      : whole_(list),
        list_(&list),
        scale_(viewport.scale()),
        stage_(viewport.stage),
        near_(stage_.grown(std::max(stage_.size().x, stage_.size().y))),
        cut_(stage_.grown(8 / scale_)) {}

  DisplayList clip() {
    out_.pictures = list_->pictures;
    add_items();
    return std::move(out_);
  }

 private:
  /// Whether floats, and nine decimals, keep what it draws within a small part of a pixel.
  [[nodiscard]] bool is_tame(const Affine& matrix) const {
    const double stretch = stretch_of(matrix) * scale_;
    return stretch > 1e-2 && stretch < 1e4 &&
           sum_of_squares(matrix.linear) < 200 * std::abs(determinant(matrix)) &&
           stage_.grown(2e4 / scale_).contains(matrix.offset);
  }

  /// Whether any of a convex polygon is on the page.
  [[nodiscard]] bool is_seen(std::span<const Vec2> polygon) const {
    return clip_polygon(polygon, stage_.grown(-1e-6 / scale_)).size() >= 3;
  }

  void add(const SpriteRun& run) {
    for (const Sprite& sprite : std::span(list_->sprites).subspan(run.first, run.count)) add_sprite(sprite);
  }

  void add(const PlacedBlock& placed) {
    const DisplayList pictures{.pictures = placed.block->pictures};
    const DisplayList* list = std::exchange(list_, &pictures);
    placed.for_each_sprite([&](const Sprite& sprite) { add_sprite(sprite); });
    list_ = list;
  }

  void add_sprite(Sprite sprite) {
    const Rect reach = reach_of(sprite);
    if (sprite.tint.a == 0 || !(holds(stage_, reach) || is_seen(sprite.matrix * Rect{Vec2{0}, sprite.size})))
      return;
    if (!is_tame(sprite.matrix)) {
      // Its size takes over the scale. Round corners need the same on both axes.
      Vec2 by{glm::length(sprite.matrix.linear[0]), glm::length(sprite.matrix.linear[1])};
      if (sprite.radius > 0) by = Vec2{std::max(by.x, by.y)};
      sprite.matrix = sprite.matrix * scaling(1.0 / by);
      sprite.size *= by;
      sprite.radius = static_cast<float>(sprite.radius * by.x);
    }
    const bool is_plain = sprite.picture == Sprite::no_picture;
    // pixman, which draws for librsvg and poppler, places a picture in 16 bits.
    if (is_tame(sprite.matrix) && holds(is_plain ? near_ : stage_.grown(1e4 / scale_), reach)) {
      if (!is_plain && list_ != &whole_) sprite.picture = index_of(list_->pictures[sprite.picture]);
      if (std::exchange(starts_run_, false) || !std::holds_alternative<SpriteRun>(out_.items.back()))
        out_.items.emplace_back(SpriteRun{out_.sprites.size()});
      ++std::get<SpriteRun>(out_.items.back()).count;
      out_.sprites.push_back(sprite);
    } else if (is_plain) {
      add(shape_of(sprite.matrix * rounded_contours({Vec2{0}, sprite.size}, sprite.radius), sprite.tint));
    } else {
      const std::vector<Vec2> seen = clip_polygon(sprite.matrix * Rect{Vec2{0}, sprite.size}, cut_);
      if (!seen.empty())
        out_.items.emplace_back(slice_of(sprite, list_->pictures[sprite.picture], bounds(seen)));
    }
  }

  void add(const Fill& fill) {
    if (!holds(near_, reach_of(fill))) return add(shape_of(polygon_contours(fill.points, true), fill.color));
    out_.items.emplace_back(fill);
  }

  void add(const Stroke& stroke) {
    if (!holds(near_, reach_of(stroke))) {
      return add(
          Shape{.contours = std::make_shared<const Contours>(polygon_contours(stroke.points, stroke.closed)),
                .stroke = stroke.color,
                .width = stroke.width});
    }
    out_.items.emplace_back(stroke);
  }

  void add(Shape shape) {
    const double stretch = stretch_of(shape.matrix) * scale_;
    // A PDF viewer draws the thinnest line a pixel wide.
    if (shape.width * stretch < 1.0 / 256) shape.stroke = transparent;
    if (shape.contours->empty() || (shape.fill.a == 0 && shape.stroke.a == 0)) return;
    // As in stroke_polygons().
    if ((shape.dash.x + shape.dash.y) * stretch <= 0.5) shape.dash = Vec2{0};
    if (is_tame(shape.matrix) && holds(near_, reach_of(shape))) {
      out_.items.emplace_back(std::move(shape));
      return;
    }
    if (shape.fill.a > 0) add_area(shape.matrix * *shape.contours, shape.fill, shape.even_odd);
    if (shape.stroke.a > 0) add_far_stroke(std::move(shape));
  }

  void add_area(Contours contours, Color color, bool even_odd) {
    Shape area = shape_of(std::move(contours), color, even_odd);
    if (!holds(near_, reach_of(area)))
      area = shape_of(areas_within(flat(*area.contours), cut_), color, even_odd);
    if (!area.contours->empty()) out_.items.emplace_back(std::move(area));
  }

  void add_far_stroke(Shape shape) {
    const Rect box = cut_.grown(2 * shape.width);
    if (shape.matrix == Affine{} && shape.dash.y <= 0 && holds(near_, box)) {
      shape.contours = std::make_shared<const Contours>(lines_within(flat(*shape.contours), box));
      shape.fill = transparent;
    } else {
      // Cutting a line would move its dashes, so its ink is written as an area.
      const Affine to_pixels = scaling(Vec2{scale_});
      const Rect clip = bounds(to_pixels * cut_);
      shape =
          shape_of(scaling(Vec2{1 / scale_}) * areas_within(stroke_polygons(shape, to_pixels, clip), clip),
                   shape.stroke);
    }
    if (!shape.contours->empty()) out_.items.emplace_back(std::move(shape));
  }

  void add(GlyphRun run) {
    const double em = run.block->font_size * stretch_of(run.matrix) * scale_;
    if (em < 0.05) return;
    if (!holds(stage_, reach_of(run))) run.block = seen_part(run);
    if (run.block == nullptr) return;
    // FreeType sizes a font in 16 bits, and an SVG's glyphs are rounded to a thousandth of an em.
    if (em > 3000 || !is_tame(run.matrix) || run.block->font_size < 1e-2) return add(outlines_of(run));
    out_.items.emplace_back(std::move(run));
  }

  /// Null if no letter is on the page.
  [[nodiscard]] std::shared_ptr<const TextBlock> seen_part(const GlyphRun& run) const {
    const TextBlock& whole = *run.block;
    TextBlock part{.font_size = whole.font_size, .size = whole.size};
    std::u32string words;
    std::u32string_view spelling = whole.spelling;
    bool has_ink = false;
    bool has_lost_ink = false;
    for (const PlacedGlyph& glyph : whole.glyphs) {
      const std::u32string_view own = spelling.substr(0, glyph.characters);
      spelling.remove_prefix(own.size());
      const GlyphPicture* picture = glyph.id.font->picture(glyph.id.index);
      const Contours outline = picture != nullptr ? Contours{} : glyph.id.font->outline(glyph.id.index);
      const bool is_blank = picture == nullptr && outline.empty();
      const Rect box = picture != nullptr ? picture->box : is_blank ? Rect{}.grown(0.25) : bounds(outline);
      const bool is_kept = is_seen(glyph_matrix(run, glyph) * box);
      if (!is_blank) (is_kept ? has_ink : has_lost_ink) = true;
      if (!is_kept) continue;
      if (!part.glyphs.empty() && glyph.pen.y > part.glyphs.back().pen.y + whole.font_size) words += U' ';
      part.glyphs.push_back(glyph);
      part.spelling += own;
      words += own;
    }
    if (!has_ink) return nullptr;
    if (!has_lost_ink) return run.block;
    part.text = trim(encode_utf8(words));
    return std::make_shared<const TextBlock>(std::move(part));
  }

  /// What becomes pixels.
  void add(const SpacePass& pass) { out_.items.emplace_back(pass); }
  void add(const Facet& facet) { out_.items.emplace_back(facet); }

  /// What `clip` cuts is written as it is, under a clip path. What lies wholly outside that is left out.
  void add(const Slice& slice) {
    if (slice.outline.empty() || slice.opacity < 1) return void(out_.items.emplace_back(slice));
    const std::size_t clip = out_.clips.size();
    out_.clips.push_back({out_.items.size(), 0, clip_polygon(slice.outline, cut_)});
    const Rect stage =
        std::exchange(stage_, {glm::max(stage_.min, slice.box.min), glm::min(stage_.max, slice.box.max)});
    const DisplayList* list = std::exchange(list_, slice.list.get());
    add_items();
    std::tie(stage_, list_) = std::pair(stage, list);
    out_.clips[clip].end = out_.items.size();
    if (out_.clips[clip].first == out_.items.size()) out_.clips.pop_back();
  }

  void add_items() {
    starts_run_ = true;
    for (const Item& item : list_->items) {
      if (boxes_meet(reach_of(item), stage_.grown(8 / scale_)) || std::holds_alternative<SpriteRun>(item))
        std::visit([&](const auto& one) { add(one); }, item);
    }
    starts_run_ = true;
  }

  /// Among those of the page.
  std::int32_t index_of(const PicturePtr& picture) {
    const auto found = std::ranges::find(out_.pictures, picture) - out_.pictures.begin();
    if (found == std::ssize(out_.pictures)) out_.pictures.push_back(picture);
    return static_cast<std::int32_t>(found);
  }

  [[nodiscard]] std::vector<Polyline> flat(const Contours& contours) const {
    return flattened(contours, curve_tolerance / scale_);
  }

  const DisplayList& whole_;
  /// That, or a slice's.
  const DisplayList* list_;
  /// A clip has begun or ended since the last sprite.
  bool starts_run_ = true;
  double scale_;
  Rect stage_;
  /// What stays within this is written as it is.
  Rect near_;
  /// Where the rest is cut.
  Rect cut_;
  DisplayList out_;
};

}  // namespace

Slice slice_of(Sprite sprite, const PicturePtr& picture, const Rect& box) {
  sprite.picture = 0;
  return {std::make_shared<const DisplayList>(DisplayList{{SpriteRun{0, 1}}, {sprite}, {picture}}), {}, box};
}

void for_each_item(const DisplayList& list, const std::function<void(const Item&)>& visit,
                   const std::function<void(std::span<const Vec2>)>& begin_clip,
                   const std::function<void()>& end_clip) {
  std::vector<std::size_t> ends;
  auto clip = list.clips.begin();
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    for (; clip != list.clips.end() && clip->first == i; ++clip) {
      begin_clip(clip->outline);
      ends.push_back(clip->end);
    }
    visit(list.items[i]);
    for (; !ends.empty() && ends.back() == i + 1; ends.pop_back()) end_clip();
  }
}

DisplayList clipped_to_page(const DisplayList& list, const Viewport& viewport) {
  return PageClipper(list, viewport).clip();
}

}  // namespace skewlab
