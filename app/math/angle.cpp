#include "math/angle.hpp"

#include <cmath>
#include <numbers>

namespace skewlab {
namespace {

/// sin(angle + 90 * quarters). Reducing in degrees is exact; reducing in radians is not.
double shifted_sine(Degrees angle, int quarters) {
  int quadrant = 0;
  const double rest = std::remquo(angle.value, 90.0, &quadrant);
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

std::optional<double> tangent(Degrees angle) {
  if (angle.value == 0) return 0;
  const double rest = std::remainder(angle.value, 180.0);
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
