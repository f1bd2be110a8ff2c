#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skewlab {

/// An sRGB colour with straight (not premultiplied) alpha.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  /// In one comparison, since pictures are compared pixel by pixel.
  constexpr bool operator==(const Color& other) const {
    return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
  }
};

[[nodiscard]] constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color black = rgb(0x000000);
inline constexpr Color transparent{0, 0, 0, 0};

/// `color` with its alpha multiplied by `opacity`.
[[nodiscard]] Color faded(Color color, double opacity);

/// Each channel multiplied by alpha: the form that the GPU blends.
[[nodiscard]] constexpr Color premultiplied(Color color) {
  const auto scaled = [&](int channel) { return static_cast<std::uint8_t>((channel * color.a + 127) / 255); };
  return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

/// From `from` at 0 to `to` at 1, weighted by alpha, so that fading to transparent keeps the hue.
[[nodiscard]] Color mix(Color from, Color to, double t);

[[nodiscard]] std::optional<Color> css_color_named(std::string_view lower_case);
[[nodiscard]] std::vector<std::string_view> css_color_names();
/// As CSS writes one: hex, a name, rgb() or hsl().
[[nodiscard]] std::optional<Color> parse_color(std::string_view text);

/// #rrggbb, #rrggbbaa or "transparent".
[[nodiscard]] std::string format_color(Color color);

}  // namespace skewlab
