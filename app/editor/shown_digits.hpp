#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "editor/drag.hpp"

// Drags and sliders that keep to the digits that a scene's texts show leave a worked sum true.

namespace skewlab {

/// The most decimals that any text shows of ID.KEY. Empty if none shows it.
[[nodiscard]] std::optional<int> shown_decimals(const Frame& frame, std::string_view id,
                                                std::string_view key);

/// For the entity's numbers, or those that its plain links pass a drag on to.
[[nodiscard]] DragSteps shown_digits(const Frame& frame, std::size_t index);

/// The nearest multiple of its `snap`, if it has one.
[[nodiscard]] double snapped(const Props& props, double value);

}  // namespace skewlab
