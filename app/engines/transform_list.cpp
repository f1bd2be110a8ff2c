#include "engines/transform_list.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "engines/code.hpp"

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

Step read_step(Scanner& in, Syntax syntax, const LinkReader& links) {
  Step step{.place = {in.at}};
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
    const Quantity value = read_quantity(in, static_cast<Measure>(function.measures[index]), syntax, links);
    if (value.share != 0 && (index == 2 || name == "translateZ" || name == "perspective"))
      in.fail(start, "a depth cannot be a percentage.");
    // What a link comes to is no fault of the text.
    const bool is_typed = in.since(start).find('{') == std::string_view::npos;
    if (is_typed && name == "perspective" && value.fixed < 0)
      in.fail(start, "a perspective cannot be negative.");
    if (is_typed && name.starts_with("skew") && !tangent({value.fixed}))
      in.fail(step.place.at, "a skew of 90° has no matrix.");
    step.arguments.push_back(value);
    step.argument_places.push_back({start, in.at});
    if (in.at_end()) in.fail(in.at, "expected ) to close " + name + ".");
  } while (in.take(",") || !in.take(")"));
  if (step.arguments.size() < function.least || (name == "rotate" && step.arguments.size() == 2))
    in.fail(in.at - 1, name + " needs " + std::to_string(function.measures.size()) + " numbers.");
  return step;
}

Step read_linked_step(Scanner& in, const LinkReader& links) {
  Step step = step_of(Mat4{1});
  step.place = {in.at};
  const std::size_t start = ++in.at;
  while (in.peek() != '}' && in.peek() != '\0') ++in.at;
  if (in.peek() != '}') in.fail(step.place.at, "expected } to close the link.");
  step.link = links(in.since(start));
  ++in.at;
  return step;
}

Mat4 turned_about(glm::dvec3 axis, Degrees angle) {
  if (glm::length(axis) == 0) return Mat4{1};
  const glm::dvec3 n = axis / glm::length(axis);
  const glm::dmat3 along = glm::outerProduct(n, n);
  const glm::dmat3 across{0, n.z, -n.y, -n.z, 0, n.x, n.y, -n.x, 0};
  return Mat4(along + cosine(angle) * (glm::dmat3{1} - along) + sine(angle) * across);
}

}  // namespace

Measure Step::measure(std::size_t argument) const {
  return static_cast<Measure>(std::ranges::find(css_functions, name, &Function::name)->measures.at(argument));
}

bool Step::is_3d() const {
  return name.ends_with("3d") || name == "translateZ" || name == "scaleZ" || name == "rotateX" ||
         name == "rotateY" || name == "perspective";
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
  if (name.starts_with("skew")) return in_space(skew({v[0]}, {v[1]}).value_or(scaling(Vec2{std::nan("")})));
  if (name.starts_with("translate")) return moved_by({v[0], v[1], v[2]});
  if (scales) {
    for (int i = 0; i < 3; ++i) m[i][i] = v.at(i);
  } else if (name == "matrix3d") {
    for (int i = 0; i < 16; ++i) m[i / 4][i % 4] = v.at(i);
  } else if (!arguments.empty()) {
    m = seen_from(v[0]);
  }
  return m;
}

Steps read_steps(Scanner& in, Syntax syntax, const LinkReader& links) {
  Steps steps;
  if (in.take_word("none")) return steps;
  while (is_letter(in.next()) || (links && in.next() == '{')) {
    if (steps.size() == limits::transform_steps)
      in.fail(in.at, "this is over the limit of " + format_count(limits::transform_steps) + " steps.");
    steps.push_back(in.peek() == '{' ? read_linked_step(in, links) : read_step(in, syntax, links));
    steps.back().place.end = in.at;
    // In a scene, a comma parts the two lists of a blend.
    if (!links) in.take(",");
  }
  return steps;
}

Mat4 product_of(std::span<const Step> steps, Vec2 size) {
  Mat4 product{1};
  for (const Step& step : steps) product *= step.matrix(size);
  return product;
}

Step step_of(const Mat4& m) {
  Step step{is_2d(m) ? "matrix" : "matrix3d"};
  for (int i = 0; i < 16; ++i) {
    if (!is_2d(m) || (i % 4 < 2 && i / 4 != 2)) step.arguments.push_back({m[i / 4][i % 4]});
  }
  return step;
}

std::string css_text(const Quantity& value, Measure measure, std::optional<int> decimals) {
  const auto number = [&](double part) {
    return decimals ? format_rounded(part, *decimals) : code_number(part);
  };
  if (measure == Measure::Angle) return number(value.fixed) + "deg";
  if (measure != Measure::Length) return number(value.fixed);
  if (value.share == 0) return number(value.fixed) + "px";
  if (value.fixed == 0) return number(100 * value.share) + "%";
  return "calc(" + number(100 * value.share) + (value.fixed < 0 ? "% - " : "% + ") +
         number(std::abs(value.fixed)) + "px)";
}

std::string css_text(const Step& step, std::optional<int> decimals) {
  Parts arguments(", ");
  for (std::size_t i = 0; i < step.arguments.size(); ++i) {
    // The cells that make a perspective are a few thousandths.
    const bool is_small = decimals && step.name == "matrix3d" && i % 4 == 3;
    arguments.add(true, css_text(step.arguments[i], step.measure(i), is_small ? *decimals + 3 : decimals));
  }
  return std::string(step.name) + "(" + arguments.or_else("none") + ")";
}

std::string css_text(std::span<const Step> steps, std::optional<int> decimals) {
  Parts list(" ");
  for (const Step& step : steps) list.add(true, css_text(step, decimals));
  return list.or_else("none");
}

}  // namespace skewlab::engines
