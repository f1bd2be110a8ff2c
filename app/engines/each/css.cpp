#include <string>
#include <string_view>

#include "base/text.hpp"
#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/transform_string.hpp"

namespace skewlab::engines {
namespace {

Vec2 css_origin(const Values& v) {
  return {v.at("originX").is_null() ? v["width"] / 2 : v["originX"],
          v.at("originY").is_null() ? v["height"] / 2 : v["originY"]};
}

Affine css_compose(const Values& v) {
  return translation(css_origin(v) + v.pair("translate")) * rotation({v["rotate"]}) *
         scaling(v.pair("scale")) * shear(slope(v["skewX"]), slope(v["skewY"])) * translation(-css_origin(v));
}

void css_solve(const Placed& own, double degrees, Values& out) {
  const Mat2 n = unturned(own, degrees);
  type_plainly(
      {.angle = degrees, .scale = {n[0].x, n[1].y}, .skew = {lean(n[1].x, n[0].x), lean(n[0].y, n[1].y)}},
      "rotate", "skew", out);
  out.set_pair("origin", pivot_or_zero(own));
  out.set_pair("translate", own.matrix * pivot_or_zero(own) - pivot_or_zero(own));
}

void css_type_in(const Pose& pose, Values& out) { type_plainly(pose, "rotate", "skew", out); }

std::string css_code(const Values& v) {
  const Vec2 scale = v.pair("scale");
  const Vec2 skew = v.pair("skew");
  Parts list(" ");
  list.add(v.pair("translate") != Vec2{0}, "translate(" + code_pair(v.pair("translate"), "px") + ")")
      .add(v["rotate"] != 0, "rotate(" + code_number(v["rotate"]) + "deg)")
      .add(scale != Vec2{1}, "scale(" + (scale.x == scale.y ? code_number(scale.x) : code_pair(scale)) + ")")
      .add(skew != Vec2{0}, skew.y == 0   ? "skewX(" + code_number(skew.x) + "deg)"
                            : skew.x == 0 ? "skewY(" + code_number(skew.y) + "deg)"
                                          : "skew(" + code_pair(skew, "deg") + ")");
  return "transform: " + list.or_else("none") +
         ";\ntransform-origin: " + code_pair(v.pair("origin"), "px", " ") + ";";
}

Reading css_read(const Engine& engine, std::string_view text) {
  if (trim(text).starts_with('{')) return read_properties(engine, text);
  const Affine matrix = parse_transform(text, Syntax::Css);
  return {matrix, {matrix}};
}

}  // namespace

const Engine& css_engine() {
  using enum Role;
  static const Engine engine{.id = "css",
                             .title = "CSS",
                             .formula = "R·S·K(tan x, tan y)",
                             .defaults = {{"translateX", 0, Position},
                                          {"translateY", 0, Position},
                                          {"rotate", 0, Angle},
                                          {"scaleX", 1, Scale},
                                          {"scaleY", 1, Scale},
                                          {"skewX", 0, Skew},
                                          {"skewY", 0, SecondSkew},
                                          {"originX", {}, Pivot},
                                          {"originY", {}, Pivot},
                                          {"width", 0, Size},
                                          {"height", 0, Size}},
                             .compose = css_compose,
                             .pivot = css_origin,
                             .solve = css_solve,
                             .type_in = css_type_in,
                             .code = css_code,
                             .read = css_read};
  return engine;
}

}  // namespace skewlab::engines
