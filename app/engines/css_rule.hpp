#pragma once

#include <string_view>

#include "engines/engine.hpp"

namespace skewlab::engines {

/// Reads a transform list, declarations, or a whole rule, as a browser does for an HTML box. With `centred`
/// false, the origin is (0, 0) unless the text gives one.
[[nodiscard]] Input read_css_rule(std::string_view text, bool centred = true);

}  // namespace skewlab::engines
