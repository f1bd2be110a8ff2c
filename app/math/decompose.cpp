#include "math/decompose.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace skewlab {
namespace {

/// angle, scaleX, scaleY, skewX, skewY.
using Numbers = std::array<double, 5>;

Numbers numbers_of(const Pose& pose) {
  return {pose.angle, pose.scale.x, pose.scale.y, pose.skew.x, pose.skew.y};
}

double largest_cell(const Mat2& m) {
  return std::max({std::abs(m[0].x), std::abs(m[0].y), std::abs(m[1].x), std::abs(m[1].y)});
}

/// Solves for the scales and skews once the angle is chosen, in any order of R, S and K.
class Solver {
 public:
  Solver(const Mat2& wanted, const Pose& present) : wanted_(wanted), present_(present) {
    const auto place = [&](Factor factor) { return std::ranges::find(present.order, factor); };
    // With K left of S, transposing the product swaps them, which leaves three cases instead of six.
    transposed_ = place(Factor::Skew) < place(Factor::Scale);
    const bool before_scale = (place(Factor::Rotate) < place(Factor::Scale)) != transposed_;
    const bool before_skew = (place(Factor::Rotate) < place(Factor::Skew)) != transposed_;
    form_ = before_scale ? Form::RSK : before_skew ? Form::SRK : Form::SKR;
  }

  /// The pose at `angle`. Where there is none, the result fails rebuilds().
  [[nodiscard]] Pose at(double angle) const {
    const Mat2 m = transposed_ ? glm::transpose(wanted_) : wanted_;
    const Mat2 undo = rotation({transposed_ ? angle : -angle}).linear;
    Pose pose = present_;
    pose.angle = angle;
    Vec2 rise{0};  // The tangents of the skews are rise / run.
    Vec2 run{1};
    if (form_ == Form::SRK) {
      // K = R⁻¹·S⁻¹·M has ones on its diagonal: two linear equations for 1 / scaleX and 1 / scaleY.
      const Mat2 equations{undo[0].x * m[0].x, undo[0].y * m[1].x, undo[1].x * m[0].y, undo[1].y * m[1].y};
      const Vec2 shrink = least_squares(equations, Vec2{1});
      const Mat2 k = undo * scaling(shrink).linear * m;
      for (const int axis : {0, 1}) pose.scale[axis] = shrink[axis] == 0 ? 0 : 1 / shrink[axis];
      rise = {k[1].x, k[0].y};
    } else {
      const Mat2 sk = form_ == Form::RSK ? undo * m : m * undo;
      pose.scale = run = {sk[0].x, sk[1].y};
      rise = {sk[1].x, sk[0].y};
    }
    for (const int axis : {0, 1}) {
      if (std::abs(run[axis]) + std::abs(rise[axis]) <= 1e-13 * largest_cell(m))
        continue;  // Any skew will do.
      double& lean = pose.skew[transposed_ ? 1 - axis : axis];
      lean = nearest_turn(heading({run[axis], rise[axis]}).value, lean, 180);
    }
    return pose;
  }

  [[nodiscard]] bool rebuilds(const Pose& pose, double tolerance) const {
    const std::optional<Affine> matrix = pose_matrix(pose, Vec2{0});
    return matrix && is_finite(*matrix) &&
           largest_cell(matrix->linear - wanted_) <= tolerance * largest_cell(wanted_);
  }

  /// Every pose in which number `held` keeps its present value, found by bisection over the angle.
  void add_holding(std::size_t held, std::vector<Pose>& found) const {
    constexpr int steps = 720;
    const auto miss = [&](double angle) { return numbers_of(at(angle))[held] - numbers_of(present_)[held]; };
    double before = miss(present_.angle - 180);
    for (int i = 1; i <= steps; ++i) {
      double high = present_.angle - 180 + i * 360.0 / steps;
      double low = high - 360.0 / steps;
      const double after = miss(high);
      if ((before < 0) != (after < 0)) {
        for (int round = 0; round < 52; ++round) {
          const double middle = (low + high) / 2;
          ((miss(middle) < 0) == (before < 0) ? low : high) = middle;
        }
        if (std::abs(miss(high)) < 1e-7) found.push_back(at(high));  // Otherwise it was a pole.
      }
      before = after;
    }
  }

  /// Drops the rounding noise, so that what did not change keeps its digits and 30 is not 29.999999999999996.
  [[nodiscard]] Pose tidied(const Pose& pose) const {
    Numbers numbers = numbers_of(pose);
    const Numbers present = numbers_of(present_);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const double rounded = std::round(numbers[i] * 1e6) / 1e6;
      if (std::abs(numbers[i] - rounded) < 1e-11) numbers[i] = rounded;
      if (std::abs(numbers[i] - present[i]) < 1e-9) numbers[i] = present[i];
    }
    Pose tidy = pose;
    tidy.angle = numbers[0];
    tidy.scale = {numbers[1], numbers[2]};
    tidy.skew = {numbers[3], numbers[4]};
    return rebuilds(tidy, 1e-11) ? tidy : pose;
  }

  /// With R left of S and S left of K, the x axis alone gives the angle of the one pose that has no skewY and
  /// a positive scaleY. That is hundreds of times quicker than a search. Empty in other orders.
  [[nodiscard]] std::vector<Pose> without_skew_y() const {
    if (form_ != Form::RSK || transposed_ || is_singular({wanted_})) return {};
    const Pose pose = at(heading(determinant({wanted_}) < 0 ? -wanted_[0] : wanted_[0]).value);
    if (!rebuilds(pose, 1e-10)) return {};
    return {tidied(pose)};
  }

  [[nodiscard]] std::vector<Pose> candidates() const {
    std::vector<Pose> found{present_, at(present_.angle)};
    for (std::size_t held = 4; held >= 1; --held) add_holding(held, found);
    // Some matrices let no number stay, and some singular ones need an axis-aligned angle.
    for (const Vec2 axis : {wanted_[0], wanted_[1], Vec2{1, 0}, Vec2{1, 1}}) {
      for (const double turn : {0, 90, 180, 270}) {
        found.push_back(at(nearest_turn(heading(axis).value + turn, present_.angle, 360)));
      }
    }
    std::erase_if(found, [&](const Pose& pose) { return !rebuilds(pose, 1e-10); });
    for (Pose& pose : found) pose = tidied(pose);
    return found;
  }

 private:
  enum class Form { RSK, SRK, SKR };

  Mat2 wanted_;
  Pose present_;
  bool transposed_ = false;
  Form form_ = Form::RSK;
};

/// Each number that changes at all costs a half more, so that an edit which one number explains changes only
/// that one.
double change(const Pose& from, const Pose& to) {
  double total = 0;
  for (std::size_t i = 0; i < Numbers().size(); ++i) {
    const double step = std::abs(numbers_of(to)[i] - numbers_of(from)[i]);
    if (step > 0) total += 0.5 + (i == 1 || i == 2 ? step : to_radians({step}));
  }
  return total;
}

template <typename Cost>
std::optional<Pose> cheapest(const Affine& wanted, Vec2 size, const std::vector<Pose>& candidates,
                             Cost cost) {
  std::optional<Pose> best;
  double least = std::numeric_limits<double>::infinity();
  for (const Pose& candidate : candidates) {
    if (cost(candidate) >= least - 1e-9) continue;
    const Pose pose = pinned(candidate, size, Vec2{0}, wanted.offset);
    const double miss = glm::distance(pose_matrix(pose, size)->offset, wanted.offset);
    if (miss > 1e-7 * std::max(1.0, glm::length(wanted.offset))) continue;
    least = cost(pose);
    best = pose;
  }
  return best;
}

}  // namespace

std::optional<Pose> decompose_near(const Affine& wanted, Vec2 size, const Pose& present) {
  if (!is_finite(wanted)) return std::nullopt;
  return cheapest(wanted, size, Solver(wanted.linear, present).candidates(),
                  [&](const Pose& pose) { return change(present, pose); });
}

std::optional<Pose> decompose(const Affine& wanted, Vec2 size, const Pose& layout) {
  const Pose rest{.anchor = layout.anchor, .placement = layout.placement, .order = layout.order};
  if (!is_finite(wanted)) return std::nullopt;
  const Solver solver(wanted.linear, rest);
  const std::vector<Pose> direct = solver.without_skew_y();
  return cheapest(wanted, size, direct.empty() ? solver.candidates() : direct, [&](const Pose& pose) {
    const double broken_rules = (std::abs(pose.skew.y) > 1e-7 ? 2 : 0) + (pose.scale.y < 0 ? 1 : 0);
    return broken_rules + std::tanh(change(rest, pose) / 100) / 2;
  });
}

Pose pinned(Pose pose, Vec2 size, Vec2 local, Vec2 target) {
  const std::optional<Affine> matrix = pose_matrix(pose, size);
  if (!matrix) return pose;
  // x and y act through the factors that stand left of T.
  Mat2 lever{1};
  for (std::size_t i = 0; pose.order[i] != Factor::Move; ++i)
    lever *= factor_matrix(pose.order[i], pose, size)->linear;
  const Vec2 step = least_squares(lever, target - *matrix * local);
  for (const int axis : {0, 1}) {
    if (std::abs(step[axis]) < 1e-10) continue;
    const double moved = pose.position[axis] + step[axis];
    const double rounded = std::round(moved * 1e6) / 1e6;
    pose.position[axis] = std::abs(moved - rounded) < 1e-10 ? rounded : moved;
  }
  return pose;
}

}  // namespace skewlab
