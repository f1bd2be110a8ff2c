#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/properties.hpp"
#include "engines/script.hpp"

namespace skewlab::engines {
namespace {

Affine pixi_compose(const Values& v) {
  return translation(v.pair("") + v.pair("origin")) *
         swing(from_radians(v["rotation"] + v["skew.y"]), from_radians(v["rotation"] - v["skew.x"])) *
         scaling(v.pair("scale")) * translation(-v.pair("pivot") - v.pair("origin"));
}

Vec2 pixi_pivot(const Values& v) { return v.pair("pivot") + v.pair("origin"); }

void pixi_solve(const Placed& own, double degrees, Values& out) {
  const Swung s = as_swing(unturned(own, degrees));
  type_plainly({.angle = radians(degrees), .scale = s.scale, .skew = {radians(-s.q), radians(s.p)}},
               "rotation", "skew", out);
  land(own, "pivot", out);
}

/// A sprite's anchor is no part of its matrix: it shifts the picture under it.
Vec2 pixi_corner(const Values& v, Vec2 size) { return -v.pair("anchor") * size; }

void pixi_share(const Shares& shares, Values& out) { out.set_pair("anchor", shares.pivot); }

void pixi_type_in(const Pose& pose, Values& out) {
  type_plainly({.angle = radians(pose.angle), .scale = pose.scale, .skew = glm::radians(pose.skew)},
               "rotation", "skew", out);
}

std::string pixi_code(const Values& v) {
  const auto radians = [&](const char* key) { return code_angle(v[key], "", " * Math.PI / 180"); };
  return Parts("\n")
      .add(v.pair("anchor") != Vec2{0}, "sprite.anchor.set(" + code_pair(v.pair("anchor")) + ");")
      .add(v.pair("") != Vec2{0}, "sprite.position.set(" + code_pair(v.pair("")) + ");")
      .add(v["rotation"] != 0, "sprite.rotation = " + radians("rotation") + ";")
      .add(v.pair("scale") != Vec2{1}, "sprite.scale.set(" + code_pair(v.pair("scale")) + ");")
      .add(v.pair("skew") != Vec2{0},
           "sprite.skew.set(" + radians("skew.x") + ", " + radians("skew.y") + ");")
      .add(v.pair("pivot") != Vec2{0}, "sprite.pivot.set(" + code_pair(v.pair("pivot")) + ");")
      .or_else("// The defaults are right.");
}

/// A sprite also has `angle`, its rotation in degrees.
Input pixi_read(const Engine& engine, std::string_view text) {
  Typed typed{read_script(text)};
  note_if_degrees(typed, "rotation");
  note_if_degrees(typed, "skew");
  if (const std::optional<Json> angle = typed.take("angle")) {
    Values turn{{"angle", 0}, {"rotation", 0}};
    take_property(engine, "angle", *angle, turn);
    take_property(engine, "rotation", typed.take("rotation").value_or(0), turn);
    if (turn["angle"] != 0 && turn["rotation"] != 0)
      throw Error(R"("angle" and "rotation" are one property. Give one of them.)");
    typed.members.push_back({"rotation", turn["rotation"] + radians(turn["angle"])});
  }
  return take_properties(engine, std::move(typed));
}

}  // namespace

const Engine& pixi_engine() {
  using enum Role;
  static const Engine engine{.id = "pixi",
                             .title = "PixiJS",
                             .formula = "R·W(y, −x)·S",
                             .defaults = {{"x", 0, Position},
                                          {"y", 0, Position},
                                          {"rotation", 0, Angle},
                                          {"scale.x", 1, Scale},
                                          {"scale.y", 1, Scale},
                                          {"skew.x", 0, Skew},
                                          {"skew.y", 0, SecondSkew},
                                          {"pivot.x", 0, Pivot},
                                          {"pivot.y", 0, Pivot},
                                          {.key = "origin.x", .fallback = 0, .role = Pivot, .seldom = true},
                                          {.key = "origin.y", .fallback = 0, .role = Pivot, .seldom = true},
                                          {.key = "anchor.x", .fallback = 0, .role = Pivot, .seldom = true},
                                          {.key = "anchor.y", .fallback = 0, .role = Pivot, .seldom = true}},
                             .compose = pixi_compose,
                             .pivot = pixi_pivot,
                             .corner = pixi_corner,
                             .solve = pixi_solve,
                             .share = pixi_share,
                             .type_in = pixi_type_in,
                             .code = pixi_code,
                             .read = pixi_read,
                             .signs = {"PIXI", "pivot", "position.set(", "scale.set(", "skew.set(",
                                       "anchor.set(", "sprite.rotation"}};
  return engine;
}

}  // namespace skewlab::engines
