#include "model/shared_rows.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "model/chain.hpp"
#include "model/document.hpp"
#include "model/pin_rows.hpp"
#include "model/space_rows.hpp"
#include "model/tree_rows.hpp"

namespace skewlab {
namespace {

using Reason = std::optional<std::string>;

constexpr Range any_length{0, 1e9};
constexpr Range zero_to_one{0, 1};

EntityRows pose_rows() {
  static constexpr std::array<std::string_view, 3> placements{"corner", "anchor", "printed"};
  EntityRows rows{
      entity_row(SKEWLAB_FIELD(pose.skew.x),
                 {.key = "skewX",
                  .group = "Skew",
                  .help = "Leans the y axis: each point slides along x by y · tan skewX.",
                  .unit = Unit::Degrees,
                  .slider = Range{-90, 90},
                  .factor = Factor::Skew,
                  .feature = Feature::Linear}),
      entity_row(SKEWLAB_FIELD(pose.skew.y),
                 {.key = "skewY",
                  .group = "Skew",
                  .help = "Leans the x axis: each point slides along y by x · tan skewY.",
                  .unit = Unit::Degrees,
                  .slider = Range{-90, 90},
                  .factor = Factor::Skew,
                  .feature = Feature::Linear,
                  .axis = 1}),
      entity_row(SKEWLAB_FIELD(pose.angle),
                 {.key = "angle",
                  .group = "Rotate",
                  .help = "Turns about the anchor. Positive is clockwise, since y points down.",
                  .unit = Unit::Degrees,
                  .slider = Range{-180, 180},
                  .factor = Factor::Rotate,
                  .feature = Feature::Linear}),
      entity_row(SKEWLAB_FIELD(pose.scale.x), {.key = "scaleX",
                                               .group = "Scale",
                                               .help = "Stretches along x. Negative mirrors; 0 flattens.",
                                               .unit = Unit::Factor,
                                               .slider = Range{-3, 3},
                                               .factor = Factor::Scale,
                                               .feature = Feature::Linear}),
      entity_row(SKEWLAB_FIELD(pose.scale.y), {.key = "scaleY",
                                               .group = "Scale",
                                               .help = "Stretches along y. Negative mirrors; 0 flattens.",
                                               .unit = Unit::Factor,
                                               .slider = Range{-3, 3},
                                               .factor = Factor::Scale,
                                               .feature = Feature::Linear,
                                               .axis = 1}),
      entity_row(SKEWLAB_FIELD(pose.position.x), {.key = "x",
                                                  .group = "Move",
                                                  .help = "Moves right, in the parent's pixels.",
                                                  .unit = Unit::Length,
                                                  .factor = Factor::Move,
                                                  .feature = Feature::Position}),
      entity_row(SKEWLAB_FIELD(pose.position.y), {.key = "y",
                                                  .group = "Move",
                                                  .help = "Moves down, in the parent's pixels.",
                                                  .unit = Unit::Length,
                                                  .factor = Factor::Move,
                                                  .feature = Feature::Position,
                                                  .axis = 1}),
      entity_row(SKEWLAB_FIELD(pose.anchor.x),
                 {.key = "anchorX",
                  .group = "Anchor",
                  .help = "The pivot, as a fraction of the width: 0 is the left edge, 1 the right.",
                  .unit = Unit::Fraction,
                  .factor = Factor::Anchor,
                  .feature = Feature::Pivot}),
      entity_row(SKEWLAB_FIELD(pose.anchor.y),
                 {.key = "anchorY",
                  .group = "Anchor",
                  .help = "The pivot, as a fraction of the height: 0 is the top edge, 1 the bottom.",
                  .unit = Unit::Fraction,
                  .factor = Factor::Anchor,
                  .feature = Feature::Pivot}),
      entity_row(SKEWLAB_FIELD(pose.placement),
                 {.key = "placement",
                  .group = "Anchor",
                  .help = "Which point x and y place.\ncorner: the untransformed corner, as in CSS.\nanchor: "
                          "the anchor, as in Akashic Engine.\nprinted: as in SkewableE's published code, "
                          "which has A where A⁻¹ belongs.",
                  .choices = placements,
                  .factor = Factor::Anchor,
                  .feature = Feature::Pivot}),
  };
  for (EntityProperty& row : rows) row.stage = Stage::Matrix;
  return rows;
}

Reason why_overlay_is_unused(const Usage& usage, const Value& value) {
  // There, what it shows does not depend on its kind.
  if (usage.is_in_space()) return std::nullopt;
  const Kind& kind = *usage.entity.props.kind;
  const Value first = usage.entity.props.kind.choice();
  if (!kind.overlays || usage.ever("kind", [&](const Value& other) { return other != first; }))
    return std::nullopt;
  for (std::size_t i = 0; i < overlay_traits.size(); ++i) {
    if (std::get<Flags>(value).has(i) && !kind.overlays->has(static_cast<Overlay>(i)))
      return "the overlay " + in_quotes(overlay_traits.at(i).name) + " does nothing on " +
             kind.with_article() + ".";
  }
  return std::nullopt;
}

EntityProperty overlays_row() {
  static std::array<std::string_view, overlay_traits.size()> names;
  static std::array<std::string_view, overlay_traits.size()> help;
  std::ranges::transform(overlay_traits, names.begin(), &OverlayTraits::name);
  std::ranges::transform(overlay_traits, help.begin(), &OverlayTraits::help);
  return entity_row(SKEWLAB_FIELD(overlays),
                    {.key = "overlays",
                     .group = "Overlays",
                     .help = "Drawings that explain the matrix. They are saved and exported with the scene.",
                     .choices = names,
                     .choice_help = help,
                     .feature = Feature::Overlays,
                     .why_unused = why_overlay_is_unused});
}

EntityRows overlay_option_rows() {
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Overlay options";
    if (info.feature == Feature::Any) info.feature = Feature::OverlayOptions;
    return entity_row(reach, std::move(info));
  };
  const auto label = [&](auto reach, PropertyInfo info) {
    info.content = Content::Label;
    info.as_typed = info.help.empty();
    if (info.help.empty())
      info.help =
          "Replaces the text of that arrow, axis or overlay. {} stands for the usual value, and none hides "
          "it.";
    return row(reach, std::move(info));
  };
  constexpr Range positive{1e-9, 1e9};
  using enum Overlay;
  return {
      row(SKEWLAB_FIELD(overlay_options.reach().grid_spacing),
          {.key = "gridSpacing",
           .help = "The distance between grid lines, in the entity's own units. It may be [x, y].",
           .unit = Unit::Length,
           .valid = positive,
           .feature = Feature::AxisOptions,
           .in_own_units = true,
           .overlay = Grid,
           .may_be_pair = true}),
      row(SKEWLAB_FIELD(overlay_options.reach().grid_color), {.key = "gridColor",
                                                              .help = "The colour of the grid's lines.",
                                                              .feature = Feature::AxisOptions,
                                                              .overlay = Grid}),
      row(SKEWLAB_FIELD(overlay_options.reach().grid_range),
          {.key = "gridRange",
           .help = "The smallest x and y that the grid reaches, then the largest, measured from the anchor.",
           .overlay = Grid,
           .parts = rectangle_parts,
           .range_example = rectangle_example}),
      row(SKEWLAB_FIELD(overlay_options.reach().basis_length),
          {.key = "basisLength",
           .help = "The length of a basis arrow before the transform, in the entity's own units. The other "
                   "overlays take it as 1.",
           .unit = Unit::Length,
           .valid = positive,
           .in_own_units = true,
           .needs = "overlays"}),
      row(SKEWLAB_FIELD(overlay_options.reach().x_color),
          {.key = "xColor",
           .help = "The colour of the x arrow, or of a matrix's first column.",
           .feature = Feature::AxisColors,
           .overlay = Basis}),
      row(SKEWLAB_FIELD(overlay_options.reach().y_color),
          {.key = "yColor",
           .help = "The colour of the y arrow, or of a matrix's second column.",
           .feature = Feature::AxisColors,
           .overlay = Basis}),
      row(SKEWLAB_FIELD(overlay_options.reach().z_color),
          {.key = "zColor",
           .help = "The colour of the z arrow in a space, or of a matrix's third column.",
           .feature = Feature::AxisColors,
           .role = Role::InSpace,
           .overlay = Basis}),
      label(SKEWLAB_FIELD(overlay_options.reach().x_label),
            {.key = "xLabel", .feature = Feature::AxisOptions, .overlay = Basis}),
      label(SKEWLAB_FIELD(overlay_options.reach().y_label),
            {.key = "yLabel", .feature = Feature::AxisOptions, .overlay = Basis}),
      label(SKEWLAB_FIELD(overlay_options.reach().z_label),
            {.key = "zLabel", .feature = Feature::ZAxis, .role = Role::InSpace, .overlay = Basis}),
      label(SKEWLAB_FIELD(overlay_options.reach().angle_label), {.key = "angleLabel", .overlay = Angles}),
      label(SKEWLAB_FIELD(overlay_options.reach().skew_x_label), {.key = "skewXLabel", .overlay = Angles}),
      label(SKEWLAB_FIELD(overlay_options.reach().skew_y_label), {.key = "skewYLabel", .overlay = Angles}),
      label(SKEWLAB_FIELD(overlay_options.reach().area_label), {.key = "areaLabel", .overlay = Area}),
      label(SKEWLAB_FIELD(overlay_options.reach().ellipse_label),
            {.key = "ellipseLabel", .overlay = Ellipse}),
      label(SKEWLAB_FIELD(overlay_options.reach().eigen_label), {.key = "eigenLabel", .overlay = Eigen}),
      label(SKEWLAB_FIELD(overlay_options.reach().matrix_label), {.key = "matrixLabel", .overlay = Matrix}),
      label(SKEWLAB_FIELD(overlay_options.reach().warning_label),
            {.key = "warningLabel",
             .help = "Replaces the warning that is drawn when the determinant is 0 or a skew is 90°. none "
                     "hides it.",
             .needs = "overlays",
             .or_needs = "blend"}),
  };
}

Reason why_blend_is_unused(const Usage& usage, const Value& /*value*/) {
  return usage.entity.tracks.empty() ? Reason(R"("blend" does nothing without "keys".)") : std::nullopt;
}

EntityRows factor_rows() {
  static constexpr std::array<std::string_view, 2> products{"own", "world"};
  static constexpr std::array<std::string_view, 2> step_orders{"acting", "written"};
  static constexpr std::array<std::string_view, 2> blends{"properties", "matrix"};
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Factors";
    info.stage = Stage::Matrix;
    return entity_row(reach, std::move(info));
  };
  return {
      row(SKEWLAB_FIELD(pose.order),
          {.key = "order",
           .help = "The order of move, rotate, scale and skew. The rightmost acts first.",
           .feature = Feature::Pivot}),
      row(SKEWLAB_FIELD(progress),
          {.key = "progress",
           .help = "Applies the factors one by one, from the untouched sprite (0) to the result (1).",
           .unit = Unit::Fraction,
           .valid = zero_to_one,
           .slider = zero_to_one,
           .feature = Feature::Position}),
      row(SKEWLAB_FIELD(space.reach().product),
          {.key = "product",
           .help = "Which product the matrix overlays show, and progress plays.\nown: the entity's own "
                   "factors.\nworld: the entity's matrix, then each ancestor's.",
           .choices = products,
           .feature = Feature::Position}),
      row(SKEWLAB_FIELD(space.reach().step_order),
          {.key = "stepOrder",
           .help =
               "The order in which progress and the steps overlay play the steps.\nacting: from the right, "
               "as they move the entity.\nwritten: from the left, as changes of the coordinate system.",
           .choices = step_orders,
           .feature = Feature::Chain}),
      row(SKEWLAB_FIELD(blend), {.key = "blend",
                                 .help = "What is interpolated between keys. matrix blends the matrix's "
                                         "cells, to show why that is wrong: a rotation shrinks on the way.",
                                 .choices = blends,
                                 .feature = Feature::Pivot,
                                 .why_unused = why_blend_is_unused}),
  };
}

Reason why_perspective_is_unused(const Usage& usage, const Value& /*value*/) {
  if (usage.has_children) return std::nullopt;
  return R"("perspective" does nothing without "children". For the entity itself, start its "transform" with perspective(…).)";
}

Reason why_preserve3d_is_unused(const Usage& usage, const Value& /*value*/) {
  return usage.has_children ? std::nullopt : Reason(R"("preserve3d" does nothing without "children".)");
}

EntityRows chain_rows() {
  static constexpr std::array<std::string_view, 2> backfaces{"visible", "hidden"};
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Chain and 3D";
    info.feature = Feature::Chain;
    info.stage = Stage::Matrix;
    return entity_row(reach, std::move(info));
  };
  return {
      row(SKEWLAB_FIELD(space.reach().transform),
          {.key = "transform",
           .help = "A CSS transform list, 2D or 3D. It acts first, about the anchor. {EXPR} may stand for "
                   "any number, or as a matrix for a step.",
           .parse = parse_chain,
           .mix = mix_chains}),
      row(SKEWLAB_FIELD(space.reach().perspective),
          {.key = "perspective",
           .help = "The distance of the eye from the entity's children, as in CSS. The nearer the eye, the "
                   "stronger the perspective.",
           .unit = Unit::Length,
           .valid = any_length,
           .why_unused = why_perspective_is_unused,
           .start_from_none = 800}),
      row(SKEWLAB_FIELD(space.reach().preserve3d),
          {.key = "preserve3d",
           .help = "Keeps the children's depth, and paints them by it, so planes may cross. When this is "
                   "off, they are flattened onto the entity and painted in order.",
           .why_unused = why_preserve3d_is_unused}),
      row(SKEWLAB_FIELD(space.reach().backface),
          {.key = "backface",
           .help =
               "hidden hides the entity while it faces away, together with the children that lie flat on it.",
           .choices = backfaces}),
  };
}

EntityRows size_rows() {
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Size";
    info.unit = Unit::Length;
    info.role = Role::Side;
    info.stage = Stage::Size;
    info.in_own_units = true;
    return entity_row(reach, std::move(info));
  };
  return {
      row(SKEWLAB_FIELD(width), {.key = "width",
                                 .help = "The width before the transform. By default it follows the image or "
                                         "the text, or else is 0. Text wraps to it.",
                                 .feature = Feature::Width}),
      row(SKEWLAB_FIELD(height),
          {.key = "height",
           .help = "The height before the transform. Give only one of the two, and an image keeps its shape.",
           .feature = Feature::Height,
           .axis = 1}),
  };
}

EntityProperty kind_choice_row() {
  static std::vector<std::string_view> names;
  static std::string help;
  for (const Kind* kind : all_kinds) {
    names.push_back(kind->name);
    help.append(help.empty() ? "" : "\n").append(kind->name).append(": ").append(kind->help);
  }
  const auto why_blank = [](const Usage& usage, const Value& value) {
    const KindId kind(std::get<Choice>(value));
    return kind->why_blank != nullptr ? kind->why_blank(usage) : std::nullopt;
  };
  return entity_row(SKEWLAB_FIELD(kind), {.key = "kind",
                                          .group = "Look",
                                          .help = help,
                                          .choices = names,
                                          .role = Role::Kind,
                                          .stage = Stage::Size,
                                          .why_unused = why_blank});
}

EntityRows look_rows() {
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Look";
    return entity_row(reach, std::move(info));
  };
  return {
      kind_choice_row(),
      row(SKEWLAB_FIELD(image),
          {.key = "image",
           .help =
               "A picture's path, relative to the scene file, or a built-in one such as builtin:jellyfish.",
           .feature = Feature::Picture,
           .asset = Asset::Picture}),
      row(SKEWLAB_FIELD(crop),
          {.key = "crop",
           .help = "The part of the picture to show, as x, y, width and height in its pixels: one frame of a "
                   "sprite sheet. The entity's size then follows that part.",
           .unit = Unit::Length,
           .valid = any_length,
           .feature = Feature::Picture,
           .needs = "image",
           .parts = "x, y, width, height",
           .jumps = true}),
      row(SKEWLAB_FIELD(color), {.key = "color",
                                 .help = "Fills the shape, tints an image, or colours text.",
                                 .feature = Feature::Color}),
      row(SKEWLAB_FIELD(opacity),
          {.key = "opacity",
           .help = "1 is opaque and 0 invisible. The children's opacity is multiplied by it.",
           .unit = Unit::Fraction,
           .valid = zero_to_one,
           .slider = zero_to_one,
           .feature = Feature::Position}),
      row(SKEWLAB_FIELD(visible),
          {.key = "visible", .help = "When this is off, the entity and its children are hidden."}),
  };
}

EntityRows stroke_rows() {
  static constexpr std::array<std::string_view, 3> heads{"none", "end", "both"};
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Stroke";
    if (info.feature != Feature::Stroke) info.needs = "stroke";
    return entity_row(reach, std::move(info));
  };
  return {
      row(SKEWLAB_FIELD(stroke.reach().color),
          {.key = "stroke",
           .help = "The colour of the outline of an ellipse, a path or a rectangle.",
           .feature = Feature::Stroke}),
      row(SKEWLAB_FIELD(stroke.reach().width),
          {.key = "strokeWidth",
           .help = "The thickness of the line, in stage pixels. A transform does not shear it.",
           .unit = Unit::Length,
           .valid = {0, 1000},
           .feature = Feature::StrokeWidth}),
      row(SKEWLAB_FIELD(stroke.reach().dash), {.key = "dash",
                                               .help = "The lengths of a dash and of a gap, in pixels.",
                                               .unit = Unit::Length,
                                               .valid = {0, 1e6},
                                               .feature = Feature::Dash,
                                               .parts = "on, off"}),
      row(SKEWLAB_FIELD(stroke.reach().heads), {.key = "heads",
                                                .help = "Arrowheads on an open path or an arc.",
                                                .choices = heads,
                                                .feature = Feature::Heads}),
      row(SKEWLAB_FIELD(stroke.reach().scales), {.key = "strokeScales",
                                                 .help = "Transforms the stroke with the shape, as SVG does.",
                                                 .feature = Feature::StrokeScaling}),
  };
}

EntityRows text_rows() {
  static constexpr std::array<std::string_view, 3> aligns{"left", "center", "right"};
  static constexpr std::array<std::string_view, 3> bullets{"none", "together", "one by one"};
  static constexpr std::array<std::string_view, 9> sides{"auto", "n", "ne", "e", "se", "s", "sw", "w", "nw"};
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Text";
    if (info.content != Content::EntityText) info.needs = "text";
    return entity_row(reach, std::move(info));
  };
  return {
      row(SKEWLAB_FIELD(text),
          {.key = "text",
           .help = R"(Text in any script, with TeX between \( and \). A formula's is all TeX.)",
           .feature = Feature::Text,
           .stage = Stage::Size,
           .content = Content::EntityText,
           .lines = 3,
           .as_typed = true}),
      row(SKEWLAB_FIELD(font), {.key = "font",
                                .help = "A font file beside the scene, an installed family, or code. With "
                                        "commas between, several are tried in turn.",
                                .feature = Feature::Font,
                                .asset = Asset::Fonts}),
      row(SKEWLAB_FIELD(font_size), {.key = "fontSize",
                                     .help = "The size of the text: the height of an em.",
                                     .unit = Unit::Length,
                                     .valid = {0, 10000},
                                     .feature = Feature::Text,
                                     .stage = Stage::Size}),
      row(SKEWLAB_FIELD(bold),
          {.key = "bold", .help = "Uses the heavier weight.", .feature = Feature::Prose}),
      row(SKEWLAB_FIELD(align), {.key = "align",
                                 .help = "Aligns the lines of text within the width.",
                                 .choices = aligns,
                                 .feature = Feature::Prose}),
      row(SKEWLAB_FIELD(bullets),
          {.key = "bullets",
           .help = "Makes each paragraph an item of a list. Spaces before one indent it a level.\ntogether: "
                   "all are shown at once.\none by one: in a talk, each comes in on a click.",
           .choices = bullets,
           .feature = Feature::Wrapping}),
      row(SKEWLAB_FIELD(label_at),
          {.key = "labelAt",
           .help = "Which side of a point or an arrow its name stands on, as a compass direction: n is "
                   "above, and e to the right.\nauto: wherever there is room.",
           .choices = sides,
           .feature = Feature::Name}),
  };
}

EntityRows talk_rows() {
  return {
      make_property<Props>(
          SKEWLAB_FIELD(appear),
          {.key = "appear",
           .group = "In a talk",
           .help = "The click of the slide on which the entity appears. At 0 it is there from the start.",
           .unit = Unit::Whole,
           .valid = {0, 1000},
           .slider = Range{0, 10},
           .feature = Feature::Drawn,
           .role = Role::Arrival,
           .jumps = true}),
      entity_row(SKEWLAB_FIELD(live),
                 {.key = "live",
                  .group = "In a talk",
                  .help = "Whether the entity and its children can be dragged in a talk or a live figure. By "
                          "default, pictures, shapes and points can, and text cannot. In a figure with links "
                          "or overlays, only what drives the figure can.",
                  .feature = Feature::Position,
                  .role = Role::Live}),
  };
}

}  // namespace

EntityRows shared_rows() {
  EntityRows all;
  for (const EntityRows& rows : {pose_rows(),
                                 {overlays_row()},
                                 overlay_option_rows(),
                                 factor_rows(),
                                 chain_rows(),
                                 pin_rows(),
                                 tree_rows(),
                                 size_rows(),
                                 look_rows(),
                                 stroke_rows(),
                                 text_rows(),
                                 talk_rows()})
    all.insert(all.end(), rows.begin(), rows.end());
  add_z_rows(all);
  return all;
}

}  // namespace skewlab
