#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/document.hpp"

namespace skewlab {

/// The text of a scene file, changed only where `after` differs from `before`, which is what that text says.
/// Comments, order, spelling and layout stay. UTF-16 becomes UTF-8. Empty if the result would not read back
/// as `after`.
[[nodiscard]] std::optional<std::string> patched_scene(std::string_view bytes, const Document& before,
                                                       const Document& after);

}  // namespace skewlab
