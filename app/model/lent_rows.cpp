#include "model/lent_rows.hpp"

#include "model/kind.hpp"

namespace skewlab {
namespace {

std::optional<std::string> why_range_is_odd(const Usage& usage, const Value& value) {
  const bool is_space = usage.entity.props.kind->space_axes != nullptr;
  if (is_space == (std::get<NumberList>(value).size() == 6)) return std::nullopt;
  return is_space
             ? R"(a space's "range" has six numbers: the least x, y and z, then the greatest. Its z is taken to be -3 to 3.)"
             : R"(a plane has no z, so its "range" has four numbers.)";
}

}  // namespace

EntityRows coordinate_rows() {
  return {kind_row<&CoordinateFields::unit>(
              {.key = "unit",
               .group = "Axes",
               .help = "How many pixels one unit takes. A plane whose axes differ takes [x, y].",
               .valid = {1e-6, 1e6},
               .feature = Feature::Coordinates,
               .stage = Stage::ChildUnits,
               .may_be_pair = true}),
          kind_row<&CoordinateFields::range>(
              {.key = "range",
               .group = "Axes",
               .help = "The smallest x and y that the axes reach, then the largest. A space takes six "
                       "numbers, with z, and defaults to -3 to 3.",
               .feature = Feature::Coordinates,
               .why_unused = why_range_is_odd,
               .parts = rectangle_parts,
               .space_parts = "least x, least y, least z, greatest x, greatest y, greatest z",
               .range_example = "[-4, -3, 4, 3], or for a space [-3, 0, -3, 3, 2, 3]"}),
          kind_row<&CoordinateFields::tick_size>(
              {.key = "tickSize",
               .group = "Axes",
               .help = "The font size of the numbers on the axes: 18 on a 1280 × 720 stage. 0 hides them.",
               .valid = {0, 1000},
               .feature = Feature::Coordinates})};
}

EntityProperty subject_row() {
  return kind_row<&SubjectFields::of>(
      {.key = "of",
       .group = "Matrix",
       .help = "The id of the entity whose matrix is shown. For a view, the id of a camera.",
       .feature = Feature::Subject,
       .stage = Stage::Size,
       .content = Content::Id});
}

}  // namespace skewlab
