#include "base/color.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/number.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

std::uint8_t to_byte(double value) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
}

struct ColorPart {
  double number = 0;
  std::string_view unit;
};

/// The three or four numbers of rgb() or hsl(), between commas, spaces and a slash.
std::optional<std::vector<ColorPart>> color_parts(std::string_view inside) {
  std::vector<ColorPart> parts;
  while (!(inside = trim(inside)).empty()) {
    const bool has_mark = !parts.empty() && (inside[0] == ',' || (inside[0] == '/' && parts.size() == 3));
    inside = trim(inside.substr(has_mark ? 1 : 0));
    if (inside.starts_with('+')) inside.remove_prefix(1);
    const std::optional<double> number = take_number(inside);
    if (!number) return std::nullopt;
    parts.push_back({*number, inside.substr(0, inside.find_first_of(" \t,/"))});
    inside.remove_prefix(parts.back().unit.size());
  }
  return parts.size() == 3 || parts.size() == 4 ? std::optional(parts) : std::nullopt;
}

std::optional<double> hue_in_turns(const ColorPart& hue) {
  for (const auto& [unit, turn] : {std::pair{"", 360.0},
                                   {"deg", 360.0},
                                   {"grad", 400.0},
                                   {"rad", 2 * std::numbers::pi},
                                   {"turn", 1.0}}) {
    if (hue.unit == unit) return hue.number / turn - std::floor(hue.number / turn);
  }
  return std::nullopt;
}

std::optional<Color> parse_color_function(std::string_view name, std::string_view inside) {
  const bool is_hsl = name == "hsl" || name == "hsla";
  const std::optional<std::vector<ColorPart>> parts = color_parts(inside);
  if (!parts || (!is_hsl && name != "rgb" && name != "rgba")) return std::nullopt;
  std::array<double, 4> shares{0, 0, 0, 1};
  for (std::size_t i = is_hsl ? 1 : 0; i < parts->size(); ++i) {
    const ColorPart& part = (*parts)[i];
    if (!part.unit.empty() && part.unit != "%") return std::nullopt;
    const double plain_whole = i == 3 ? 1 : is_hsl ? 100 : 255;
    shares.at(i) = std::clamp(part.number / (part.unit.empty() ? plain_whole : 100), 0.0, 1.0);
  }
  if (is_hsl) {
    const std::optional<double> hue = hue_in_turns(parts->front());
    if (!hue) return std::nullopt;
    const double light = shares[2];
    const double swing = shares[1] * std::min(light, 1 - light);
    // Each channel is strongest a third of a turn after the one before.
    for (int i = 0; i < 3; ++i)
      shares.at(i) =
          light + swing * std::clamp(3 - 12 * std::abs(std::remainder(*hue - i / 3.0, 1.0)), -1.0, 1.0);
  }
  const auto byte = [&](int i) { return to_byte(255 * shares.at(i) + 1e-9); };
  return Color{byte(0), byte(1), byte(2), byte(3)};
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
  if (const std::size_t open = lower.find('('); open != std::string::npos && lower.ends_with(')'))
    return parse_color_function(std::string_view(lower).substr(0, open),
                                std::string_view(lower).substr(open + 1, lower.size() - open - 2));
  if (!lower.starts_with('#')) return css_color_named(lower);
  if (lower.find_first_not_of(hex_digits, 1) != std::string::npos) return std::nullopt;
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
