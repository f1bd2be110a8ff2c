// Its picture once for each engine, in tiles that fill the stage. The entity's angle, scales and skews are
// either typed into every engine as they are, or converted for it.

#include "base/number.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <string_view>
#include "engines/convert.hpp"
#include "figure/explain.hpp"
#include "figure/kind_hooks.hpp"

namespace skewlab {
namespace {

using engines::Engine;

/// What the tiles have in common.
enum class Compare : std::uint8_t { Numbers, Picture };

struct EnginesFields {
  Compare compare = Compare::Numbers;
  /// A ShownEngines, or empty for all.
  ParsedText only;

  bool operator==(const EnginesFields&) const = default;
};

struct ShownEngines : ParsedText::Form {
  std::vector<const Engine*> list;
};

EntityRows engines_rows() {
  static constexpr std::array<std::string_view, 2> comparisons{"same numbers", "same picture"};
  const auto parse = [](std::string_view text) {
    return ParsedText::of(ShownEngines{{std::string(text)}, engines::engines_in(text)});
  };
  return {kind_row<&EnginesFields::compare>(
              {.key = "compare",
               .group = "Engines",
               .help = "What the tiles compare.\nsame numbers: how the engines' pictures differ.\nsame "
                       "picture: what to type in each engine.",
               .choices = comparisons}),
          kind_row<&EnginesFields::only>(
              {.key = "only",
               .group = "Engines",
               .help = "The engines to show, such as: css, pixi, godot. By default it shows them all.",
               .parse = parse})};
}

/// A tile is designed at this size.
const Vec2 tile_size{240, 268};

/// `size`, or less if that is what fits `width`.
double fitting_size(const Painter& painter, std::string_view text, double size, double width) {
  return std::min(size, width / std::max(painter.lay_out(text, {1, true})->size.x, 1e-9));
}

void paint_two_by_two(Painter& painter, const Affine& place, const Mat2& m, const Palette& colors) {
  const double unit = place.linear[0].x;
  for (const double side : {-1.0, 1.0}) {
    const auto at = [&](double x, double y) { return place * Vec2{side * x, y}; };
    painter.polyline(std::array{at(64, -24), at(70, -24), at(70, 24), at(64, 24)},
                     {colors.muted, 1.5 * unit});
  }
  for (int i = 0; i < 4; ++i) {
    const double cell = m[i / 2][i % 2];
    const std::string text = format_display(cell, std::abs(cell) < 99.995 ? 2 : 0);
    painter.text(text, {fitting_size(painter, text, 19, 58) * unit, true},
                 place * Vec2{i < 2 ? -6 : 58, i % 2 == 0 ? -12 : 12}, {1, 0.5},
                 i < 2 ? colors.x_axis : colors.y_axis);
  }
}

/// Enough that a number is not shown as 0 or as a right angle, in degrees or radians, when it is neither.
int decimals_to_type(double value) {
  const double size = std::abs(value);
  if (size >= 10) return angle_decimals(value, 1);
  const double off = std::min(size, std::abs(size - std::numbers::pi / 2));
  return off < 1e-12 ? 2 : std::clamp(static_cast<int>(std::ceil(-std::log10(off))), 2, 9);
}

/// The properties that are not at their defaults, two to a line.
std::string what_to_type(const Engine& engine, const engines::Values& values) {
  std::string text;
  std::size_t count = 0;
  for (const Json::Member& member : values.members()) {
    if (values[member.key] == engine.defaults[member.key] ||
        engine.defaults.role(member.key) == engines::Role::Other)
      continue;
    text.append(count == 0 ? "" : count % 2 == 0 ? "\n" : "   ").append(member.key).append(" ");
    text.append(member.value.get<bool>() != nullptr
                    ? "true"
                    : format_brief(values[member.key], decimals_to_type(values[member.key])));
    ++count;
  }
  return text.empty() ? "the defaults" : text;
}

void paint_tile(Sheet& sheet, const Node& node, const Engine& engine, const Mat2& wanted, const Affine& place,
                double sprite_side) {
  const double unit = place.linear[0].x;
  const bool same_numbers = node.props->own.get<EnginesFields>().compare == Compare::Numbers;
  const bool is_ours = &engine == &engines::skewlab_engine();
  engines::Values values = engine.defaults;
  if (same_numbers || is_ours) {
    engine.type_in(node.props->pose, values);
  } else {
    values = engines::write_values(engine, {{wanted}}).values;
  }
  const Mat2 m = is_ours ? wanted : engines::read_values(engine, values, Vec2{0}).placed.matrix.linear;
  const bool agrees =
      glm::length(m[0] - wanted[0]) + glm::length(m[1] - wanted[1]) < 1e-6 * (1 + glm::length(wanted[0]));

  sheet.panel(bounds(place * Rect{Vec2{4}, tile_size - 4.0}));
  sheet.painter.text(engine.title, {22 * unit, true}, place * Vec2{18, 27}, {0, 0.5}, sheet.colors.text);
  if (!is_ours) {
    sheet.painter.text(agrees         ? "same"
                       : same_numbers ? "differs"
                                      : "cannot",
                       {17 * unit, true}, place * Vec2{222, 28}, {1, 0.5},
                       agrees ? sheet.colors.scale : sheet.colors.warning);
  }
  const Vec2 size = node.picture != nullptr
                        ? (*node.picture)->size / std::max((*node.picture)->size.x, (*node.picture)->size.y)
                        : Vec2{1};
  const Affine centre = place * Affine{Mat2{sprite_side}, {120, 110}};
  const Affine matrix = centre * Affine{m} * translation(-size / 2.0);
  if (!is_singular(matrix))
    sheet.painter.sprite({matrix, size, node.picture != nullptr ? white : sheet.colors.move,
                          node.picture != nullptr ? sheet.painter.use(*node.picture) : Sprite::no_picture});
  if (!agrees)
    sheet.painter.outline(centre * Affine{wanted} * Rect::centred(Vec2{0}, size),
                          {sheet.colors.muted, 1.2 * unit, 5 * unit});
  sheet.painter.outline(matrix * Rect{Vec2{0}, size}, {sheet.colors.text, 1.4 * unit});

  if (same_numbers) {
    sheet.painter.text(engine.formula, {17 * unit}, place * Vec2{120, 190}, Vec2{0.5}, sheet.colors.muted);
    paint_two_by_two(sheet.painter, place * translation({120, 230}), m, sheet.colors);
  } else {
    const std::string typed = what_to_type(engine, values);
    sheet.painter.text(typed, {fitting_size(sheet.painter, typed, 16, 226) * unit, false, Align::Center},
                       place * Vec2{120, 219}, Vec2{0.5}, sheet.colors.text);
  }
}

void paint_engine_tiles(Sheet& sheet, const Node& node) {
  const Rect room = sheet.room.grown(-12 * sheet.scale);
  const std::optional<Affine> wanted = pose_matrix(node.props->pose, Vec2{0});
  if (room.size().x <= 0 || room.size().y <= 0) return;
  if (!wanted) return sheet.label(*explain_trouble(node), sheet.colors.warning, room.centre(), {0, -1});
  const ParsedText& only = node.props->own.get<EnginesFields>().only;
  const std::vector<const Engine*> shown =
      only.empty() ? engines::engines_in("") : only.as<ShownEngines>().list;
  Pixels cells = shown.size() <= 4 ? Pixels(shown.size(), 1) : Pixels((shown.size() + 1) / 2, 2);
  if (room.size().y > room.size().x) cells = {cells.y, cells.x};
  const Affine grid = fit_inside({Vec2{0}, tile_size * Vec2(cells)}, room);
  // Every tile has the same scale, at which this matrix fits with room for the others to differ.
  const Vec2 extent = bounds(Affine{wanted->linear} * Rect{Vec2{0}, Vec2{1}}).size();
  const double sprite_side = std::min({92.0, 170 / std::max(extent.x, 0.1), 116 / std::max(extent.y, 0.1)});
  for (std::size_t i = 0; i < shown.size(); ++i)
    paint_tile(sheet, node, *shown[i], wanted->linear,
               grid * translation(tile_size * Vec2(i % cells.x, i / cells.x)), sprite_side);
}

}  // namespace

extern constinit const Kind engines_kind{
    .name = "engines",
    .help = "a tile for each game engine, with the picture as that engine would draw it.",
    .features = {Feature::Drawn, Feature::Linear, Feature::Picture},
    .rows = engines_rows,
    .sizing = Sizing::None,
    .paint_stage = paint_engine_tiles};

}  // namespace skewlab
