#pragma once

#include <optional>

#include "eval/frame.hpp"

// A group is selected and dragged as one, until the selection is inside it.
namespace skewlab {

/// What a click on the node at `index` selects: the outermost group round it that does not hold the
/// selection, or else the node. A point is always taken by itself, and so is what a plane, a space or a
/// perspective holds. In a talk, so is an entity with `live`.
[[nodiscard]] std::size_t with_its_group(const Frame& frame, std::size_t index,
                                         std::optional<std::size_t> selected, bool is_presenting);

/// What a double click on it selects: one level further in. Empty if the selection is no group round it.
[[nodiscard]] std::optional<std::size_t> inside_group(const Frame& frame, std::size_t index,
                                                      std::size_t selected);

}  // namespace skewlab
