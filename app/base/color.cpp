#include "base/color.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"

namespace skewlab {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

std::uint8_t to_byte(double value) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
}

}  // namespace

Color faded(Color color, double opacity) {
  if (opacity < 1) color.a = to_byte(color.a * opacity);
  return color;
}

Color mix(Color from, Color to, double t) {
  const double alpha = std::lerp(from.a, to.a, t);
  const double share = alpha > 0 ? t * to.a / alpha : t;
  const auto channel = [&](double a, double b) { return to_byte(std::lerp(a, b, share)); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), to_byte(alpha)};
}

std::optional<Color> parse_color(std::string_view text) {
  const std::string lower = lowercase(trim(text));
  if (lower == "transparent") return transparent;
  if (!lower.starts_with('#') || lower.find_first_not_of(hex_digits, 1) != std::string::npos)
    return std::nullopt;
  const std::size_t count = lower.size() - 1;
  if (count != 3 && count != 4 && count != 6 && count != 8) return std::nullopt;
  const std::size_t step = count > 4 ? 2 : 1;
  std::array<std::uint8_t, 4> bytes{0, 0, 0, 255};
  for (std::size_t i = 0; i * step < count; ++i) {
    bytes[i] = hex_digits.find(lower[1 + i * step]) * 16 + hex_digits.find(lower[(i + 1) * step]);
  }
  return Color{bytes[0], bytes[1], bytes[2], bytes[3]};
}

std::string format_color(Color color) {
  if (color == transparent) return "transparent";
  std::string text = "#";
  for (const std::uint8_t byte : {color.r, color.g, color.b, color.a}) {
    text += hex_digits[byte >> 4];
    text += hex_digits[byte & 15];
  }
  if (color.a == 255) text.resize(7);
  return text;
}

}  // namespace skewlab
