// The name of an output, with fields in braces that differ from file to file.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace skewlab {

inline constexpr std::array<std::string_view, 5> pattern_fields{"{name}", "{slide}", "{slideName}", "{theme}",
                                                                "{frame}"};

/// `values` are in the order of pattern_fields. Braces within a value stay as they are.
[[nodiscard]] std::string filled_pattern(std::string_view pattern, const std::array<std::string, 5>& values);
/// A slide's name as one part of a file name, on any system.
[[nodiscard]] std::string file_word(std::string_view name);

}  // namespace skewlab
