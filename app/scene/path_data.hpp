#pragma once

#include <string_view>

#include "math/contours.hpp"

namespace skewlab {

/// Reads SVG path data. Anything else is an Error that points at the column. After a Close comes a Move.
[[nodiscard]] Contours parse_path_data(std::string_view text);

}  // namespace skewlab
