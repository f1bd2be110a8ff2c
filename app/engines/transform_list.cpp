#include "engines/transform_list.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "base/text.hpp"

namespace skewlab::engines {
namespace {

struct Function {
  std::string_view name;
  /// One Measure an argument.
  std::string_view measures;
  std::size_t least;
};

constexpr std::array<Function, 21> css_functions{{{"matrix", "nnnnnn", 6},
                                                  {"translate", "ll", 1},
                                                  {"translateX", "l", 1},
                                                  {"translateY", "l", 1},
                                                  {"scale", "ss", 1},
                                                  {"scaleX", "s", 1},
                                                  {"scaleY", "s", 1},
                                                  {"rotate", "a", 1},
                                                  {"skew", "aa", 1},
                                                  {"skewX", "a", 1},
                                                  {"skewY", "a", 1},
                                                  {"rotateZ", "a", 1},
                                                  {"translate3d", "lll", 3},
                                                  {"translateZ", "l", 1},
                                                  {"scale3d", "sss", 3},
                                                  {"scaleZ", "s", 1},
                                                  {"matrix3d", "nnnnnnnnnnnnnnnn", 16},
                                                  {"rotate3d", "nnna", 4},
                                                  {"rotateX", "a", 1},
                                                  {"rotateY", "a", 1},
                                                  {"perspective", "l", 1}}};

constexpr std::array<Function, 6> svg_functions{{{"matrix", "nnnnnn", 6},
                                                 {"translate", "ll", 1},
                                                 {"scale", "nn", 1},
                                                 {"rotate", "all", 1},
                                                 {"skewX", "a", 1},
                                                 {"skewY", "a", 1}}};

const Function& read_function_name(Scanner& in, Syntax syntax) {
  const std::size_t start = in.at;
  const std::string_view typed = in.word();
  const std::span<const Function> known = syntax == Syntax::Css ? std::span<const Function>(css_functions)
                                                                : std::span<const Function>(svg_functions);
  std::vector<std::string_view> names;
  for (const Function& function : known) {
    if (lowercase(function.name) == lowercase(typed)) return function;
    names.push_back(function.name);
  }
  if (typed == "var") in.fail(start, "var() needs a browser. Write the transform that it comes to.");
  in.fail(start, in_quotes(typed) + (syntax == Syntax::Css ? " is not a CSS" : " is not an SVG") +
                     " transform function." + suggestion(typed == "shear" ? "skew" : typed, names));
}

Step read_step(Scanner& in, Syntax syntax) {
  Step step{.at = in.at};
  const Function& function = read_function_name(in, syntax);
  step.name = function.name;
  const std::string name(function.name);
  if (!in.take("(")) in.fail(in.at, "expected ( after " + name + ".");
  if (name == "perspective" && in.take_word("none") && in.take(")")) return step;
  do {
    const std::size_t start = in.skip();
    const std::size_t index = step.arguments.size();
    if (index == function.measures.size())
      in.fail(start, name + " takes no more than " + std::to_string(index) + ".");
    const Quantity value = read_quantity(in, static_cast<Measure>(function.measures[index]), syntax);
    if (value.share != 0 && (index == 2 || name == "translateZ" || name == "perspective"))
      in.fail(start, "a depth cannot be a percentage.");
    if (name == "perspective" && value.fixed < 0) in.fail(start, "a perspective cannot be negative.");
    if (name.starts_with("skew") && !tangent({value.fixed})) in.fail(step.at, "a skew of 90° has no matrix.");
    step.arguments.push_back(value);
    if (in.at_end()) in.fail(in.at, "expected ) to close " + name + ".");
  } while (in.take(",") || !in.take(")"));
  if (step.arguments.size() < function.least || (name == "rotate" && step.arguments.size() == 2))
    in.fail(in.at - 1, name + " needs " + std::to_string(function.measures.size()) + " numbers.");
  return step;
}

Mat4 in_space(const Affine& m) {
  Mat4 result(m.linear);
  result[3] = {m.offset, 0, 1};
  return result;
}

Mat4 turned_about(glm::dvec3 axis, Degrees angle) {
  if (glm::length(axis) == 0) return Mat4{1};
  const glm::dvec3 n = axis / glm::length(axis);
  const glm::dmat3 along = glm::outerProduct(n, n);
  const glm::dmat3 across{0, n.z, -n.y, -n.z, 0, n.x, n.y, -n.x, 0};
  return Mat4(along + cosine(angle) * (glm::dmat3{1} - along) + sine(angle) * across);
}

}  // namespace

Mat4 moved_by(glm::dvec3 by) {
  Mat4 result{1};
  result[3] = {by, 1};
  return result;
}

Mat4 Step::matrix(Vec2 size) const {
  const bool scales = name.starts_with("scale");
  // scaleY's one argument goes where scale's second does.
  std::size_t slot = 0;
  if (name.ends_with('Y')) slot = 1;
  if (name.ends_with('Z')) slot = 2;
  const std::size_t axis = slot;
  std::array<double, 16> v{};
  v.fill(scales ? 1 : 0);
  for (const Quantity& argument : arguments) {
    v.at(slot) = argument.of(slot == 0 ? size.x : size.y);
    ++slot;
  }
  if (name == "scale" && arguments.size() == 1) v[1] = v[0];

  Mat4 m{1};
  if (name == "matrix") return in_space(Affine::from_cells({v[0], v[1], v[2], v[3], v[4], v[5]}));
  if (name == "rotate")
    return in_space(translation({v[1], v[2]}) * rotation({v[0]}) * translation({-v[1], -v[2]}));
  if (name == "rotate3d") return turned_about({v[0], v[1], v[2]}, {v[3]});
  if (name.starts_with("rotate")) return turned_about(m[static_cast<int>(axis)], {v.at(axis)});
  if (name.starts_with("skew")) return in_space(skew({v[0]}, {v[1]}).value());
  if (name.starts_with("translate")) return moved_by({v[0], v[1], v[2]});
  if (scales) {
    for (int i = 0; i < 3; ++i) m[i][i] = v.at(i);
  } else if (name == "matrix3d") {
    for (int i = 0; i < 16; ++i) m[i / 4][i % 4] = v.at(i);
  } else if (!arguments.empty()) {
    m[2][3] = -1 / std::max(v[0], 1.0);  // CSS takes a perspective of under 1px for 1px.
  }
  return m;
}

std::vector<Step> read_steps(Scanner& in, Syntax syntax) {
  std::vector<Step> steps;
  if (in.take_word("none")) return steps;
  while (is_letter(in.next())) {
    steps.push_back(read_step(in, syntax));
    in.take(",");
  }
  return steps;
}

Mat4 product_of(std::span<const Step> steps, Vec2 size) {
  Mat4 product{1};
  for (const Step& step : steps) product *= step.matrix(size);
  return product;
}

std::optional<Affine> flattened(const Mat4& m) {
  const double w = m[3][3];
  if (w <= 0 || std::abs(m[0][3]) + std::abs(m[1][3]) > 1e-15 * w) return std::nullopt;
  return Affine{Mat2(m) / w + 0.0, Vec2(m[3]) / w + 0.0};
}

}  // namespace skewlab::engines
