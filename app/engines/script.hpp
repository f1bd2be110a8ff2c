#pragma once

#include <string_view>

#include "base/json.hpp"

namespace skewlab::engines {

/// What pasted code sets, in order: JSON, an object literal, assignments and setters in JavaScript or
/// GDScript, or a tag's attributes. Arithmetic on constants is worked out, and any other value is kept as its
/// text. Nothing is run.
[[nodiscard]] Json::Object read_script(std::string_view text);

}  // namespace skewlab::engines
