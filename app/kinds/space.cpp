// A right-handed coordinate system in three dimensions: a floor grid, three axes, and numbers along them.
#include <algorithm>
#include <cmath>
#include <string>

#include "base/number.hpp"
#include "figure/lattice.hpp"
#include "figure/space/space_pass.hpp"
#include "figure/wording.hpp"
#include "math/turns.hpp"
#include "model/lent_rows.hpp"

namespace skewlab {
namespace {

enum class Up : std::uint8_t { Y, Z };

struct SpaceFields {
  Up up = Up::Y;
  double azimuth = 30;
  double elevation = 20;
  std::optional<double> distance;

  bool operator==(const SpaceFields&) const = default;
};

EntityRows space_rows() {
  static constexpr std::array<std::string_view, 2> ups{"y", "z"};
  return {
      kind_row<&SpaceFields::azimuth>(
          {.key = "azimuth",
           .group = "Space",
           .help = "Moves the eye round the floor, towards +x. A drag on the background changes it.",
           .unit = Unit::Degrees,
           .slider = Range{-180, 180},
           .role = Role::Orbit,
           .stage = Stage::Matrix}),
      kind_row<&SpaceFields::elevation>({.key = "elevation",
                                         .group = "Space",
                                         .help = "Raises the eye above the floor.",
                                         .unit = Unit::Degrees,
                                         .slider = Range{-90, 90},
                                         .role = Role::Orbit,
                                         .axis = 1,
                                         .stage = Stage::Matrix}),
      kind_row<&SpaceFields::distance>(
          {.key = "distance",
           .group = "Space",
           .help = "The distance from the eye to the origin, in units. With none, there is no perspective.",
           .valid = {1e-3, 1e9},
           .stage = Stage::Matrix,
           .start_from_none = 12}),
      kind_row<&SpaceFields::up>(
          {.key = "up", .group = "Space", .help = "The axis that points up.", .choices = ups})};
}

void give_range_a_z(Props& props) {
  const NumberList flat = props.own.get<CoordinateFields>().range;
  if (flat.size() == 6) return;
  props.own.edit<CoordinateFields>().range = flat == CoordinateFields().range
                                                 ? NumberList{-3, -3, -3, 3, 3, 3}
                                                 : NumberList{flat[0], flat[1], -3, flat[2], flat[3], 3};
}

Axes flat_axes(const Props& props) {
  const auto& own = props.own.get<CoordinateFields>();
  return {pair_of(own.unit).value() * Vec2{1, -1}, range_box(own.range)};
}

SpaceAxes axes_of_space(const Props& props) {
  const auto& space = props.own.get<SpaceFields>();
  Mat4 eye{1};
  eye[2].w = space.distance ? -1 / *space.distance : 0;
  const Mat3 turn = axis_turn(0, {space.elevation}) * axis_turn(1, {-space.azimuth}) *
                    axis_turn(0, {space.up == Up::Z ? -90.0 : 0});
  const NumberList& range = props.own.get<CoordinateFields>().range;
  const Rect flat = range_box(range);
  const bool has_depth = range.size() == 6;
  return {eye * Mat4(turn),
          {{flat.min, has_depth ? range[2] : -3}, {flat.max, has_depth ? range[5] : 3}},
          space.up == Up::Z ? 2 : 1};
}

class AxesPainter {
 public:
  AxesPainter(Solids& solids, const ShownNode& shown, Sheet* sheet)
      : solids_(solids),
        shown_(shown),
        sheet_(sheet),
        options_(shown.node.overlay_options()),
        axes_(axes_of_space(*shown.node.props)),
        unit_(flat_axes(*shown.node.props).unit.x),
        crossing_(glm::clamp(Vec3{0}, axes_.range.min, axes_.range.max)),
        color_(shown.color_or(shown.frame.scheme.colors.muted)),
        weight_(shown.frame.settings.line_weight) {
    const Vec2 spacing = pair_of(options_.grid_spacing).value_or(Vec2{usual_spacing(unit_)});
    constexpr double most_lines = 400;
    spacing_ = glm::max(Vec3{spacing, spacing.y}, (axes_.range.max - axes_.range.min) / most_lines);
  }

  void paint() {
    const std::optional<Paint>& own = options_.grid_color;
    const SolidPen grid{own ? faded(own->in(shown_.frame.scheme), 0.6 * shown_.opacity) : faded(color_, 0.22),
                        weight_, SolidPen::Hidden::Beneath};
    for (const int axis : {0, 1, 2}) {
      if (axes_.range.min[axis] == axes_.range.max[axis]) continue;
      const int across = 3 - axes_.up - axis;
      for (const double value : axis == axes_.up ? std::vector<double>() : steps_along(axis, spacing_[axis]))
        solids_.line(std::array{with(with(crossing_, axis, value), across, axes_.range.min[across]),
                                with(with(crossing_, axis, value), across, axes_.range.max[across])},
                     grid);
      paint_axis(axis);
    }
  }

 private:
  static Vec3 with(Vec3 point, int axis, double value) {
    point[axis] = value;
    return point;
  }

  [[nodiscard]] std::vector<double> steps_along(int axis, double step) const {
    std::vector<double> values;
    const double first = std::ceil(axes_.range.min[axis] / step - 1e-9);
    for (int i = 0; first + i <= axes_.range.max[axis] / step + 1e-9; ++i)
      values.push_back((first + i) * step);
    return values;
  }

  /// Upright, on the side of `point` that `side` faces. Where a line is in the way, a name steps aside and a
  /// number is left out.
  void put(const std::string& words, double size, Vec3 point, Vec2 side, bool is_name) {
    const double gap = is_name ? 4 : 5;
    std::vector<Vec2> shifts{Vec2{0}};
    for (int i = 0; is_name && i < 9; ++i)
      shifts.push_back(std::array{perpendicular(side), -perpendicular(side), side}.at(i % 3) * size * 0.5 *
                       (1 + std::floor(i / 3.0)));
    const auto text = sheet_->painter.lay_out(
        words, {.size = size, .typeface = shown_.frame.typeface_of(*shown_.node.props)});
    const Rect box =
        Rect::centred(side * gap + glm::clamp(side * 1.6, -1.0, 1.0) * text->size / 2.0, text->size);
    solids_.words(point, box, std::move(shifts), is_name,
                  [text, box, color = color_, &sheet = *sheet_](Painter& painter, Vec2 at, Cover cover) {
                    if (cover >= Cover::Patchy) return;
                    sheet.spare({at + box.min, at + box.max});
                    painter.text(text, translation(at + box.min),
                                 faded(color, cover == Cover::Veil ? 0.6 : 1));
                  });
  }

  void paint_axis(int axis) {
    const Vec3 start = with(crossing_, axis, axes_.range.min[axis]);
    const Vec3 tip = with(crossing_, axis, axes_.range.max[axis] + 24 / unit_);
    solids_.line(std::array{start, tip}, {color_, 1.5 * weight_, SolidPen::Hidden::Beneath, Vec2{0}, 1});
    const std::optional<Vec3> from = solids_.seen(crossing_);
    const std::optional<Vec3> to = solids_.seen(with(crossing_, axis, crossing_[axis] + 1 / unit_));
    if (sheet_ == nullptr || !from || !to || color_.a == 0) return;
    // Pixels to a pixel of its length. Seen nearly end-on, it has no room for words.
    const double foreshortened = glm::distance(Vec2(*from), Vec2(*to));
    if (foreshortened < 0.08) return;
    const Vec2 forward = Vec2(*to - *from) / foreshortened;
    const std::optional<double> tick_size = shown_.node.props->own.get<CoordinateFields>().tick_size;
    const double size =
        tick_size ? *tick_size * shown_.frame.settings.style.text_scale : 16 * sheet_->type_scale(0.55);
    const std::string usual = R"(\()" + std::string(1, "xyz"[axis]) + R"(\))";
    if (const auto name = worded(axis == 0   ? options_.x_label
                                 : axis == 1 ? options_.y_label
                                             : options_.z_label,
                                 usual, usual))
      put(*name, 1.45 * (size > 0 ? size : 16 * sheet_->type_scale(0.55)), tip, forward, true);
    // Below a level axis, and left of an upright one.
    Vec2 side = perpendicular(forward);
    if (side.y - 0.1 * side.x < 0) side = -side;
    const double step =
        spacing_[axis] * round_step(std::max(1.0, 1.8 * size / (spacing_[axis] * unit_ * foreshortened)));
    for (const double value : size > 0 ? steps_along(axis, step) : std::vector<double>()) {
      if (value == crossing_[axis]) continue;
      put(replace_all(format_rounded(value, 9), "-", "−"), size, with(crossing_, axis, value), side, false);
      solids_.upright(with(crossing_, axis, value), {}, 1,
                      [side, pen = Pen{color_, 1.5 * weight_}](Painter& painter, Vec2 at, Cover cover) {
                        if (cover < Cover::Patchy) painter.line(at - side * 3.0, at + side * 3.0, pen);
                      });
    }
  }

  Solids& solids_;
  const ShownNode& shown_;
  Sheet* sheet_;
  const OverlayProps& options_;
  SpaceAxes axes_;
  double unit_;
  /// An axis that its range leaves out runs along the nearest edge.
  Vec3 crossing_;
  Color color_;
  double weight_;
  Vec3 spacing_{1};
};

void start_space(Starter& starter) {
  starter.put_on_stage({0.5, 0.58});
  starter.props.own.edit<CoordinateFields>().range = {-3, 0, -3, 3, 2, 3};
}

}  // namespace

extern constinit const Kind space_kind{
    .name = "space",
    .help = "three axes and a floor; its children are placed in 3D.",
    .features = features::transform | Features{Feature::Color, Feature::Font, Feature::Coordinates,
                                               Feature::AxisOptions, Feature::ZAxis},
    .always = {Feature::Font, Feature::AxisOptions, Feature::ZAxis},
    .rows = space_rows,
    .sizing = Sizing::None,
    .axes = flat_axes,
    .space_axes = axes_of_space,
    .adjust = give_range_a_z,
    .paint_solid = [](Solids& solids, const ShownNode& shown,
                      Sheet* sheet) { AxesPainter(solids, shown, sheet).paint(); },
    .in_ghosts = false,
    .shows_rectangle = false,
    .start = start_space};

}  // namespace skewlab
