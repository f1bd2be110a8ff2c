#include <cmath>
#include <string>

#include "engines/algebra.hpp"
#include "engines/code.hpp"

namespace skewlab::engines {
namespace {

void lottie_type_in(const Pose& pose, Values& out) {
  out.set("r", pose.angle);
  out.set_pair("s", 100.0 * pose.scale);
  out.set("sk", pose.skew.x);
}

Affine lottie_compose(const Values& v) {
  return translation(v.pair("p")) * rotation({v["r"] - v["sa"]}) * shear(-slope(v["sk"]), 0) *
         rotation({v["sa"]}) * scaling(v.pair("s") / 100.0) * translation(-v.pair("a"));
}

Vec2 lottie_pivot(const Values& v) { return v.pair("a"); }

void lottie_solve(const Placed& own, double degrees, Values& out) {
  const Mat2 n = unturned(own, degrees);
  const bool along_y = std::abs(n[0].y) > std::abs(n[1].x);
  lottie_type_in({.angle = degrees,
                  .scale = {n[0].x, n[1].y},
                  .skew = {along_y ? lean(n[0].y, n[0].x) : -lean(n[1].x, n[1].y), 0}},
                 out);
  out.set("sa", along_y ? 90 : 0);
  out.set_pair("a", pivot_or_zero(own));
  out.set_pair("p", own.matrix * pivot_or_zero(own));
}

std::string lottie_code(const Values& v) {
  Parts lines(",\n  ");
  const auto add = [&](const std::string& key, const std::string& value) {
    lines.add(true, '"' + key + R"(": { "a": 0, "k": )" + value + " }");
  };
  for (const char* key : {"p", "a", "s"})
    add(key, std::string("[").append(code_pair(v.pair(key))).append(key[0] == 's' ? ", 100]" : ", 0]"));
  for (const char* key : {"r", "sk", "sa"}) add(key, code_number(v[key]));
  add("o", "100");
  return "\"ks\": {\n  " + lines.or_else("") + "\n}";
}

}  // namespace

const Engine& lottie_engine() {
  using enum Role;
  static const Engine engine{.id = "lottie",
                             .title = "Lottie",
                             .formula = "R·K(−tan x, 0)·S",
                             .defaults = {{"p.x", 0, Position},
                                          {"p.y", 0, Position},
                                          {"a.x", 0, Pivot},
                                          {"a.y", 0, Pivot},
                                          {"s.x", 100, Scale},
                                          {"s.y", 100, Scale},
                                          {"r", 0, Angle},
                                          {"sk", 0, Skew},
                                          {"sa", 0, SkewAxis}},
                             .compose = lottie_compose,
                             .pivot = lottie_pivot,
                             .solve = lottie_solve,
                             .type_in = lottie_type_in,
                             .code = lottie_code};
  return engine;
}

}  // namespace skewlab::engines
