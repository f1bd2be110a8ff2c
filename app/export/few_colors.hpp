// Few colours for a picture of lines and flat areas, which a lossless coder then packs far smaller.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/color.hpp"

namespace skewlab {

struct ColorCount {
  Color color;
  std::uint64_t pixels = 0;
  /// It fills areas, where the least error would show.
  bool is_flat = false;
  /// It lies within a gradient, where a small error would show as a band.
  bool is_shaded = false;
};

struct FewColors {
  std::vector<Color> colors;
  /// For each colour that was counted, the index of the nearest.
  std::vector<std::uint8_t> nearest;
};

/// Chooses among the colours, each time the one whose error is greatest over all its pixels, until the errors
/// that are left suit the quality, from 0 to 100. Flat areas so keep their colours exactly. Empty if
/// `most` colours are too few for that, as they are for a photograph.
[[nodiscard]] std::optional<FewColors> choose_few_colors(const std::vector<ColorCount>& counts,
                                                         double quality, std::size_t most);

}  // namespace skewlab
