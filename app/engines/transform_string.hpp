#pragma once

#include <string_view>

#include "math/affine.hpp"

namespace skewlab::engines {

enum class Syntax {
  Css,
  Svg,
  /// Either of those, or six bare numbers.
  Pasted,
};

/// The matrix of a CSS transform list or an SVG transform attribute. It accepts what people paste where that
/// has one meaning: `transform: …;` with a `transform-origin` in px, `transform="…"`, `30°`. Anything else is
/// an Error that points at the column.
[[nodiscard]] Affine parse_transform(std::string_view text, Syntax syntax);

}  // namespace skewlab::engines
