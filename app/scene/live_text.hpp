#pragma once

#include <string_view>
#include <vector>

#include "scene/frame.hpp"

namespace skewlab {

/// Replaces each {ID.KEY} or {ID.KEY:DECIMALS} in a label's text with its value in `frame`.
/// KEY is a numeric property, `det`, or a cell of the world matrix, `a` to `f`. Other braces stay as typed.
[[nodiscard]] std::string fill_live_values(std::string_view text, const Frame& frame,
                                           bool ascii_minus = false);

/// Braces in a text that look like {ID.KEY}.
struct LiveField {
  /// With its braces.
  std::string_view whole;
  std::string_view id;
  /// Whether KEY and DECIMALS are ones that can be shown.
  bool is_valid = false;
};

[[nodiscard]] std::vector<LiveField> live_fields(std::string_view text);

}  // namespace skewlab
