#include "scene/props.hpp"
#include "base/number.hpp"
#include "engines/engine.hpp"
#include "scene/property_rows.hpp"

namespace skewlab {
namespace {

constexpr std::array<std::string_view, 3> placements{"corner", "anchor", "printed"};

constexpr std::array<std::string_view, 2> comparisons{"same numbers", "same picture"};
constexpr std::array<std::string_view, 2> blends{"properties", "matrix"};
constexpr std::array<std::string_view, 2> filters{"linear", "nearest"};
constexpr std::array<std::string_view, 2> edges{"smooth", "hard"};
constexpr std::array<std::string_view, 3> bullet_choices{"none", "together", "one by one"};
constexpr std::array<std::string_view, 3> aligns{"left", "center", "right"};
template <typename Row, std::size_t Count>
constexpr std::array<std::string_view, Count> column(const std::array<Row, Count>& rows,
                                                     std::string_view Row::*field) {
  std::array<std::string_view, Count> words;
  for (std::size_t i = 0; i < Count; ++i) words[i] = rows[i].*field;
  return words;
}

constexpr auto kind_names = column(kind_traits, &KindTraits::name);
constexpr auto overlay_names = column(overlay_traits, &OverlayTraits::name);
constexpr auto overlay_help = column(overlay_traits, &OverlayTraits::help);

std::string_view kind_help() {
  static const std::string help = [] {
    std::string lines;
    for (const KindTraits& kind : kind_traits)
      lines.append(lines.empty() ? "" : "\n").append(kind.name).append(": ").append(kind.help);
    return lines;
  }();
  return help;
}

PropertyTable<Props> make_table() {
  const auto row = [](auto reach, PropertyInfo info) { return entity_row(reach, std::move(info)); };
  using enum EntityKind;
  // An engines entity fills the stage with tiles, wherever it is.
  constexpr KindSet placed = KindSet::all_but({Engines, Number});
  constexpr KindSet turned = KindSet::all_but({Point, Number});
  constexpr KindSet pivoted = KindSet::all_but({Engines, Point, Number});
  constexpr KindSet numbered{Matrix, Plane};
  constexpr KindSet pictured{Sprite, Card, Engines, Swarm};
  constexpr KindSet worded{Sprite, Label, Point, Formula, Matrix};
  constexpr Range lengths{0, 1e9};
  constexpr Range unit_range{0, 1};
  EntityRows table{
      row(SKEWLAB_FIELD(count), {.key = "count",
                                 .group = "Swarm",
                                 .help = "How many sprites swim, each under a matrix of its own.",
                                 .unit = Unit::Whole,
                                 .valid = {0, 250'000},
                                 .slider = Range{0, 100'000},
                                 .kinds = {Swarm}}),
      row(SKEWLAB_FIELD(batched),
          {.key = "batched",
           .group = "Swarm",
           .help = "Off, each sprite takes a glUniform and a draw call. G shows the frame time.",
           .kinds = {Swarm}}),
      row(SKEWLAB_FIELD(compare),
          {.key = "compare",
           .group = "Engines",
           .help = "same numbers: how the pictures differ.\nsame picture: what to type in each engine.",
           .choices = comparisons,
           .kinds = {Engines}}),
      row(SKEWLAB_FIELD(math.reach().only),
          {.key = "only",
           .group = "Engines",
           .help = "The engines to show, such as: css, pixi, godot. Unset, it shows them all.",
           .kinds = {Engines},
           .check = [](std::string_view list) { (void)engines::engines_in(list); }}),
      row(SKEWLAB_FIELD(turn.x), {.key = "turnX",
                                  .group = "Turn",
                                  .help = "α in Rx(α) · Ry(β): turns a card about the X axis.",
                                  .unit = Unit::Degrees,
                                  .slider = Range{-180, 180},
                                  .kinds = {Card}}),
      row(SKEWLAB_FIELD(turn.y), {.key = "turnY",
                                  .group = "Turn",
                                  .help = "β in Rx(α) · Ry(β): turns a card about the Y axis, first.",
                                  .unit = Unit::Degrees,
                                  .slider = Range{-180, 180},
                                  .kinds = {Card}}),
      row(SKEWLAB_FIELD(pose.skew.x),
          {.key = "skewX",
           .group = "Skew",
           .help = "Leans the y axis: each point slides along x by y · tan skewX.",
           .unit = Unit::Degrees,
           .slider = Range{-90, 90},
           .factor = Factor::Skew,
           .kinds = turned}),
      row(SKEWLAB_FIELD(pose.skew.y),
          {.key = "skewY",
           .group = "Skew",
           .help = "Leans the x axis: each point slides along y by x · tan skewY.",
           .unit = Unit::Degrees,
           .slider = Range{-90, 90},
           .factor = Factor::Skew,
           .kinds = turned}),
      row(SKEWLAB_FIELD(pose.angle),
          {.key = "angle",
           .group = "Rotate",
           .help = "Turns about the anchor. Positive is clockwise, since y points down.",
           .unit = Unit::Degrees,
           .slider = Range{-180, 180},
           .factor = Factor::Rotate,
           .kinds = turned}),
      row(SKEWLAB_FIELD(pose.scale.x), {.key = "scaleX",
                                        .group = "Scale",
                                        .help = "Stretches along x. Negative mirrors; 0 flattens.",
                                        .unit = Unit::Factor,
                                        .slider = Range{-3, 3},
                                        .factor = Factor::Scale,
                                        .kinds = turned}),
      row(SKEWLAB_FIELD(pose.scale.y), {.key = "scaleY",
                                        .group = "Scale",
                                        .help = "Stretches along y. Negative mirrors; 0 flattens.",
                                        .unit = Unit::Factor,
                                        .slider = Range{-3, 3},
                                        .factor = Factor::Scale,
                                        .kinds = turned}),
      row(SKEWLAB_FIELD(pose.position.x), {.key = "x",
                                           .group = "Move",
                                           .help = "Moves right, in the parent's pixels.",
                                           .unit = Unit::Length,
                                           .factor = Factor::Move,
                                           .kinds = placed}),
      row(SKEWLAB_FIELD(pose.position.y), {.key = "y",
                                           .group = "Move",
                                           .help = "Moves down, in the parent's pixels.",
                                           .unit = Unit::Length,
                                           .factor = Factor::Move,
                                           .kinds = placed}),
      row(SKEWLAB_FIELD(pose.anchor.x),
          {.key = "anchorX",
           .group = "Anchor",
           .help = "The pivot, as a fraction of the width: 0 is the left edge, 1 the right.",
           .unit = Unit::Fraction,
           .factor = Factor::Anchor,
           .kinds = pivoted}),
      row(SKEWLAB_FIELD(pose.anchor.y),
          {.key = "anchorY",
           .group = "Anchor",
           .help = "The pivot, as a fraction of the height: 0 is the top edge, 1 the bottom.",
           .unit = Unit::Fraction,
           .factor = Factor::Anchor,
           .kinds = pivoted}),
      row(SKEWLAB_FIELD(pose.placement),
          {.key = "placement",
           .group = "Anchor",
           .help = "What x and y place.\ncorner: the untransformed corner, as in CSS.\nanchor: the anchor, "
                   "as in Akashic.\nprinted: as SkewableE's code, with its sign slip.",
           .choices = placements,
           .factor = Factor::Anchor,
           .kinds = pivoted}),
      row(SKEWLAB_FIELD(overlays),
          {.key = "overlays",
           .group = "Overlays",
           .help = "Drawings that explain the matrix. They are saved and exported with the scene.",
           .choices = overlay_names,
           .choice_help = overlay_help,
           .kinds = pivoted}),
      row(SKEWLAB_FIELD(pose.order),
          {.key = "order",
           .group = "Factors",
           .help = "The order of move, rotate, scale and skew. The rightmost acts first.",
           .kinds = pivoted}),
      row(SKEWLAB_FIELD(progress),
          {.key = "progress",
           .group = "Factors",
           .help = "Applies the factors one by one: 0 is the untouched sprite, 1 the result.",
           .unit = Unit::Fraction,
           .valid = unit_range,
           .slider = unit_range,
           .kinds = placed}),
      row(SKEWLAB_FIELD(blend), {.key = "blend",
                                 .group = "Factors",
                                 .help = "What keys interpolate. matrix blends the cells, to show why that "
                                         "is wrong: a turn shrinks on the way.",
                                 .choices = blends,
                                 .kinds = pivoted}),
      row(SKEWLAB_FIELD(width),
          {.key = "width",
           .group = "Size",
           .help = "The width before the transform. Unset, it follows the image or text; text wraps to it.",
           .unit = Unit::Length,
           .kinds = KindSet::all_but({Engines, Point, Plane, Number, Formula, Matrix})}),
      row(SKEWLAB_FIELD(height),
          {.key = "height",
           .group = "Size",
           .help = "The height before the transform. Unset, it follows the image or text.",
           .unit = Unit::Length,
           .kinds = KindSet::all_but({Engines, Label, Point, Plane, Number, Formula, Matrix})}),
      row(SKEWLAB_FIELD(kind), {.key = "kind", .group = "Look", .help = kind_help(), .choices = kind_names}),
      row(SKEWLAB_FIELD(image),
          {.key = "image",
           .group = "Look",
           .help = "A picture's path, relative to the scene file, or builtin:jellyfish.",
           .kinds = pictured,
           .asset = Asset::Picture}),
      row(SKEWLAB_FIELD(crop), {.key = "crop",
                                .group = "Look",
                                .help = "The x, y, width and height of the part of the picture to show, in "
                                        "its pixels: one frame of a sprite sheet.",
                                .unit = Unit::Length,
                                .valid = lengths,
                                .kinds = pictured,
                                .needs = "image",
                                .parts = "x, y, width, height",
                                .jumps = true}),
      row(SKEWLAB_FIELD(color), {.key = "color",
                                 .group = "Look",
                                 .help = "Fills the shape, tints an image, or colours text.",
                                 .kinds = KindSet::all_but({Engines, Card, Swarm, Number})}),
      row(SKEWLAB_FIELD(opacity), {.key = "opacity",
                                   .group = "Look",
                                   .help = "1 is solid, 0 invisible. It multiplies down the tree.",
                                   .unit = Unit::Fraction,
                                   .valid = unit_range,
                                   .slider = unit_range,
                                   .kinds = placed}),
      row(SKEWLAB_FIELD(visible),
          {.key = "visible", .group = "Look", .help = "Off hides the entity and its children."}),
      row(SKEWLAB_FIELD(filter), {.key = "filter",
                                  .group = "Look",
                                  .help = "nearest keeps the pixels of pixel art square.",
                                  .choices = filters,
                                  .kinds = {Sprite},
                                  .needs = "image"}),
      row(SKEWLAB_FIELD(edges), {.key = "edges",
                                 .group = "Look",
                                 .help = "hard turns edge smoothing off, so that tiles meet without a seam.",
                                 .choices = edges,
                                 .kinds = {Sprite}}),

      row(SKEWLAB_FIELD(text),
          {.key = "text",
           .group = "Text",
           .help = R"(Text in any script, with TeX between \( and \). A formula's is all TeX.)",
           .kinds = worded,
           .lines = 3,
           .as_typed = true}),
      row(SKEWLAB_FIELD(font), {.key = "font",
                                .group = "Text",
                                .help = "A font file beside the scene, an installed family, or code. With "
                                        "commas between, several are tried in turn.",
                                .kinds = {Sprite, Label, Point, Formula, Matrix, Plane},
                                .needs = "text",
                                .always = numbered,
                                .asset = Asset::Fonts}),
      row(SKEWLAB_FIELD(font_size), {.key = "fontSize",
                                     .group = "Text",
                                     .help = "The height of an em.",
                                     .unit = Unit::Length,
                                     .valid = {0, 10000},
                                     .kinds = worded,
                                     .needs = "text",
                                     .always = numbered}),
      row(SKEWLAB_FIELD(bold), {.key = "bold",
                                .group = "Text",
                                .help = "Uses the heavier weight.",
                                .kinds = {Sprite, Label, Point},
                                .needs = "text"}),
      row(SKEWLAB_FIELD(align), {.key = "align",
                                 .group = "Text",
                                 .help = "Lines up the lines within the width.",
                                 .choices = aligns,
                                 .kinds = {Sprite, Label, Point},
                                 .needs = "text"}),
      row(SKEWLAB_FIELD(bullets),
          {.key = "bullets",
           .group = "Text",
           .help = "Makes each paragraph an item of a list. Spaces before one put it under the last.\none by "
                   "one: in a talk, each comes in on a click.",
           .choices = bullet_choices,
           .kinds = {Sprite, Label},
           .needs = "text"}),
      make_property<Props>(
          SKEWLAB_FIELD(appear),
          {.key = "appear",
           .group = "In a talk",
           .help = "The click of its slide that it comes in on. At 0 it is there from the start.",
           .unit = Unit::Whole,
           .valid = {0, 1000},
           .slider = Range{0, 10},
           .kinds = KindSet::all_but({Number}),
           .jumps = true}),
      row(SKEWLAB_FIELD(live), {.key = "live",
                                .group = "In a talk",
                                .help = "Whether it can be dragged while presenting, with its children. "
                                        "Unset, pictures, shapes and points can, and text cannot.",
                                .kinds = KindSet::all_but({Engines, Number})}),
  };
  const auto insert_before = [&](std::string_view key, const EntityRows& rows) {
    table.insert(std::ranges::find(table, key, &PropertyInfo::key), rows.begin(), rows.end());
  };
  insert_before("skewX", figure_rows());
  insert_before("order", overlay_rows());
  insert_before("width", space_rows());
  insert_before("blend", {product_row()});
  insert_before("text", stroke_rows());
  return table;
}

}  // namespace

const PropertyTable<Props>& entity_properties() {
  static const PropertyTable<Props> table = make_table();
  return table;
}

const EntityProperty& entity_property(std::string_view key) {
  return find_property(entity_properties(), key);
}

const Expression* Props::link(const PropertyInfo& property) const {
  const auto found = std::ranges::find(links, &property, &Link::property);
  return found == links.end() ? nullptr : &found->expression;
}

void Props::set_link(const PropertyInfo& property, const Expression* expression) {
  std::erase_if(links, [&](const Link& other) { return other.property == &property; });
  if (expression != nullptr)
    links.insert(std::ranges::lower_bound(links, &property, {}, &Link::property), {&property, *expression});
}

bool applies(const PropertyInfo& property, const Props& props) {
  if (!property.kinds.has(props.kind)) return false;
  if (property.always.has(props.kind)) return true;
  if (property.overlay) return props.overlays.has(*property.overlay);
  if (property.needs.empty()) return true;
  const EntityProperty& needed = entity_property(property.needs);
  return needed.get(props) != needed.fallback;
}

void check_for_kind(EntityKind kind, const PropertyInfo& property, const Value& value) {
  const double* number = std::get_if<double>(&value);
  if (number == nullptr || *number >= 0 || property.group != "Size" || kind == EntityKind::Arrow) return;
  throw Error(in_quotes(property.key) + " must be from 0 to " + format_exact(property.valid.max) +
              " (the limit), not " + format_exact(*number) + ". Only an arrow's may be negative.");
}

std::string mention_of(const PropertyInfo& property, const Value& value) {
  const auto* link = std::get_if<Expression>(&value);
  const auto* text = std::get_if<std::string>(&value);
  if (link == nullptr && (text == nullptr || (property.key != "of" &&
                                              text->find_first_of("\\{}^_&$\t\r\b\f") == std::string::npos)))
    return "";
  return std::string(property.key) + "\n" + (link != nullptr ? link->text() : *text);
}

}  // namespace skewlab
