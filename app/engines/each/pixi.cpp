#include <string>
#include <string_view>

#include "base/error.hpp"
#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/convert.hpp"
#include "engines/properties.hpp"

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

void pixi_type_in(const Pose& pose, Values& out) {
  type_plainly({.angle = radians(pose.angle), .scale = pose.scale, .skew = glm::radians(pose.skew)},
               "rotation", "skew", out);
}

std::string pixi_code(const Values& v) {
  const auto radians = [&](const char* key) { return code_angle(v[key], "", " * Math.PI / 180"); };
  return Parts("\n")
      .add(v.pair("") != Vec2{0}, "sprite.position.set(" + code_pair(v.pair("")) + ");")
      .add(v["rotation"] != 0, "sprite.rotation = " + radians("rotation") + ";")
      .add(v.pair("scale") != Vec2{1}, "sprite.scale.set(" + code_pair(v.pair("scale")) + ");")
      .add(v.pair("skew") != Vec2{0},
           "sprite.skew.set(" + radians("skew.x") + ", " + radians("skew.y") + ");")
      .add(v.pair("pivot") != Vec2{0}, "sprite.pivot.set(" + code_pair(v.pair("pivot")) + ");")
      .or_else("// The defaults are right.");
}

/// A sprite also has `angle`, its rotation in degrees, and an anchor, which is no part of the matrix: it
/// shifts the picture under it.
Reading pixi_read(const Engine& engine, std::string_view text) {
  Values sprite{{"angle", 0}, {"anchor.x", 0}, {"anchor.y", 0}, {"position.x", {}}, {"position.y", {}}};
  Json::Object rest;
  for (const Json::Member& member : typed_properties(engine, text)) {
    if (member.key == "angle" || member.key == "position" || member.key.starts_with("anchor")) {
      take_property(engine, member.key, member.value, sprite);
    } else {
      rest.push_back(member);
    }
  }
  auto [values, size] = take_properties(engine, rest);
  for (const std::string axis : {"x", "y"}) {
    if (!sprite.is_default("position." + axis)) values.set(axis, sprite["position." + axis]);
  }
  if (sprite["angle"] != 0 && values["rotation"] != 0)
    throw Error(R"("angle" and "rotation" are one property. Give one of them.)");
  if (sprite["angle"] != 0) values.set("rotation", to_radians({sprite["angle"]}));
  const Vec2 anchor = sprite.pair("anchor");
  if ((anchor.x != 0 && size.x == 0) || (anchor.y != 0 && size.y == 0))
    throw Error(R"("anchor" is a share of the texture, so add its "width" and "height".)");
  Reading reading = read_values(engine, values, size);
  reading.placed.matrix = reading.placed.matrix * translation(-anchor * size);
  *reading.placed.pivot += anchor * size;
  return reading;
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
                                          {.key = "origin.y", .fallback = 0, .role = Pivot, .seldom = true}},
                             .compose = pixi_compose,
                             .pivot = pixi_pivot,
                             .solve = pixi_solve,
                             .type_in = pixi_type_in,
                             .code = pixi_code,
                             .read = pixi_read};
  return engine;
}

}  // namespace skewlab::engines
