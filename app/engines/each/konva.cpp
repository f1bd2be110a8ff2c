#include <string>
#include <string_view>
#include <utility>

#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/properties.hpp"
#include "engines/script.hpp"

namespace skewlab::engines {
namespace {

Affine konva_compose(const Values& v) {
  return translation(v.pair("")) * rotation({v["rotation"]}) * shear(v["skewX"], v["skewY"]) *
         scaling(v.pair("scale")) * translation(-v.pair("offset"));
}

Vec2 konva_pivot(const Values& v) { return v.pair("offset"); }

void konva_solve(const Placed& own, double degrees, Values& out) {
  const Mat2 n = unturned(own, degrees);
  type_plainly(
      {.angle = degrees, .scale = {n[0].x, n[1].y}, .skew = {ratio(n[1].x, n[1].y), ratio(n[0].y, n[0].x)}},
      "rotation", "skew", out);
  land(own, "offset", out);
}

void konva_type_in(const Pose& pose, Values& out) {
  type_plainly({.angle = pose.angle, .scale = pose.scale, .skew = {slope(pose.skew.x), slope(pose.skew.y)}},
               "rotation", "skew", out);
}

std::string konva_code(const Values& v) { return "node.setAttrs(" + object_literal(v, "") + ");"; }

/// toJSON() puts the properties in "attrs".
Input konva_read(const Engine& engine, std::string_view text) {
  Typed typed{read_script(text)};
  typed.is_saved = typed.enter("attrs");
  return take_properties(engine, std::move(typed));
}

}  // namespace

const Engine& konva_engine() {
  using enum Role;
  static const Engine engine{.id = "konva",
                             .title = "Konva",
                             .formula = "R·K(x, y)·S",
                             .defaults = {{"x", 0, Position},
                                          {"y", 0, Position},
                                          {"rotation", 0, Angle},
                                          {"scaleX", 1, Scale},
                                          {"scaleY", 1, Scale},
                                          {"skewX", 0, Skew},
                                          {"skewY", 0, SecondSkew},
                                          {"offsetX", 0, Pivot},
                                          {"offsetY", 0, Pivot}},
                             .compose = konva_compose,
                             .pivot = konva_pivot,
                             .solve = konva_solve,
                             .type_in = konva_type_in,
                             .code = konva_code,
                             .read = konva_read,
                             .signs = {"setAttrs(", "Konva", "\"attrs\""}};
  return engine;
}

}  // namespace skewlab::engines
