#include <string>
#include <string_view>

#include "base/text.hpp"
#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/transform_string.hpp"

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

Affine svg_compose(const Values& v) { return parse_transform(v.text("transform"), Syntax::Svg); }

void svg_solve(const Placed& own, double degrees, Values& out) {
  Pose pose = as_two_shears(unturned(own, degrees));
  pose.angle = degrees;
  pose.position = own.matrix * pivot_or_zero(own);
  out.set("transform", svg_list(pose, pivot_or_zero(own)));
}

std::string svg_code(const Values& v) { return "transform=\"" + v.text("transform") + "\""; }

Reading svg_read(const Engine& engine, std::string_view text) {
  if (trim(text).starts_with('{')) return read_properties(engine, text);
  const Affine matrix = parse_transform(text, Syntax::Svg);
  return {matrix, {matrix}};
}

}  // namespace

const Engine& svg_engine() {
  using enum Role;
  static const Engine engine{.id = "svg",
                             .title = "SVG",
                             .defaults = {{"transform", "", Notation}},
                             .compose = svg_compose,
                             .solve = svg_solve,
                             .code = svg_code,
                             .read = svg_read};
  return engine;
}

}  // namespace skewlab::engines
