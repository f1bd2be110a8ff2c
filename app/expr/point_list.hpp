#pragma once

#include <string_view>
#include <vector>

#include "expr/parsed_text.hpp"

namespace skewlab {

/// Points with commas between, each a field: [1, 2], {EXPR}, or the id of a point.
struct PointList : ParsedText::Form {
  /// For each: whether it is one name with no braces.
  std::vector<bool> is_named;
  /// The x and the y of the first; then its x, y and z for a space.
  std::vector<Expression> coordinates;
};

/// Anything but `count` of them is an Error.
[[nodiscard]] ParsedText parse_points(std::string_view text, std::size_t count);
/// Each point part of the way to the other's. If either is empty, it changes on arrival.
[[nodiscard]] ParsedText mix_points(const ParsedText& from, const ParsedText& to, double t);

}  // namespace skewlab
