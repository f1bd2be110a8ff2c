#include "math/angle.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace skewlab {
namespace {

/// As std::remquo() by 90, which is slow. Reducing in degrees is exact; reducing in radians is not.
double reduced(Degrees angle, int& quadrant) {
  if (std::abs(angle.value) < 1e9) {
    quadrant = static_cast<int>(angle.value * (1 / 90.0) + std::copysign(0.5, angle.value));
    const double rest = angle.value - 90.0 * quadrant;
    if (rest != 0 && std::abs(rest) < 45) return rest;
  }
  return angle.value == 0 ? angle.value : std::remquo(angle.value, 90.0, &quadrant);
}

/// sin(angle + 90 * quarters).
double shifted_sine(Degrees angle, int quarters) {
  int quadrant = 0;
  const double rest = reduced(angle, quadrant);
  quadrant = (quadrant + quarters) & 3;
  double value = 0;
  if (quadrant % 2 == 1) {
    value = std::cos(to_radians({rest}));
  } else if (std::abs(rest) == 30) {
    value = std::copysign(0.5, rest);
  } else if (std::abs(rest) == 45) {
    value = std::copysign(std::cos(to_radians({45})), rest);
  } else {
    value = std::sin(to_radians({rest}));
  }
  return quadrant >= 2 ? 0 - value : value;
}

}  // namespace

double to_radians(Degrees angle) { return angle.value * (std::numbers::pi / 180); }
Degrees from_radians(double radians) { return {radians * (180 / std::numbers::pi)}; }

double sine(Degrees angle) { return shifted_sine(angle, 0); }
double cosine(Degrees angle) { return shifted_sine(angle, 1); }

std::pair<double, double> cosine_and_sine(Degrees angle) {
  int quadrant = 0;
  const double rest = reduced(angle, quadrant);
  if (std::abs(rest) == 30 || std::abs(rest) == 45) return {cosine(angle), sine(angle)};
  const double x = std::cos(to_radians({rest}));
  const double y = std::sin(to_radians({rest}));
  const std::array sines{y, x, 0 - y, 0 - x};
  return {sines[(quadrant + 1) & 3], sines[quadrant & 3]};
}

std::optional<double> tangent(Degrees angle) {
  if (angle.value == 0) return 0;
  const double rest = std::abs(angle.value) < 90 ? angle.value : std::remainder(angle.value, 180.0);
  const double to_pole = 90 - std::abs(rest);
  if (to_pole <= 1e-9) return std::nullopt;
  if (to_pole == 45) return std::copysign(1.0, rest);
  return to_pole > 45 ? std::tan(to_radians({rest}))
                      : std::copysign(1 / std::tan(to_radians({to_pole})), rest);
}

double nearest_turn(double value, double reference, double period) {
  return value + period * std::round((reference - value) / period);
}

}  // namespace skewlab
