#include "export/few_colors.hpp"

#include <algorithm>
#include <cmath>

namespace skewlab {
namespace {

/// In levels squared, with each channel weighted as the eye weighs it.
float squared_error(Color a, Color b) {
  const auto square = [](int difference) { return static_cast<float>(difference * difference); };
  return 0.3F * square(a.r - b.r) + 0.55F * square(a.g - b.g) + 0.15F * square(a.b - b.b) + square(a.a - b.a);
}

}  // namespace

std::optional<FewColors> choose_few_colors(const std::vector<ColorCount>& counts, double quality,
                                           std::size_t most) {
  // A colour is good enough within this many levels if it has a few pixels, or within 0.4 of that if it has
  // many.
  const auto tolerance = static_cast<float>(0.8 * (100 - quality));
  constexpr float few_pixels = 12;
  FewColors palette{{}, std::vector<std::uint8_t>(counts.size())};
  std::vector<float> errors(counts.size(), HUGE_VALF);
  auto worst =
      static_cast<std::size_t>(std::ranges::max_element(counts, {}, &ColorCount::pixels) - counts.begin());
  while (worst < counts.size()) {
    if (palette.colors.size() == most) return std::nullopt;
    const Color chosen = palette.colors.emplace_back(counts[worst].color);
    float greatest = few_pixels * tolerance * tolerance;
    worst = counts.size();
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if (const float error = squared_error(counts[i].color, chosen); error < errors[i]) {
        errors[i] = error;
        palette.nearest[i] = static_cast<std::uint8_t>(palette.colors.size() - 1);
      }
      const float pixels = std::max(static_cast<float>(counts[i].pixels), few_pixels / 2);
      const float total = errors[i] * std::max(pixels, counts[i].is_shaded ? 40 * few_pixels : 0);
      const bool shows = counts[i].is_flat || counts[i].is_shaded || errors[i] > tolerance * tolerance / 6;
      if (shows && total > greatest) std::tie(greatest, worst) = std::pair(total, i);
    }
  }
  return palette;
}

}  // namespace skewlab
