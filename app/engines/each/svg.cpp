#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/css_rule.hpp"
#include "engines/properties.hpp"
#include "engines/script.hpp"
#include "engines/transform_list.hpp"

namespace skewlab::engines {
namespace {

/// translate, rotate, scale, skewX, skewY, then back from the pivot.
std::string svg_list(const Pose& pose, Vec2 pivot) {
  Parts list(" ");
  const auto add = [&](const std::string& name, const std::string& arguments, std::string_view idle) {
    list.add(arguments != idle, name + "(" + arguments + ")");
  };
  add("translate", code_pair(pose.position, "", " "), "0 0");
  add("rotate", code_number(pose.angle), "0");
  add("scale", code_pair(pose.scale, "", " "), "1 1");
  add("skewX", code_number(pose.skew.x), "0");
  add("skewY", code_number(pose.skew.y), "0");
  add("translate", code_pair(-pivot, "", " "), "0 0");
  return list.or_else("scale(1)");
}

std::vector<Step> svg_steps(std::string_view text) {
  Scanner in(text);
  std::vector<Step> steps = read_steps(in, Syntax::Svg);
  in.take(";");
  if (!in.at_end()) in.fail(in.at, "expected a function such as rotate(…).");
  return steps;
}

Affine svg_compose(const Values& v) {
  return flattened(product_of(svg_steps(v.text("transform")), Vec2{0})).value_or(scaling(Vec2{HUGE_VAL}));
}

/// The centre of the rotation that acts first, or the point that a first step moves to the origin.
Vec2 svg_pivot(const Values& v) {
  const std::vector<Step> steps = svg_steps(v.text("transform"));
  if (steps.empty()) return Vec2{0};
  const Step& first = steps.back();
  if (first.name == "rotate" && first.arguments.size() == 3)
    return {first.arguments[1].fixed, first.arguments[2].fixed};
  const bool is_wrapped = steps.size() > 2 && steps.front().name == "translate" && first.name == "translate";
  return is_wrapped ? -Vec2(first.matrix(Vec2{0})[3]) + 0.0 : Vec2{0};
}

void svg_solve(const Placed& own, double degrees, Values& out) {
  Pose pose = as_two_shears(unturned(own, degrees));
  pose.angle = degrees;
  pose.position = own.matrix * pivot_or_zero(own);
  out.set("transform", svg_list(pose, pivot_or_zero(own)));
}

std::string svg_code(const Values& v) { return "transform=\"" + v.text("transform") + "\""; }

/// The properties, and their steps as CSS has them.
Input svg_input(const Engine& engine, Typed typed) {
  const Json* list = typed.find("transform");
  const std::string text =
      list != nullptr && list->get<std::string>() != nullptr ? *list->get<std::string>() : "";
  Input input = take_properties(engine, std::move(typed));
  Steps& steps = input.chain.emplace().steps;
  for (const Step& step : svg_steps(text)) {
    const std::vector<Quantity>& numbers = step.arguments;
    if (step.name == "rotate" && numbers.size() == 3) {
      steps.insert(steps.end(), {{"translate", {numbers[1], numbers[2]}},
                                 {"rotate", {numbers[0]}},
                                 {"translate", {{-numbers[1].fixed}, {-numbers[2].fixed}}}});
    } else {
      steps.push_back(step);
    }
  }
  return input;
}

Input svg_read(const Engine& engine, std::string_view text) {
  Scanner in(text);
  const bool is_named = in.take_word("transform");
  if (is_named && text.find("transform-origin") != std::string_view::npos && in.next() == ':')
    return read_css_rule(text, false);
  if (is_named && in.take(":")) return svg_input(engine, {{{"transform", text.substr(in.at)}}});
  if (!is_named && in.next() != '{' && in.next() != '<') return svg_input(engine, {{{"transform", text}}});
  Typed typed{read_script(text)};
  if (typed.find("transform-origin") != nullptr)
    throw Error("transform-origin is CSS here. Convert it from css, with the transform.");
  // A shape's own x and y are within its transform.
  typed.is_saved = in.peek() == '<' && typed.find("transform") != nullptr;
  return svg_input(engine, std::move(typed));
}

}  // namespace

const Engine& svg_engine() {
  using enum Role;
  static const Engine engine{.id = "svg",
                             .title = "SVG",
                             .defaults = {{"transform", "", Notation}},
                             .compose = svg_compose,
                             .pivot = svg_pivot,
                             .solve = svg_solve,
                             .code = svg_code,
                             .read = svg_read,
                             .signs = {"transform=\""}};
  return engine;
}

}  // namespace skewlab::engines
