#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/properties.hpp"
#include "engines/script.hpp"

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

/// A property's value out of its wrapping: {"k": …}, keyframes, or a position split into x and y.
Json lottie_value(const std::string& key, const Json& property, Notes& notes) {
  if (property.find("s") != nullptr && property.find("x") != nullptr && property.find("y") != nullptr &&
      property.find("k") == nullptr)
    return Json::Array{lottie_value(key + ".x", *property.find("x"), notes),
                       lottie_value(key + ".y", *property.find("y"), notes)};
  const Json* value = property.find("k");
  if (value == nullptr) return property;
  if (property.find("x") != nullptr)
    notes.push_back(in_quotes(key) + " has an expression, which is not run.");
  const auto* list = value->get<Json::Array>();
  if (list != nullptr && !list->empty() && list->front().find("s") != nullptr) {
    notes.push_back(in_quotes(key) + " is animated. This is its first keyframe.");
    value = list->front().find("s");
    list = value->get<Json::Array>();
  }
  return list != nullptr && list->size() == 1 ? list->front() : *value;
}

Input lottie_read(const Engine& engine, std::string_view text) {
  Typed typed{read_script(text)};
  typed.enter("layers");
  if (typed.find("parent") != nullptr)
    typed.notes.emplace_back("this is the layer's transform within its parent's.");
  const std::optional<Json> width = typed.find("ks") != nullptr ? typed.take("width") : std::nullopt;
  const std::optional<Json> height = typed.find("ks") != nullptr ? typed.take("height") : std::nullopt;
  typed.is_saved = typed.enter("ks");
  // Every short key is one letter away from one of the transform's.
  for (const char* key : {"o", "so", "eo", "ty", "nm", "mn", "ix", "hd", "cl", "ln", "bm"}) {
    if (typed.take(key)) typed.others.emplace_back(key);
  }
  for (Json::Member& member : typed.members)
    member.value = lottie_value(member.key, member.value, typed.notes);
  for (const char* key : {"rx", "ry", "or"}) {
    const std::string turn = write_json(typed.take(key).value_or(0));
    if (turn.find_first_of("123456789") != std::string::npos)
      throw Error(in_quotes(key) + " turns the layer in 3D, and skewlab converts 2D transforms.");
  }
  if (const std::optional<Json> turn = typed.take("rz")) typed.members.push_back({"r", *turn});
  if (width) typed.members.push_back({"width", *width});
  if (height) typed.members.push_back({"height", *height});
  return take_properties(engine, std::move(typed));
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
                             .code = lottie_code,
                             .read = lottie_read,
                             .signs = {"\"ks\"", "\"k\":"}};
  return engine;
}

}  // namespace skewlab::engines
