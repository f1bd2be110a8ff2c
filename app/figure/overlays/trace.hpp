#pragma once

#include <span>

#include "figure/sheet.hpp"

namespace skewlab {

/// In the world, or in the units of its space. Where there are none, the sheet gets a note that says why.
[[nodiscard]] std::span<const Line3> trace_lines(Sheet& sheet, const Node& node);
[[nodiscard]] Color trace_color(const Sheet& sheet, const Node& node);

}  // namespace skewlab
