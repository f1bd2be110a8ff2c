#pragma once

#include <span>
#include <string>

#include "editor/fresh_ids.hpp"
#include "eval/frame.hpp"

namespace skewlab {

/// Turns the new group at `index` into a grid: a group that holds a cell, which repeats what the group held.
/// `roots` are those entities in `before`, the frame in which they were not yet grouped. A grid that would
/// leave the stage is moved and shrunk to fit. Returns its id.
[[nodiscard]] std::string repeat_in_grid(Document& document, std::size_t index, const Frame& before,
                                         std::span<const std::size_t> roots, FreshIds& ids);

}  // namespace skewlab
