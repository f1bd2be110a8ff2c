#include "engines/convert.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace skewlab::engines {
namespace {

/// Between our terms and the engine's own, in either direction: mirroring y undoes itself, and `shift` is
/// signed.
Placed reframed(const Engine& engine, Placed placed, double shift) {
  if (engine.y_up) placed.matrix = scaling({1, -1}) * placed.matrix * scaling({1, -1});
  if (!engine.centred) return placed;
  placed.matrix = placed.matrix * translation(shift * placed.size);
  if (placed.pivot) *placed.pivot -= shift * placed.size;
  return placed;
}

double largest(const Mat2& m) { return std::max(glm::length(m[0]), glm::length(m[1])); }

/// Drops the rounding noise, so that 30 is not 29.999999999999996.
void tidy(Values& values) {
  for (const Json::Member& member : values.members()) {
    const double* number = member.value.get<double>();
    if (number != nullptr &&
        std::abs(*number - std::round(*number * 1e6) / 1e6) < 1e-12 * std::max(1.0, std::abs(*number)))
      values.set(member.key, std::round(*number * 1e6) / 1e6);
  }
}

/// How much there is to read: chiefly how many properties are set, then how many are negative scales.
double clutter(const Engine& engine, const Values& values, double degrees) {
  double total = std::abs(degrees) / 1000;
  for (const Json::Member& member : values.members()) {
    const Role role = values.role(member.key);
    if (const auto* text = member.value.get<std::string>())
      total += static_cast<double>(std::ranges::count(*text, '(')) +
               0.01 * static_cast<double>(std::ranges::count(*text, '-'));
    // An origin that names a side is written whatever it is.
    if (values[member.key] == engine.defaults[member.key] || values.field(member.key).takes_sides) continue;
    total += 1;
    if (role == Role::Flip || (role == Role::Scale && values[member.key] < 0)) total += 0.3;
    if (role == Role::Skew) total += 0.5;
    if (role == Role::SecondSkew) total += 0.7;
  }
  return total;
}

}  // namespace

Reading read_values(const Engine& engine, const Values& values, Vec2 size) {
  const Affine matrix = engine.compose(values);
  if (!is_finite(matrix)) throw Error("the numbers are too large.");
  return {
      matrix,
      reframed(engine,
               {matrix, engine.pivot != nullptr ? std::optional(engine.pivot(values)) : std::nullopt, size},
               -0.5)};
}

Reading read_input(const Engine& engine, std::string_view input) {
  return engine.read(engine, to_utf8(input));
}

Written write_values(const Engine& engine, const Placed& placed) {
  const Placed own = reframed(engine, placed, 0.5);
  const Mat2& m = own.matrix.linear;
  // The rotations worth trying: none, those that straighten an axis, the nearest overall, and between the
  // axes.
  std::vector<double> turns{0};
  for (const Vec2 axis : {m[0], -perpendicular(m[1]), m[0] - perpendicular(m[1]), m[0] + perpendicular(m[1]),
                          m[0] + perpendicular(m[0]), m[1] + perpendicular(m[1])}) {
    for (const Vec2 way : {axis, -axis}) turns.push_back(heading(way + 0.0).value);
  }
  Written best{engine.defaults, false};
  std::pair<double, double> least{1e300, 0};
  for (const double degrees : turns) {
    Values values = engine.defaults;
    if (values.has("width")) values.set("width", own.size.x);
    if (values.has("height")) values.set("height", own.size.y);
    try {
      engine.solve(own, degrees, values);
      tidy(values);
      const Affine rebuilt = engine.compose(values);
      const double reach =
          std::max({1.0, glm::length(own.matrix.offset), glm::length(m * own.pivot.value_or(Vec2{0}))});
      const double miss = std::max(largest(rebuilt.linear - m) / std::max(largest(m), 1e-300),
                                   glm::distance(rebuilt.offset, own.matrix.offset) / reach);
      // Text holds fewer digits than a number does.
      const bool exact = miss < (values.has("transform") ? 1e-7 : 1e-9);
      const std::pair<double, double> score{exact ? 0 : std::round(miss * 1e9) + 1,
                                            clutter(engine, values, degrees)};
      if (score < least) {
        least = score;
        best = {values, exact};
      }
    } catch (const Error&) {
      continue;  // This rotation needs a skew of 90°.
    }
  }
  best.code = engine.code(best.values);
  return best;
}

}  // namespace skewlab::engines
