#include <string>

#include "engines/algebra.hpp"
#include "engines/code.hpp"

namespace skewlab::engines {
namespace {

void godot_type_in(const Pose& pose, Values& out) {
  type_plainly({.angle = radians(pose.angle), .scale = pose.scale}, "rotation", nullptr, out);
  out.set("skew", radians(pose.skew.x));
}

Affine godot_compose(const Values& v) {
  return translation(v.pair("position")) *
         swing(from_radians(v["rotation"]), from_radians(v["rotation"] + v["skew"])) *
         scaling(v.pair("scale"));
}

void godot_solve(const Placed& own, double degrees, Values& out) {
  const Swung s = as_swing(unturned(own, degrees));
  godot_type_in({.angle = degrees, .scale = s.scale, .skew = {s.q, 0}}, out);
  out.set_pair("position", own.matrix.offset);
}

std::string godot_code(const Values& v) {
  return Parts("\n")
      .add(v.pair("position") != Vec2{0}, "position = Vector2(" + code_pair(v.pair("position")) + ")")
      .add(v["rotation"] != 0, "rotation = " + code_angle(v["rotation"], "deg_to_rad(", ")"))
      .add(v.pair("scale") != Vec2{1}, "scale = Vector2(" + code_pair(v.pair("scale")) + ")")
      .add(v["skew"] != 0, "skew = " + code_angle(v["skew"], "deg_to_rad(", ")"))
      .or_else("# The defaults are right.");
}

}  // namespace

const Engine& godot_engine() {
  using enum Role;
  static const Engine engine{.id = "godot",
                             .title = "Godot",
                             .formula = "R·W(0, x)·S",
                             .defaults = {{"position.x", 0, Position},
                                          {"position.y", 0, Position},
                                          {"rotation", 0, Angle},
                                          {"scale.x", 1, Scale},
                                          {"scale.y", 1, Scale},
                                          {"skew", 0, Skew}},
                             .compose = godot_compose,
                             .solve = godot_solve,
                             .type_in = godot_type_in,
                             .code = godot_code};
  return engine;
}

}  // namespace skewlab::engines
