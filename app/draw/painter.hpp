#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "base/limits.hpp"
#include "draw/display_list.hpp"
#include "math/bend.hpp"
#include "media/layout_cache.hpp"

namespace skewlab {

struct Pen {
  Color color;
  double width = 1;
  /// The length of a dash; 0 is a solid line.
  double dash = 0;
  /// Drawn a little wider beneath it, to part it from a busy picture.
  Color halo = transparent;
};

/// Builds a display list. Lines and fills are cut to the visible area, so a skew of 89.999 degrees costs no
/// more than any other.
class Painter {
 public:
  explicit Painter(const Rect& visible) : horizon(visible), visible_(visible) {}

  /// Under a warp, any of the plane may be.
  [[nodiscard]] Rect visible() const { return warp_ ? Rect{}.grown(1e7) : visible_; }
  /// One like this, with nothing painted.
  [[nodiscard]] Painter blank() const;
  /// Paints all of another list.
  void append(const DisplayList& other);

  /// While it lives, whatever is painted is put in perspective and then bent, though lines and arrowheads
  /// keep their size.
  class Warp {
   public:
    /// It lifts any that there was.
    explicit Warp(Painter& painter) : Warp(painter, std::nullopt, {}) {}
    /// Any bend stays.
    Warp(Painter& painter, Projection projection) : Warp(painter, std::move(projection), painter.bend_) {}
    Warp(Painter& painter, const Bend& bend)
        : Warp(painter, bend ? std::optional(Projection()) : std::nullopt, bend) {}
    ~Warp() {
      painter_.warp_ = std::move(projection_);
      painter_.bend_ = std::move(bend_);
    }
    Warp(const Warp&) = delete;
    Warp& operator=(const Warp&) = delete;

   private:
    Warp(Painter& painter, std::optional<Projection> projection, Bend bend)
        : painter_(painter),
          projection_(std::exchange(painter.warp_, std::move(projection))),
          bend_(std::exchange(painter.bend_, std::move(bend))) {}

    Painter& painter_;
    /// Those that there were before.
    std::optional<Projection> projection_;
    Bend bend_;
  };
  [[nodiscard]] const Bend& bend() const { return bend_; }
  /// Whether bends have been worked out at as many points as they may. Nothing more is then bent or drawn
  /// under one.
  [[nodiscard]] bool has_spent_bends() const { return bend_samples_left_ <= 0; }
  /// Where the warp, if there is one, takes these lines.
  [[nodiscard]] Contours warped(Contours lines);
  [[nodiscard]] DisplayList finish() { return std::move(list_); }

  /// What has been painted so far.
  [[nodiscard]] std::span<const Item> items() const { return list_.items; }
  [[nodiscard]] const DisplayList& list() const { return list_; }
  /// The index for Sprite::picture.
  [[nodiscard]] std::int32_t use(const PicturePtr& picture);
  void sprite(const Sprite& sprite, bool one_by_one = false);
  void sprites(PlacedBlock placed);
  void space(SpacePass pass) { list_.items.emplace_back(std::move(pass)); }
  /// Takes an item as it is, without cutting it to the visible area.
  template <typename Ready>
  void add(const Ready& item) {
    list_.items.emplace_back(item);
  }
  /// In `typeface`, unless the style has one.
  [[nodiscard]] std::shared_ptr<const TextBlock> lay_out(std::string_view words, TextStyle style) const;
  void text(std::shared_ptr<const TextBlock> block, const Affine& matrix, Color color);
  /// Upright, with the point at `fraction` of its box on `at`. Returns the box.
  Rect text(std::string_view words, const TextStyle& style, Vec2 at, Vec2 fraction, Color color);

  void shape(const Shape& shape);
  void fill(std::span<const Vec2> polygon, Color color);
  void line(Vec2 from, Vec2 to, const Pen& pen);
  /// As far as the horizon.
  void endless_line(Vec2 through, Vec2 along, const Pen& pen);
  void polyline(std::span<const Vec2> points, const Pen& pen);
  void outline(std::span<const Vec2> polygon, const Pen& pen);
  /// The head's size follows the pen's width, and shrinks for a short arrow.
  void arrow(Vec2 from, Vec2 to, const Pen& pen);
  /// An arrow along a curve.
  void arrow(std::vector<Vec2> points, const Pen& pen);

  /// Null is the embedded fonts.
  const Typeface* typeface = nullptr;
  /// If it is set, text is laid out only when it is new.
  LayoutCache* layouts = nullptr;
  /// Where endless lines end.
  Rect horizon;

 private:
  /// A block whose glyphs have sizes and colours of their own, as a run for each.
  void rich_text(const TextBlock& block, const Affine& matrix, Color color);
  void stroke(std::span<const Vec2> points, const Pen& pen, bool closed);
  void dashes(std::span<const Vec2> points, const Pen& pen);

  // These are in painter_warp.cpp.
  [[nodiscard]] Rect warp_area() const;
  [[nodiscard]] std::vector<Polyline> flat_enough(const Contours& contours) const;
  /// `bend_`, with its samples counted.
  [[nodiscard]] Bend counted_bend();
  [[nodiscard]] std::vector<Polyline> seen_lines(const Polyline& whole);
  void bent_sprite(const Sprite& sprite, const Projection& projection);
  void warped_sprite(const Sprite& sprite);
  void warped_glyphs(const GlyphRun& run);
  void warped_shape(const Shape& shape);
  void warped_polygons(std::span<const Polyline> polygons, Color color, bool even_odd);
  void warped_line(const Polyline& line, const Pen& pen, bool has_head);

  std::optional<Projection> warp_;
  Bend bend_;
  int bend_samples_left_ = limits::warp_samples;
  Rect visible_;
  DisplayList list_;
  std::unordered_map<const Picture*, std::int32_t> picture_indices_;
};

/// The list, cut to a convex polygon.
[[nodiscard]] Slice slice_within(std::shared_ptr<const DisplayList> list, std::vector<Vec2> outline);

/// How long the head of an arrow is, for a line of this width.
[[nodiscard]] inline double head_length(double width) { return 6 + 3.6 * width; }
[[nodiscard]] std::array<Vec2, 3> head_points(Vec2 base, Vec2 tip);

/// The image of the unit circle under `matrix`, as a polygon.
[[nodiscard]] std::vector<Vec2> ellipse_points(const Affine& matrix);
[[nodiscard]] std::vector<Vec2> circle_points(Vec2 centre, double radius);
[[nodiscard]] std::vector<Vec2> rounded_points(const Rect& box, double radius);

}  // namespace skewlab
