#pragma once

#include "scene/frame.hpp"

namespace skewlab {

/// Replaces each {ID.KEY} or {ID.KEY:DECIMALS} in a label's text with its value in `frame`.
/// KEY is a numeric property, `det`, or a cell of the world matrix, `a` to `f`. Other braces stay as typed.
[[nodiscard]] std::string fill_live_values(std::string_view text, const Frame& frame);

}  // namespace skewlab
