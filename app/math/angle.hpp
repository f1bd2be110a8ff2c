#pragma once

#include <optional>
#include <utility>

namespace skewlab {

/// An angle. With y pointing down, a positive one looks clockwise.
struct Degrees {
  double value = 0;
};

[[nodiscard]] double to_radians(Degrees angle);
[[nodiscard]] Degrees from_radians(double radians);

/// Exact wherever the result is 0, 1/2 or 1, so that a quarter turn gives a matrix of whole numbers.
[[nodiscard]] double sine(Degrees angle);
[[nodiscard]] double cosine(Degrees angle);

/// The cosine, then the sine, in less time than the two apart.
[[nodiscard]] std::pair<double, double> cosine_and_sine(Degrees angle);

/// Exact at multiples of 45 degrees. Empty within 1e-9 degrees of 90 + 180n.
[[nodiscard]] std::optional<double> tangent(Degrees angle);

/// `value` plus the multiple of `period` that brings it nearest to `reference`.
[[nodiscard]] double nearest_turn(double value, double reference, double period);

}  // namespace skewlab
