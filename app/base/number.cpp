#include "base/number.hpp"

#include <fast_float/fast_float.h>
#include <algorithm>

#include <array>
#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace skewlab {
namespace {

template <typename... Format>
std::string to_text(double value, Format... format) {
  std::array<char, 400> buffer{};
  std::string text(buffer.data(),
                   std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format...).ptr);
  if (text.front() == '-' && text.find_first_of("123456789") == std::string::npos) text.erase(0, 1);
  return text;
}

/// An SVG is mostly these, and whole numbers are far quicker to write. Near a tie, only to_chars is exact.
std::string fixed_text(double value, int decimals) {
  static constexpr std::array<double, 10> powers{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
  const auto places = static_cast<std::size_t>(decimals);
  const double scaled = places < powers.size() ? std::abs(value) * powers.at(places) : HUGE_VAL;
  const double whole = std::floor(scaled + 0.5);
  if (!(scaled < 1e12 && std::abs(scaled - whole) < 0.499))
    return to_text(value, std::chars_format::fixed, decimals);
  std::string text = std::to_string(static_cast<long long>(whole));
  if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
  if (places > 0) text.insert(text.size() - places, 1, '.');
  if (value < 0 && whole > 0) text.insert(0, 1, '-');
  return text;
}

}  // namespace

std::string format_exact(double value) {
  const bool plain = std::abs(value) >= 1e-5 && std::abs(value) < 1e15;
  return plain ? to_text(value, std::chars_format::fixed) : to_text(value);
}

std::string format_rounded(double value, int decimals) {
  std::string text = fixed_text(value, decimals);
  if (decimals > 0) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
  }
  return text;
}

std::string format_display(double value, int decimals) {
  if (!std::isfinite(value)) return "—";
  std::string text = std::abs(value) < 1e6 ? to_text(value, std::chars_format::fixed, decimals)
                                           : to_text(value, std::chars_format::scientific, 1);
  text = replace_all(replace_all(text, "e+0", "e"), "e+", "e");
  return replace_all(text, "-", "−");
}

std::string format_brief(double value, int decimals) {
  return format_display(value, std::abs(value - std::round(value)) < 1e-9 ? 0 : decimals);
}

std::string format_count(std::size_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::optional<double> take_number(std::string_view& text) {
  double value = 0;
  const auto result = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (result.ec != std::errc{} || !std::isfinite(value)) return std::nullopt;
  text.remove_prefix(result.ptr - text.data());
  return value;
}

std::optional<double> parse_number(std::string_view text) {
  std::u32string typed = decode_utf8(text);
  // A Japanese keyboard gives full-width digits and signs, and its minus key a long-vowel mark.
  for (char32_t& c : typed) {
    if (c >= 0xFF01 && c <= 0xFF5E) c -= 0xFEE0;
    if (c == U'−' || c == 0x30FC) c = U'-';
    if (c == 0x3002) c = U'.';
  }
  std::string plain(trim(encode_utf8(typed)));
  if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
  if (const std::size_t comma = plain.find(','); comma != std::string::npos) {
    const bool may_be_thousands = plain.size() - comma == 4 && plain.find_first_of("123456789") < comma;
    if (may_be_thousands) return std::nullopt;
    plain[comma] = '.';
  }
  std::string_view rest = plain;
  const std::optional<double> value = take_number(rest);
  return rest.empty() ? value : std::nullopt;
}

int angle_decimals(double degrees, int least) {
  const double off = std::abs(std::remainder(degrees - 90, 180));
  return off < 1e-9 ? least : std::clamp(static_cast<int>(std::ceil(-std::log10(off) - 1e-3)), least, 9);
}

}  // namespace skewlab
