#include <cmath>
#include <string>
#include <string_view>
#include <utility>

#include "base/scanner.hpp"
#include "base/text.hpp"
#include "engines/algebra.hpp"
#include "engines/code.hpp"
#include "engines/css_rule.hpp"
#include "engines/properties.hpp"
#include "engines/script.hpp"

namespace skewlab::engines {
namespace {

bool css_is_centred(const Values& v, const std::string& axis) {
  return v.at("origin" + axis).is_null() && v.at("originPercent" + axis).is_null();
}

Vec2 css_origin(const Values& v) {
  const Vec2 given = v.pair("origin") + v.pair("originPercent") / 100.0 * size_of(v);
  return {css_is_centred(v, "X") ? v["width"] / 2 : given.x,
          css_is_centred(v, "Y") ? v["height"] / 2 : given.y};
}

Affine css_compose(const Values& v) {
  return translation(css_origin(v) + v.pair("translate") + v.pair("translatePercent") / 100.0 * size_of(v)) *
         rotation({v["rotate"]}) * scaling(v.pair("scale")) * shear(slope(v["skewX"]), slope(v["skewY"])) *
         translation(-css_origin(v));
}

void css_solve(const Placed& own, double degrees, Values& out) {
  const Mat2 n = unturned(own, degrees);
  type_plainly(
      {.angle = degrees, .scale = {n[0].x, n[1].y}, .skew = {lean(n[1].x, n[0].x), lean(n[0].y, n[1].y)}},
      "rotate", "skew", out);
  out.set_pair("origin", pivot_or_zero(own));
  out.set_pair("translate", own.matrix * pivot_or_zero(own) - pivot_or_zero(own));
}

void css_share(const Shares& shares, Values& out) {
  out.set_pair("translatePercent", 100.0 * (shares.shift - shares.pivot));
  if (shares.pivot == Vec2{0.5} && out.pair("origin") == Vec2{0}) {
    out.set("originX", {});
    out.set("originY", {});
  } else if (shares.pivot != Vec2{0}) {
    out.set_pair("originPercent", 100.0 * shares.pivot);
  }
}

/// The pair `stem`, in pixels, per cent or both.
std::string css_lengths(const Values& v, const std::string& stem, const std::string& between) {
  Parts both(between);
  for (const int axis : {0, 1}) {
    const double pixels = v.pair(stem)[axis];
    const double percent = v.pair(stem + "Percent")[axis];
    both.add(percent == 0, code_number(pixels) + "px")
        .add(percent != 0 && pixels == 0, code_number(percent) + "%")
        .add(percent != 0 && pixels != 0, "calc(" + code_number(percent) + (pixels < 0 ? "% - " : "% + ") +
                                              code_number(std::abs(pixels)) + "px)");
  }
  return both.or_else("");
}

void css_type_in(const Pose& pose, Values& out) { type_plainly(pose, "rotate", "skew", out); }

std::string css_code(const Values& v) {
  const Vec2 scale = v.pair("scale");
  const Vec2 skew = v.pair("skew");
  Parts list(" ");
  list.add(v.pair("translate") != Vec2{0} || v.pair("translatePercent") != Vec2{0},
           "translate(" + css_lengths(v, "translate", ", ") + ")")
      .add(v["rotate"] != 0, "rotate(" + code_number(v["rotate"]) + "deg)")
      .add(scale != Vec2{1}, "scale(" + (scale.x == scale.y ? code_number(scale.x) : code_pair(scale)) + ")")
      .add(skew != Vec2{0}, skew.y == 0   ? "skewX(" + code_number(skew.x) + "deg)"
                            : skew.x == 0 ? "skewY(" + code_number(skew.y) + "deg)"
                                          : "skew(" + code_pair(skew, "deg") + ")");
  return Parts("\n")
      .add(true, "transform: " + list.or_else("none") + ";")
      .add(!css_is_centred(v, "X"), "transform-origin: " + css_lengths(v, "origin", " ") + ";")
      .or_else("");
}

Written css_write_chain(const Chain& chain, Vec2 /*size*/) {
  const auto length = [](Quantity value) { return css_text(value, Measure::Length); };
  const auto& [x, y, z] = chain.origin;
  const std::string origin = length(x) + " " + length(y) + (z.fixed != 0 ? " " + length(z) : "");
  const Vec2 position = chain.position.value_or(Vec2{0});
  const std::string move = position != Vec2{0} ? code_pair(position, "px", " ") : "none";
  return {Values{{"translate", move}, {"transform", css_text(chain.steps)}, {"transformOrigin", origin}},
          Fit::Exact,
          Parts("\n")
              .add(position != Vec2{0}, "translate: " + move + ";")
              .add(true, "transform: " + css_text(chain.steps) + ";")
              .add(origin != "50% 50%", "transform-origin: " + origin + ";")
              .or_else("")};
}

/// JSON, a style object, a tag, or an assignment to an element's style: anything but CSS itself.
bool css_is_script(std::string_view text) {
  Scanner in(text);
  if (in.next() == '<') return true;
  if (in.take("{")) {
    if (in.next() == '}' || is_quote(in.peek())) return true;
    const std::size_t mark = text.find_first_of("(;'\"");
    return mark == std::string_view::npos ? text.find("deg") == std::string_view::npos
                                          : is_quote(text[mark]) && text.find(';') > text.rfind('}');
  }
  while (!in.identifier().empty() && in.take(".")) continue;
  return in.next() == '=';
}

Input css_read(const Engine& engine, std::string_view text) {
  if (!css_is_script(text)) return read_css_rule(text);
  Typed typed{read_script(text)};
  if (typed.find("transform") == nullptr && typed.find("style") == nullptr &&
      typed.find("cssText") == nullptr)
    return take_properties(engine, std::move(typed));
  std::string rule;
  for (const auto& [key, value] : typed.members) {
    const auto* words = value.get<std::string>();
    const std::string said =
        words != nullptr ? *words : value.describe() + (key == "width" || key == "height" ? "px" : "");
    if (key != "style" && key != "cssText")
      rule += (key == "transformOrigin" ? "transform-origin" : key) + ": ";
    rule += said + ";\n";
  }
  return read_css_rule(rule);
}

}  // namespace

const Engine& css_engine() {
  using enum Role;
  static const Engine engine{
      .id = "css",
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
                   {"height", 0, Size},
                   {.key = "translatePercentX", .fallback = 0, .role = Position, .seldom = true},
                   {.key = "translatePercentY", .fallback = 0, .role = Position, .seldom = true},
                   {.key = "originPercentX", .fallback = {}, .role = Pivot, .seldom = true},
                   {.key = "originPercentY", .fallback = {}, .role = Pivot, .seldom = true}},
      .compose = css_compose,
      .pivot = css_origin,
      .solve = css_solve,
      .share = css_share,
      .type_in = css_type_in,
      .code = css_code,
      .write_chain = css_write_chain,
      .read = css_read,
      .signs = {"transform-origin", "transform:", ".style."}};
  return engine;
}

}  // namespace skewlab::engines
