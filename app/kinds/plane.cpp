// A coordinate system: a grid, two axes, and numbers along them.
#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/number.hpp"
#include "base/text.hpp"
#include "figure/kind_hooks.hpp"
#include "figure/lattice.hpp"
#include "figure/wording.hpp"
#include "model/lent_rows.hpp"

namespace skewlab {
namespace {

struct PlaneFields {
  bool y_up = true;
  std::string x_suffix, y_suffix;

  bool operator==(const PlaneFields&) const = default;
};

EntityRows plane_rows() {
  const EntityRows shared = coordinate_rows();
  return {
      shared[0],
      kind_row<&PlaneFields::y_up>(
          {.key = "yUp", .group = "Axes", .help = "y points up, so a positive angle looks anticlockwise."}),
      shared[1],
      shared[2],
      kind_row<&PlaneFields::x_suffix>(
          {.key = "xSuffix", .group = "Axes", .help = "Text after each number on the x axis, such as °."}),
      kind_row<&PlaneFields::y_suffix>(
          {.key = "ySuffix", .group = "Axes", .help = "Text after each number on the y axis."})};
}

Axes plane_axes(const Props& props) {
  const auto& own = props.own.get<CoordinateFields>();
  return {pair_of(own.unit).value() * Vec2{1, props.own.get<PlaneFields>().y_up ? -1 : 1},
          range_box(own.range)};
}

/// An axis that its range leaves out runs along the nearest edge.
Vec2 crossing_of(const Rect& range) { return glm::clamp(Vec2{0}, range.min, range.max); }

Vec2 along_axis(const Rect& range, int axis, double value) {
  Vec2 point = crossing_of(range);
  point[axis] = value;
  return point;
}

class PlanePainter {
 public:
  PlanePainter(Sheet& sheet, const ShownNode& shown)
      : sheet_(sheet),
        shown_(shown),
        plane_(shown.node.props->own.get<PlaneFields>()),
        coordinates_(shown.node.props->own.get<CoordinateFields>()),
        options_(shown.node.overlay_options()),
        matrix_(shown.matrix * shown.node.from_children()),
        range_(range_box(coordinates_.range)),
        color_(shown.color_or(sheet.colors.muted)),
        style_{.size = coordinates_.tick_size
                           ? *coordinates_.tick_size * shown.frame.settings.style.text_scale
                           : 18 * sheet.type_scale(0.55),
               .typeface = shown.frame.typeface_of(*shown.node.props)} {
    const Vec2 unit = pair_of(coordinates_.unit).value();
    spacing_ = pair_of(options_.grid_spacing).value_or(Vec2{usual_spacing(unit.x), usual_spacing(unit.y)});
  }

  void paint() {
    if (is_singular(matrix_) || !has_room_for_grid(sheet_)) return;
    const Lattice grid{matrix_ * scaling(spacing_), Region{matrix_, range_}, true};
    const std::optional<Paint>& own = options_.grid_color;
    grid.paint(sheet_, {own ? faded(own->in(shown_.frame.scheme), 0.6 * shown_.opacity) : faded(color_, 0.2),
                        sheet_.weight});
    for (const int axis : {0, 1}) {
      if (range_.size()[axis] <= 0) continue;
      paint_axis(axis);
      if (style_.size > 0) paint_numbers(axis);
    }
    paint_words();
  }

 private:
  [[nodiscard]] Vec2 forward(int axis) const { return glm::normalize(matrix_.linear[axis]); }
  [[nodiscard]] Pen pen() const { return {color_, 1.5 * sheet_.weight}; }

  /// Upright, on the side of `point` that `side` faces.
  Rect put(std::shared_ptr<const TextBlock> text, Vec2 point, Vec2 side) {
    if (shown_.node.world) point = sheet_.bent(point);
    const Rect box = Rect::centred(point + glm::clamp(side * 1.6, -1.0, 1.0) * text->size / 2.0, text->size);
    const bool is_cut = shown_.node.props->tree->clip && sheet_.painter.bend() &&
                        !touches(matrix_ * range_, point, 2 * style_.size);
    if (!is_cut) words_.push_back({std::move(text), translation(box.min), color_});
    return box;
  }

  /// On top of its descendants, and on plates where those are pictures.
  void paint_words() {
    if (!shown_.node.world) {
      for (const GlyphRun& run : words_) sheet_.painter.text(run.block, run.matrix, run.color);
      return;
    }
    sheet_.postpone(shown_.node, [&sheet = sheet_, words = std::move(words_), opacity = shown_.opacity] {
      const Painter::Warp upright(sheet.painter);
      for (const GlyphRun& run : words) {
        const Rect box = Rect::sized(run.matrix.offset, run.block->size);
        const Vec2 margin = Vec2{0.2, -0.08} * run.block->font_size;
        if (sheet.is_over_picture(box)) sheet.backing({box.min - margin, box.max + margin}, opacity);
        sheet.spare({box.min - Vec2{0, margin.y}, box.max + Vec2{0, margin.y}});
        sheet.painter.text(run.block, run.matrix, run.color);
      }
    });
  }

  void paint_axis(int axis) {
    const Vec2 tip =
        matrix_ * along_axis(range_, axis, range_.max[axis]) + forward(axis) * (head_length(pen().width) + 7);
    sheet_.painter.arrow(matrix_ * along_axis(range_, axis, range_.min[axis]), tip, pen());
    const std::string usual = axis == 0 ? R"(\(x\))" : R"(\(y\))";
    const auto name = worded(axis == 0 ? options_.x_label : options_.y_label, usual, usual);
    TextStyle style = style_;
    style.size = 1.3 * (style_.size > 0 ? style_.size : 17 * sheet_.type_scale(0.55));
    if (!name) return;
    const Rect box = put(sheet_.painter.lay_out(*name, style), tip + forward(axis) * (axis == 0 ? 5.0 : 2.0),
                         forward(axis));
    if (shown_.node.world) sheet_.placer.forbid(box);
  }

  void paint_numbers(int axis) {
    const double spacing = spacing_[axis];
    const std::string& suffix = axis == 0 ? plane_.x_suffix : plane_.y_suffix;
    const auto number_text = [&](double value) {
      return sheet_.painter.lay_out(replace_all(format_rounded(value, 9), "-", "−") + suffix, style_);
    };
    const double farthest = std::max(-range_.min[axis], range_.max[axis]);
    const double room =
        style_.size * 0.6 +
        (axis == 0 ? number_text(-std::floor(farthest / spacing) * spacing)->size.x : style_.size);
    const double step =
        spacing * round_step(std::max(1.0, room / (spacing * glm::length(matrix_.linear[axis]))));
    const auto seen = clip_line(matrix_ * along_axis(range_, axis, 0), matrix_.linear[axis],
                                sheet_.painter.visible().grown(room), {range_.min[axis], range_.max[axis]});
    if (!seen) return;
    // Below the x axis and left of the y axis, whichever way y points.
    const Vec2 side = axis == 0 && !plane_.y_up ? forward(1) : -forward(1 - axis);
    const double first = std::ceil(seen->first / step - 1e-9);
    for (int i = 0; i < 1000 && first + i <= seen->second / step + 1e-9; ++i) {
      const double value = (first + i) * step;
      // The other axis would run through this one.
      if (value == 0 && range_.min[1 - axis] < 0) continue;
      const Vec2 point = matrix_ * along_axis(range_, axis, value);
      sheet_.painter.line(point - side * 4.0, point + side * 4.0, pen());
      put(number_text(value), point + side * (axis == 0 ? 5.0 : 9.0), side);
      --sheet_.grid_lines_left;
    }
  }

  Sheet& sheet_;
  const ShownNode& shown_;
  const PlaneFields& plane_;
  const CoordinateFields& coordinates_;
  const OverlayProps& options_;
  /// From its units to the stage.
  Affine matrix_;
  Rect range_;
  Color color_;
  TextStyle style_;
  Vec2 spacing_{1};
  std::vector<GlyphRun> words_;
};

void paint_plane(Sheet& sheet, const ShownNode& shown) { PlanePainter(sheet, shown).paint(); }

/// By its axes only, so that the rest of it is as empty canvas.
bool near_axes(const Frame& /*frame*/, const Node& node, const HitTest& test) {
  const Affine matrix = test.matrix * node.from_children();
  const Rect range = plane_axes(*node.props).range;
  return std::ranges::any_of(std::array{0, 1}, [&](int axis) {
    return distance_to_segment(test.at, matrix * along_axis(range, axis, range.min[axis]),
                               matrix * along_axis(range, axis, range.max[axis])) <= 5 * test.ui_scale;
  });
}

/// It keeps clear of a title and a caption.
void start_plane(Starter& starter) {
  const Settings& settings = starter.frame.settings;
  if (settings.title.empty() && settings.caption.empty()) return starter.put_on_stage(Vec2{0.5});
  starter.put_on_stage({0.5, 0.64});
  starter.props.own.edit<CoordinateFields>() = {
      .unit = std::round(std::min(settings.width / 8, settings.height / 5)), .range = {-3, -1, 3, 2}};
}

}  // namespace

extern constinit const Kind plane_kind{
    .name = "plane",
    .help = "axes and a grid; its children are placed in its units.",
    .features = features::usual | Features{Feature::Color, Feature::Font, Feature::Clip},
    .always = {Feature::Font, Feature::AxisOptions},
    .rows = plane_rows,
    .sizing = Sizing::None,
    .axes = plane_axes,
    .paint_sheet = paint_plane,
    .in_ghosts = false,
    .contains = near_axes,
    .live_in_talk = false,
    .start = start_plane};

}  // namespace skewlab
