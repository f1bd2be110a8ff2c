#pragma once

#include <cstddef>
#include <vector>

#include "player/sliders.hpp"

namespace skewlab {

inline constexpr std::size_t most_figure_sliders = 24;

/// Each `number` that no link drives.
[[nodiscard]] std::vector<SlideSlider> free_numbers(const Frame& frame);

/// Those of a live figure: its slide's, or without any, the first of its free numbers.
[[nodiscard]] Sliders figure_sliders(const Frame& frame);

}  // namespace skewlab
