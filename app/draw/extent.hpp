#pragma once

#include <optional>

#include "draw/display_list.hpp"

namespace skewlab {

/// The upright box round all the ink of the list, if there is any. The ground of a menko table fills `stage`.
/// If it is `rough`, the clear parts of pictures count as ink, which is quicker.
[[nodiscard]] std::optional<Rect> extent_of(const DisplayList& list, const Rect& stage, bool rough = false);

}  // namespace skewlab
