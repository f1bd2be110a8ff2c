#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Numbers to text and back, whatever the locale. No function here writes a negative zero.
namespace skewlab {

/// The shortest text that reads back as the same double. For files.
[[nodiscard]] std::string format_exact(double value);

/// Rounded to at most `decimals` places, without trailing zeros. For code and markup.
[[nodiscard]] std::string format_rounded(double value, int decimals);

/// For the eye: exactly `decimals` places and a real minus sign. From a million up it is "1.2e7",
/// and a value that is not finite is a dash.
[[nodiscard]] std::string format_display(double value, int decimals);

/// As format_display, but a whole number drops its decimals.
[[nodiscard]] std::string format_brief(double value, int decimals);

/// `least`, or as many more decimals as it takes for an angle that is nearly a right angle not to read as
/// one.
[[nodiscard]] int angle_decimals(double degrees, int least);
/// 250000 becomes "250,000".
[[nodiscard]] std::string format_count(std::size_t count);

/// Reads a number such as -1.5e3 from the front of `text`, and removes it. Empty if there is none, or if it
/// is too large or too small for a double.
[[nodiscard]] std::optional<double> take_number(std::string_view& text);

/// A finite number as people type it: spaces around it, a plus or a real minus sign, a decimal comma.
/// "1,000" has two readings and is refused.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

}  // namespace skewlab
