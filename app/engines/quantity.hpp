#pragma once

#include <cstdint>

#include "base/scanner.hpp"

namespace skewlab::engines {

/// Whether lengths and angles need their units, as they do in CSS and do not in an SVG attribute.
enum class Syntax : std::uint8_t { Css, Svg };

enum class Measure : char { Length = 'l', Angle = 'a', Scale = 's', Number = 'n' };

/// Pixels, degrees or a plain number. A length may add a share of the box's width or height.
struct Quantity {
  double fixed = 0;
  double share = 0;

  [[nodiscard]] double of(double side) const { return fixed + share * side; }
};

/// A number with its unit, or a calc() of them.
[[nodiscard]] Quantity read_quantity(Scanner& in, Measure measure, Syntax syntax = Syntax::Css);

}  // namespace skewlab::engines
