#pragma once

#include <optional>

#include "draw/display_list.hpp"

namespace skewlab {

/// The upright box round all the ink of the list, if there is any. The ground of a menko table fills `stage`.
[[nodiscard]] std::optional<Rect> extent_of(const DisplayList& list, const Rect& stage);

}  // namespace skewlab
