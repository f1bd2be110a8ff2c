#include "scene/property_rows.hpp"

#include <array>
#include <string_view>

#include "engines/step_blend.hpp"
#include "scene/live_fields.hpp"

namespace skewlab {
namespace {

constexpr std::array<std::string_view, 2> fill_rules{"nonzero", "evenodd"};
constexpr std::array<std::string_view, 3> head_choices{"none", "end", "both"};
constexpr std::array<std::string_view, 3> show_choices{"own", "world", "inverse"};
constexpr std::array<std::string_view, 4> cell_choices{"2x2", "2x3", "3x3", "4x4"};
constexpr std::array<std::string_view, 2> backfaces{"visible", "hidden"};
constexpr std::array<std::string_view, 2> products{"own", "world"};
constexpr KindSet chained = KindSet::all_but({EntityKind::Engines, EntityKind::Number});
constexpr std::string_view range_parts = "least x, least y, greatest x, greatest y";

}  // namespace

EntityRows figure_rows() {
  using enum EntityKind;
  const auto row = [](auto reach, PropertyInfo info) { return entity_row(reach, std::move(info)); };
  return {
      row(SKEWLAB_FIELD(math.reach().value),
          {.key = "value", .group = "Number", .help = "What {ID.value} comes to.", .kinds = {Number}}),
      row(SKEWLAB_FIELD(math.reach().min),
          {.key = "min", .group = "Number", .help = "The low end of its slider.", .kinds = {Number}}),
      row(SKEWLAB_FIELD(math.reach().max),
          {.key = "max", .group = "Number", .help = "The high end of its slider.", .kinds = {Number}}),
      row(SKEWLAB_FIELD(math.reach().unit), {.key = "unit",
                                             .group = "Plane",
                                             .help = "Pixels to one unit.",
                                             .valid = {1e-6, 1e6},
                                             .kinds = {Plane}}),
      row(SKEWLAB_FIELD(math.reach().y_up), {.key = "yUp",
                                             .group = "Plane",
                                             .help = "y points up, so a positive angle looks anticlockwise.",
                                             .kinds = {Plane}}),
      row(SKEWLAB_FIELD(math.reach().range), {.key = "range",
                                              .group = "Plane",
                                              .help = "The least x and y that it draws, then the greatest.",
                                              .kinds = {Plane},
                                              .parts = range_parts}),
      row(SKEWLAB_FIELD(math.reach().tick_size),
          {.key = "tickSize",
           .group = "Plane",
           .help = "The size of the numbers on its axes. 0 leaves them out.",
           .valid = {0, 1000},
           .kinds = {Plane}}),
      row(SKEWLAB_FIELD(math.reach().of), {.key = "of",
                                           .group = "Matrix",
                                           .help = "The id of the entity whose matrix it shows.",
                                           .kinds = {Matrix}}),
      row(SKEWLAB_FIELD(math.reach().show), {.key = "show",
                                             .group = "Matrix",
                                             .help = "own: that entity's alone.\nworld: with its ancestors', "
                                                     "as far as its plane.\ninverse: the inverse of that.",
                                             .choices = show_choices,
                                             .kinds = {Matrix}}),
      row(SKEWLAB_FIELD(math.reach().cells), {.key = "cells",
                                              .group = "Matrix",
                                              .help = "Rows by columns.",
                                              .choices = cell_choices,
                                              .kinds = {Matrix}}),
      row(SKEWLAB_FIELD(shape.reach().points), {.key = "points",
                                                .group = "Path",
                                                .help = "Its corners, each x,y. Drag them on the stage.",
                                                .kinds = {PathShape},
                                                .parts = "x, y…",
                                                .lines = 2}),
      row(SKEWLAB_FIELD(shape.reach().closed), {.key = "closed",
                                                .group = "Path",
                                                .help = "Joins the last point to the first.",
                                                .kinds = {PathShape},
                                                .needs = "points"}),
      row(SKEWLAB_FIELD(shape.reach().d),
          {.key = "d",
           .group = "Path",
           .help = "SVG path data, in place of points. {EXPR} may stand for any number.",
           .kinds = {PathShape},
           .check = check_path_data,
           .lines = 2}),
      row(SKEWLAB_FIELD(shape.reach().fill_rule), {.key = "fillRule",
                                                   .group = "Path",
                                                   .help = "evenodd makes a hole of every second layer.",
                                                   .choices = fill_rules,
                                                   .kinds = {PathShape}}),
      row(SKEWLAB_FIELD(shape.reach().start_angle),
          {.key = "startAngle",
           .group = "Arc",
           .help = "Where the arc starts, from the x axis towards y.",
           .unit = Unit::Degrees,
           .slider = Range{-360, 360},
           .kinds = {Ellipse}}),
      row(SKEWLAB_FIELD(shape.reach().end_angle), {.key = "endAngle",
                                                   .group = "Arc",
                                                   .help = "Where it ends. With a fill it is a wedge.",
                                                   .unit = Unit::Degrees,
                                                   .slider = Range{-360, 360},
                                                   .kinds = {Ellipse}}),
      row(SKEWLAB_FIELD(shape.reach().radius), {.key = "radius",
                                                .group = "Point",
                                                .help = "Of the dot, in pixels.",
                                                .valid = {0, 1000},
                                                .kinds = {Point}}),
  };
}

EntityRows stroke_rows() {
  using enum EntityKind;
  const auto row = [](auto reach, PropertyInfo info) { return entity_row(reach, std::move(info)); };
  return {
      row(SKEWLAB_FIELD(shape.reach().corner_radius), {.key = "cornerRadius",
                                                       .group = "Stroke",
                                                       .help = "Rounds a rectangle or a picture.",
                                                       .unit = Unit::Length,
                                                       .valid = {0, 1e9},
                                                       .kinds = {Sprite}}),
      row(SKEWLAB_FIELD(shape.reach().stroke), {.key = "stroke",
                                                .group = "Stroke",
                                                .help = "The colour of its outline.",
                                                .kinds = {Sprite, Ellipse, PathShape, Point}}),
      row(SKEWLAB_FIELD(stroke_width), {.key = "strokeWidth",
                                        .group = "Stroke",
                                        .help = "Its thickness on the stage, in pixels.",
                                        .unit = Unit::Length,
                                        .valid = {0, 1000},
                                        .kinds = {Sprite, Arrow, Ellipse, PathShape, Point},
                                        .needs = "stroke",
                                        .always = {Arrow}}),
      row(SKEWLAB_FIELD(shape.reach().dash), {.key = "dash",
                                              .group = "Stroke",
                                              .help = "The lengths of a dash and of a gap, in pixels.",
                                              .unit = Unit::Length,
                                              .valid = {0, 1e6},
                                              .kinds = {Sprite, Arrow, Ellipse, PathShape},
                                              .needs = "stroke",
                                              .always = {Arrow},
                                              .parts = "on, off"}),
      row(SKEWLAB_FIELD(shape.reach().heads), {.key = "heads",
                                               .group = "Stroke",
                                               .help = "Arrowheads on an open path or an arc.",
                                               .choices = head_choices,
                                               .kinds = {Ellipse, PathShape},
                                               .needs = "stroke"}),
      row(SKEWLAB_FIELD(shape.reach().stroke_scales),
          {.key = "strokeScales",
           .group = "Stroke",
           .help = "Transforms the stroke with the shape, as SVG does.",
           .kinds = {Sprite, Ellipse, PathShape},
           .needs = "stroke"}),
  };
}

EntityRows space_rows() {
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Chain and 3D";
    info.kinds = chained;
    return entity_row(reach, std::move(info));
  };
  return {
      row(SKEWLAB_FIELD(space.reach().transform),
          {.key = "transform",
           .help = "A CSS transform list, 2D or 3D. It acts first, about the anchor. {EXPR} may stand for "
                   "any number.",
           .check = check_chain,
           .mix = engines::mix_text}),
      row(SKEWLAB_FIELD(space.reach().perspective),
          {.key = "perspective",
           .help = "How far the eye is, for its children. The nearer, the stronger.",
           .unit = Unit::Length,
           .valid = {0, 1e9}}),
      row(SKEWLAB_FIELD(space.reach().preserve3d),
          {.key = "preserve3d", .help = "Its children keep their depth. Off, they are flattened onto it."}),
      row(SKEWLAB_FIELD(space.reach().backface),
          {.key = "backface", .help = "hidden leaves it out while it faces away.", .choices = backfaces}),
  };
}

EntityProperty product_row() {
  return entity_row(
      SKEWLAB_FIELD(space.reach().product),
      {.key = "product",
       .group = "Factors",
       .help = "What the matrix overlays show and progress plays.\nown: its own factors.\nworld: its "
               "matrix, then each ancestor's.",
       .choices = products,
       .kinds = chained});
}

EntityRows overlay_rows() {
  constexpr KindSet explained =
      KindSet::all_but({EntityKind::Engines, EntityKind::Card, EntityKind::Point, EntityKind::Number});
  const auto row = [&](auto reach, PropertyInfo info) {
    info.group = "Overlay options";
    info.kinds = explained;
    if (info.help.empty()) {
      info.help = "Its wording. {} stands for the usual value, and none leaves it out.";
      info.as_typed = true;
    }
    return entity_row(reach, std::move(info));
  };
  constexpr Range positive{1e-9, 1e9};
  constexpr KindSet plane{EntityKind::Plane};
  using enum Overlay;
  return {
      row(SKEWLAB_FIELD(marks.reach().grid_spacing), {.key = "gridSpacing",
                                                      .help = "From one line to the next, in its own units.",
                                                      .unit = Unit::Length,
                                                      .valid = positive,
                                                      .overlay = Grid,
                                                      .always = plane}),
      row(SKEWLAB_FIELD(marks.reach().grid_range),
          {.key = "gridRange",
           .help = "The least x and y of the grid, then the greatest, from the anchor.",
           .overlay = Grid,
           .parts = range_parts}),
      row(SKEWLAB_FIELD(marks.reach().basis_length),
          {.key = "basisLength",
           .help = "The length that the overlays call 1, in its own units.",
           .unit = Unit::Length,
           .valid = positive,
           .needs = "overlays"}),
      row(SKEWLAB_FIELD(marks.reach().x_color),
          {.key = "xColor", .help = "Of the x arrow.", .overlay = Basis}),
      row(SKEWLAB_FIELD(marks.reach().y_color),
          {.key = "yColor", .help = "Of the y arrow.", .overlay = Basis}),
      row(SKEWLAB_FIELD(marks.reach().x_label), {.key = "xLabel", .overlay = Basis, .always = plane}),
      row(SKEWLAB_FIELD(marks.reach().y_label), {.key = "yLabel", .overlay = Basis, .always = plane}),
      row(SKEWLAB_FIELD(marks.reach().angle_label), {.key = "angleLabel", .overlay = Angles}),
      row(SKEWLAB_FIELD(marks.reach().skew_x_label), {.key = "skewXLabel", .overlay = Angles}),
      row(SKEWLAB_FIELD(marks.reach().skew_y_label), {.key = "skewYLabel", .overlay = Angles}),
      row(SKEWLAB_FIELD(marks.reach().area_label), {.key = "areaLabel", .overlay = Area}),
      row(SKEWLAB_FIELD(marks.reach().ellipse_label), {.key = "ellipseLabel", .overlay = Ellipse}),
      row(SKEWLAB_FIELD(marks.reach().eigen_label), {.key = "eigenLabel", .overlay = Eigen}),
      row(SKEWLAB_FIELD(marks.reach().matrix_label), {.key = "matrixLabel", .overlay = Matrix}),
      row(SKEWLAB_FIELD(marks.reach().warning_label),
          {.key = "warningLabel",
           .help = "Stands for the sentence on a collapsed matrix. none leaves it out.",
           .needs = "overlays"}),
  };
}

}  // namespace skewlab
