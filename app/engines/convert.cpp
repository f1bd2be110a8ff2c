#include "engines/convert.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "engines/algebra.hpp"
#include "engines/pose_steps.hpp"

namespace skewlab::engines {
namespace {

/// Between y down and the engine's own way up, in either direction.
Placed reframed(const Engine& engine, Placed placed) {
  if (engine.y_up) placed.matrix = scaling({1, -1}) * placed.matrix * scaling({1, -1});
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

/// How many of the pose's angle, scales and skews are among `values`, whatever their unit and sign there.
int numbers_kept(const Engine& engine, const Pose& pose, const Values& values, double degrees) {
  if (engine.type_in == nullptr) return degrees == pose.angle ? 1 : 0;
  Values typed = engine.defaults;
  engine.type_in(pose, typed);
  return static_cast<int>(std::ranges::count_if(typed.members(), [&](const Json::Member& member) {
    const std::string& key = member.key;
    if (typed.role(key) != Role::Angle && (typed.is_default(key) || values.is_default(key))) return false;
    return std::abs(std::abs(values[key]) - std::abs(typed[key])) <= 1e-9 * std::abs(typed[key]);
  }));
}

/// The input's typed numbers, if they are all that shapes the picture.
std::optional<Pose> typed_pose(const Input& input, const Mat2& shape) {
  std::optional<Pose> pose = input.pose;
  if (!pose && input.chain) pose = pose_of_steps(input.chain->steps);
  const std::optional<Affine> posed = pose ? pose_matrix(*pose, Vec2{0}) : std::nullopt;
  return posed && largest(posed->linear - shape) <= 1e-12 * largest(shape) ? pose : std::nullopt;
}

/// How far `values` put the picture from where it is wanted, relative to the sizes involved.
struct Miss {
  double shape = 0;
  double place = 0;
};

Miss miss_of(const Engine& engine, const Values& values, std::span<const Placed> wanted) {
  Miss miss;
  for (const Placed& placed : wanted) {
    const Affine rebuilt = read_values(engine, values, placed.size).placed.matrix;
    const Mat2& m = placed.matrix.linear;
    const double reach =
        std::max({1.0, glm::length(placed.matrix.offset), glm::length(m * placed.pivot.value_or(Vec2{0})),
                  largest(m) * glm::length(placed.size)});
    miss.shape = std::max(miss.shape, largest(rebuilt.linear - m) / std::max(largest(m), 1e-300));
    miss.place = std::max(miss.place, glm::distance(rebuilt.offset, placed.matrix.offset) / reach);
  }
  return miss;
}

/// None, those that straighten an axis, the nearest overall, and those between the axes.
std::vector<double> rotations_worth_trying(const Mat2& m) {
  std::vector<double> turns{0};
  for (const Vec2 axis : {m[0], -perpendicular(m[1]), m[0] - perpendicular(m[1]), m[0] + perpendicular(m[1]),
                          m[0] + perpendicular(m[0]), m[1] + perpendicular(m[1])}) {
    for (const Vec2 way : {axis, -axis}) turns.push_back(heading(way + 0.0).value);
  }
  return turns;
}

/// Solves for `placed`, and judges each answer by all of `wanted`.
Written best_values(const Engine& engine, const Placed& placed, const std::optional<Shares>& shares,
                    std::span<const Placed> wanted, const std::optional<Pose>& typed) {
  const Placed own = reframed(engine, placed);
  Written best{engine.defaults, Fit::Beyond};
  std::tuple<double, bool, int, double> least{1e300, true, 0, 0};
  std::vector<double> turns = rotations_worth_trying(own.matrix.linear);
  if (typed) turns.push_back((engine.y_up ? -typed->angle : typed->angle) + 0.0);
  for (const double degrees : turns) {
    Values values = engine.defaults;
    if (values.has("width")) values.set("width", own.size.x);
    if (values.has("height")) values.set("height", own.size.y);
    try {
      engine.solve(own, degrees, values);
      if (shares && engine.share != nullptr) engine.share(*shares, values);
      tidy(values);
      const Miss miss = miss_of(engine, values, wanted);
      // Text holds fewer digits than a number does.
      const double tolerance = values.has("transform") ? 1e-7 : 1e-9;
      Fit fit = Fit::Exact;
      if (miss.place >= tolerance) fit = shares ? Fit::NeedsSize : Fit::Beyond;
      if (miss.shape >= tolerance) fit = Fit::Beyond;
      const std::tuple score{miss.shape < tolerance ? 0 : std::round(miss.shape * 1e9) + 1, fit != Fit::Exact,
                             typed ? -numbers_kept(engine, *typed, values, degrees) : 0,
                             clutter(engine, values, degrees)};
      if (score < least) {
        least = score;
        best = {values, fit};
      }
    } catch (const Error&) {
      continue;  // This rotation needs a skew of 90°.
    }
  }
  best.code = engine.code(best.values);
  if (typed && engine.retype != nullptr && best.fit != Fit::Beyond) engine.retype(*typed, placed, best);
  return best;
}

double without_noise(double share) { return std::round(share * 1e11) / 1e11 + 0.0; }

/// The ways to account for how the picture moves as its unknown sides grow. The first keeps the input's
/// pivot; the second has no shift; in the third the pivot stays put; the last has any shift along its own
/// axis.
std::array<Shares, 4> ways_to_share(const Input& input) {
  constexpr double step = 1024;
  const Placed base = input.reading().placed;
  std::array<Shares, 4> ways;
  for (const int axis : {0, 1}) {
    if (input.size[axis] > 0) continue;
    Vec2 along{0};
    along[axis] = 1;
    const Placed grown = input.at(input.size + step * along).placed;
    const Vec2 drift = (grown.matrix.offset - base.matrix.offset) / step;
    const Vec2 column = base.matrix.linear[axis];
    const auto multiple_of = [&](Vec2 v) {
      return glm::length(v) < 1e-12 ? 0 : glm::dot(drift, v) / glm::dot(v, v);
    };
    const std::array pivots{(grown.pivot.value_or(Vec2{0}) - base.pivot.value_or(Vec2{0}))[axis] / step,
                            multiple_of(-column), multiple_of(along - column),
                            -ratio(drift[1 - axis], column[1 - axis])};
    for (std::size_t i = 0; i < ways.size(); ++i) {
      ways.at(i).pivot[axis] = without_noise(pivots.at(i));
      ways.at(i).shift[axis] = without_noise(drift[axis] + column[axis] * pivots.at(i));
    }
  }
  return ways;
}

Written convert_flat(const Input& input, const Engine& to) {
  Placed base = input.reading().placed;
  const std::optional<Pose> typed = typed_pose(input, base.matrix.linear);
  if (input.size.x > 0 && input.size.y > 0) return best_values(to, base, std::nullopt, {&base, 1}, typed);
  // A place is linear in the size, so what is right at three sizes is right at all.
  std::vector<Placed> wanted;
  for (const Vec2 test : {Vec2{64, 64}, Vec2{256, 64}, Vec2{64, 256}})
    wanted.push_back(input.at(glm::mix(test, input.size, glm::greaterThan(input.size, Vec2{0}))).placed);
  base.size = Vec2{0};
  std::optional<Written> keeping_pivot;
  for (const Shares& shares : ways_to_share(input)) {
    Written written = best_values(to, base, shares, wanted, typed);
    if (written.exact()) return written;
    if (!keeping_pivot) keeping_pivot = std::move(written);
  }
  return keeping_pivot.value();
}

Written convert_perspective(const Input& input, const Engine& to) {
  if (to.write_chain != nullptr) return to.write_chain(input.chain.value(), input.size);
  std::vector<std::string_view> able;
  for (const Engine* engine : all_engines()) {
    if (engine->write_chain != nullptr && !engine->is_3d) able.push_back(engine->id);
  }
  throw Error("this puts the box in perspective or behind the eye, which " + std::string(to.title) +
              " cannot express. Convert it to " + list_choices(able) + ".");
}

}  // namespace

Reading read_values(const Engine& engine, Values values, Vec2 size) {
  if (values.has("width")) values.set("width", size.x);
  if (values.has("height")) values.set("height", size.y);
  const Affine matrix = engine.compose(values);
  if (!is_finite(matrix)) throw Error("the numbers are too large.");
  const Vec2 corner = engine.corner != nullptr ? engine.corner(values, size) : Vec2{0};
  std::optional<Vec2> pivot;
  if (engine.pivot != nullptr) pivot = engine.pivot(values) - corner;
  return {matrix, reframed(engine, {matrix * translation(corner), pivot, size})};
}

Input read_input(const Engine& engine, std::string_view text, std::optional<Vec2> size) {
  const std::string plain = to_utf8(text);
  if (trim(plain).empty()) throw Error("there is no transform here: it is empty.");
  Input input = engine.read(engine, plain);
  if (input.guesses_size && size) {
    if (input.best_fit == Fit::NeedsSize) input.best_fit = Fit::Exact;
  } else if (input.guesses_size) {
    input.notes.emplace_back(
        R"("width" and "height" set the scale, so the picture is taken to be that large before it is scaled. If it is not, give its size.)");
  } else if (size && input.size != Vec2{0} && input.size != *size) {
    input.notes.push_back("the size is taken to be " + format_exact(size->x) + " × " + format_exact(size->y) +
                          ", not the input's " + format_exact(input.size.x) + " × " +
                          format_exact(input.size.y) + ".");
  }
  input.size = size.value_or(input.size);
  // Whatever is wrong with the values is found now.
  if (input.chain && !is_finite(input.chain->matrix(input.size))) throw Error("the numbers are too large.");
  if (!input.is_in_perspective()) (void)input.reading();
  return input;
}

Written write_values(const Engine& engine, const Placed& placed) {
  return best_values(engine, placed, std::nullopt, {&placed, 1}, std::nullopt);
}

Written convert(const Input& input, const Engine& to) {
  const bool keeps_depth = input.chain && to.write_chain != nullptr && (to.is_3d || input.own_matrix3d) &&
                           !is_2d(input.chain->matrix(input.size));
  Written written =
      keeps_depth || input.is_in_perspective() ? convert_perspective(input, to) : convert_flat(input, to);
  // With the exact matrix beside the properties that are near it.
  if (to.is_3d && written.fit == Fit::Beyond && !keeps_depth && !input.is_in_perspective())
    written.code = to.write_chain({{step_of(in_space(input.reading().placed.matrix))}}, input.size).code;
  if (input.keeps_steps && input.chain && &to == &css_engine() && written.exact())
    written.code = to.write_chain(*input.chain, input.size).code;
  written.fit = std::max(written.fit, input.best_fit);
  return written;
}

}  // namespace skewlab::engines
