#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/color.hpp"
#include "math/pose.hpp"

namespace skewlab {

enum class Theme : std::uint8_t { Dark, Light };
inline constexpr std::array<std::string_view, 2> theme_names{"dark", "light"};

/// The colours that mean something, the same in pictures and in panels. The factors' hues are those of
/// Okabe and Ito's palette for colour-blind viewers, darkened for the light theme. Colour is never the only
/// cue: each factor has its letter, and each handle its shape.
struct Palette {
  Color background, panel, text, muted, grid;
  Color move, rotate, scale, skew, anchor;
  Color x_axis, y_axis;
  Color eigen, warning;

  [[nodiscard]] Color of(Factor factor) const;
};

[[nodiscard]] const Palette& palette(Theme theme);

/// A fixed colour, or one of the palette's by name, which follows the theme.
struct Paint {
  Color fixed = white;
  Color Palette::*named = nullptr;

  [[nodiscard]] Color in(Theme theme) const { return named != nullptr ? palette(theme).*named : fixed; }
  bool operator==(const Paint&) const = default;
};

/// A CSS hex colour, "transparent", or a palette name such as "skew".
[[nodiscard]] std::optional<Paint> parse_paint(std::string_view text);
[[nodiscard]] std::string format_paint(const Paint& paint);

inline constexpr std::array<std::string_view, 10> paint_names{"text",  "muted", "panel",  "move", "rotate",
                                                              "scale", "skew",  "anchor", "x",    "y"};

}  // namespace skewlab
