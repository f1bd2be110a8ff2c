#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/convert.hpp"
#include "engines/matrix_text.hpp"
#include "engines/properties.hpp"
#include "engines/script.hpp"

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
  const bool centred = own.size != Vec2{0} && own.pivot == own.size / 2.0;
  out.set("centered", centred);
  out.set_pair("position", own.matrix * (centred ? own.size / 2.0 : Vec2{0}));
}

Vec2 godot_pivot(const Values& /*v*/) { return Vec2{0}; }

Vec2 godot_corner(const Values& v, Vec2 size) { return v.pair("offset") - v["centered"] * size / 2.0; }

void godot_share(const Shares& shares, Values& out) { out.set("centered", shares.pivot == Vec2{0.5}); }

Input godot_read(const Engine& engine, std::string_view text) {
  Typed typed;
  if (text.find("Transform2D") != std::string_view::npos || text.find("[X:") != std::string_view::npos) {
    const Mat4 whole = read_matrix_text(text, typed.notes);
    if (!is_2d(whole)) throw Error("a Transform2D has six numbers, and no depth or perspective.");
    typed.members = write_values(engine, {.matrix = flattened(whole).value()}).values.members();
    typed.take("centered");
    return take_properties(engine, std::move(typed));
  }
  typed.members = read_script(text);
  if (const std::optional<Json> degrees = typed.take("rotation_degrees")) {
    if (typed.find("rotation") != nullptr)
      throw Error(R"("rotation_degrees" and "rotation" are one property. Give one of them.)");
    Values angle{{"rotation_degrees", 0}};
    take_property(engine, "rotation_degrees", *degrees, angle);
    typed.members.push_back({"rotation", radians(angle["rotation_degrees"])});
  }
  for (const char* key : {"flip_h", "flip_v"}) {
    const Json* flip = typed.find(key);
    if (flip != nullptr && flip->describe() != "false")
      throw Error(std::string(key) + " mirrors the picture within the node. Write it as a negative scale.");
  }
  note_if_degrees(typed, "rotation");
  note_if_degrees(typed, "skew");
  return take_properties(engine, std::move(typed));
}

std::string godot_code(const Values& v) {
  return Parts("\n")
      .add(v["centered"] == 0, "centered = false")
      .add(v.pair("position") != Vec2{0}, "position = Vector2(" + code_pair(v.pair("position")) + ")")
      .add(v["rotation"] != 0, "rotation = " + code_angle(v["rotation"], "deg_to_rad(", ")"))
      .add(v.pair("scale") != Vec2{1}, "scale = Vector2(" + code_pair(v.pair("scale")) + ")")
      .add(v["skew"] != 0, "skew = " + code_angle(v["skew"], "deg_to_rad(", ")"))
      .or_else("# The defaults are right.");
}

}  // namespace

const Engine& godot_engine() {
  using enum Role;
  static const Engine engine{
      .id = "godot",
      .title = "Godot",
      .formula = "R·W(0, x)·S",
      .defaults = {{"position.x", 0, Position},
                   {"position.y", 0, Position},
                   {"rotation", 0, Angle},
                   {"scale.x", 1, Scale},
                   {"scale.y", 1, Scale},
                   {"skew", 0, Skew},
                   {.key = "centered", .fallback = true, .role = Other, .seldom = true},
                   {.key = "offset.x", .fallback = 0, .role = Pivot, .seldom = true},
                   {.key = "offset.y", .fallback = 0, .role = Pivot, .seldom = true}},
      .compose = godot_compose,
      .pivot = godot_pivot,
      .corner = godot_corner,
      .solve = godot_solve,
      .share = godot_share,
      .type_in = godot_type_in,
      .code = godot_code,
      .read = godot_read,
      .signs = {"= Vector2(", "deg_to_rad(", "rotation_degrees", "centered ="}};
  return engine;
}

}  // namespace skewlab::engines
