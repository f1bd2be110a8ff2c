#include "engines/snippets.hpp"

#include <algorithm>
#include <cmath>

#include "base/number.hpp"
#include "base/text.hpp"

namespace skewlab::engines {
namespace {

/// About nine significant digits.
std::string number(double value) {
  const int decimals = value == 0 ? 0 : 8 - static_cast<int>(std::floor(std::log10(std::abs(value))));
  return format_rounded(value, std::clamp(decimals, 0, 12));
}

std::string pair(Vec2 v, const std::string& unit = "", const std::string& between = ", ") {
  return number(v.x) + unit + between + number(v.y) + unit;
}

/// Radians that are a round number of degrees are written as that, between `before` and `after`.
std::string angle(double radians, const std::string& before, const std::string& after) {
  const double degrees = from_radians(radians).value;
  return radians != 0 && std::abs(degrees * 100 - std::round(degrees * 100)) < 1e-7
             ? before + number(degrees) + after
             : number(radians);
}

/// Joins the parts that are wanted.
class Parts {
 public:
  explicit Parts(std::string between) : between_(std::move(between)) {}
  Parts& add(bool wanted, const std::string& part) {
    if (wanted) text_.append(text_.empty() ? "" : between_).append(part);
    return *this;
  }
  [[nodiscard]] std::string or_else(const std::string& empty) const { return text_.empty() ? empty : text_; }

 private:
  std::string between_;
  std::string text_;
};

/// `key: value, …` for what differs from the defaults or is in `always`.
std::string fields(const Values& v, const Values& defaults, const std::string& quote,
                   std::initializer_list<std::string_view> always = {}) {
  Parts parts(", ");
  for (const Json::Member& member : v.members()) {
    const std::string text =
        member.value.get<double>() != nullptr ? number(v[member.key]) : member.value.describe();
    const bool wanted =
        text != defaults.at(member.key).describe() || std::ranges::count(always, member.key) > 0;
    parts.add(wanted, std::string(quote).append(member.key).append(quote).append(": ").append(text));
  }
  const std::string inside = parts.or_else("");
  return inside.empty() ? "{}" : "{ " + inside + " }";
}

std::string assignments(const Values& v, const Values& defaults, const std::string& object) {
  Parts lines("\n");
  for (const Json::Member& member : v.members())
    lines.add(v[member.key] != defaults[member.key],
              object + "." + member.key + " = " + number(v[member.key]) + ";");
  return lines.or_else("// The defaults are right.");
}

}  // namespace

std::string skewlab_code(const Values& v, const Values& defaults) { return fields(v, defaults, "\""); }
std::string konva_code(const Values& v, const Values& defaults) {
  return "node.setAttrs(" + fields(v, defaults, "") + ");";
}
std::string easel_code(const Values& v, const Values& defaults) {
  return "shape.set(" + fields(v, defaults, "") + ");";
}
std::string spine_code(const Values& v, const Values& defaults) {
  return assignments(v, defaults, "bone.pose");
}
std::string akashic_code(const Values& v, const Values& defaults) {
  return assignments(v, defaults, "entity") + "\nentity.modified();";
}

std::string fabric_code(const Values& v, const Values& defaults) {
  // The default origin differs between versions of Fabric.
  return "object.set(" + fields(v, defaults, "", {"originX", "originY"}) + ");\nobject.setCoords();";
}

std::string css_code(const Values& v, const Values& /*defaults*/) {
  const Vec2 scale = v.pair("scale");
  const Vec2 skew = v.pair("skew");
  Parts list(" ");
  list.add(v.pair("translate") != Vec2{0}, "translate(" + pair(v.pair("translate"), "px") + ")")
      .add(v["rotate"] != 0, "rotate(" + number(v["rotate"]) + "deg)")
      .add(scale != Vec2{1}, "scale(" + (scale.x == scale.y ? number(scale.x) : pair(scale)) + ")")
      .add(skew != Vec2{0}, skew.y == 0   ? "skewX(" + number(skew.x) + "deg)"
                            : skew.x == 0 ? "skewY(" + number(skew.y) + "deg)"
                                          : "skew(" + pair(skew, "deg") + ")");
  return "transform: " + list.or_else("none") + ";\ntransform-origin: " + pair(v.pair("origin"), "px", " ") +
         ";";
}

std::string svg_list(const Pose& pose, Vec2 pivot) {
  Parts list(" ");
  const auto add = [&](const std::string& name, const std::string& arguments, std::string_view idle) {
    list.add(arguments != idle, name + "(" + arguments + ")");
  };
  add("translate", pair(pose.position, "", " "), "0 0");
  add("rotate", number(pose.angle), "0");
  add("scale", pair(pose.scale, "", " "), "1 1");
  add("skewX", number(pose.skew.x), "0");
  add("skewY", number(pose.skew.y), "0");
  add("translate", pair(-pivot, "", " "), "0 0");
  return list.or_else("scale(1)");
}

std::string pixi_code(const Values& v, const Values& /*defaults*/) {
  const auto radians = [&](const char* key) { return angle(v[key], "", " * Math.PI / 180"); };
  return Parts("\n")
      .add(v.pair("") != Vec2{0}, "sprite.position.set(" + pair(v.pair("")) + ");")
      .add(v["rotation"] != 0, "sprite.rotation = " + radians("rotation") + ";")
      .add(v.pair("scale") != Vec2{1}, "sprite.scale.set(" + pair(v.pair("scale")) + ");")
      .add(v.pair("skew") != Vec2{0},
           "sprite.skew.set(" + radians("skew.x") + ", " + radians("skew.y") + ");")
      .add(v.pair("pivot") != Vec2{0}, "sprite.pivot.set(" + pair(v.pair("pivot")) + ");")
      .or_else("// The defaults are right.");
}

std::string lottie_code(const Values& v, const Values& /*defaults*/) {
  Parts lines(",\n  ");
  const auto add = [&](const std::string& key, const std::string& value) {
    lines.add(true, '"' + key + R"(": { "a": 0, "k": )" + value + " }");
  };
  for (const char* key : {"p", "a", "s"})
    add(key, std::string("[").append(pair(v.pair(key))).append(key[0] == 's' ? ", 100]" : ", 0]"));
  for (const char* key : {"r", "sk", "sa"}) add(key, number(v[key]));
  add("o", "100");
  return "\"ks\": {\n  " + lines.or_else("") + "\n}";
}

std::string godot_code(const Values& v, const Values& /*defaults*/) {
  return Parts("\n")
      .add(v.pair("position") != Vec2{0}, "position = Vector2(" + pair(v.pair("position")) + ")")
      .add(v["rotation"] != 0, "rotation = " + angle(v["rotation"], "deg_to_rad(", ")"))
      .add(v.pair("scale") != Vec2{1}, "scale = Vector2(" + pair(v.pair("scale")) + ")")
      .add(v["skew"] != 0, "skew = " + angle(v["skew"], "deg_to_rad(", ")"))
      .or_else("# The defaults are right.");
}

std::string notation_code(std::size_t notation, const Affine& matrix) {
  constexpr std::array<std::string_view, notations.size()> patterns{
      "glm::mat3 m(@a, @b, 0,\n            @c, @d, 0,\n            @e, @f, 1);",
      "mat3 m = mat3(@a, @b, 0,\n              @c, @d, 0,\n              @e, @f, 1);",
      "ctx.setTransform(@a, @b, @c, @d, @e, @f);",
      "\\begin{bmatrix}\n  @a & @c & @e \\\\\n  @b & @d & @f \\\\\n  0 & 0 & 1\n\\end{bmatrix}"};
  std::string code(patterns.at(notation));
  for (std::size_t i = 0; i < 6; ++i) {
    const double cell = matrix.cells()[i];
    code = replace_all(code, std::string{'@', static_cast<char>('a' + i)},
                       notations[notation] == "LaTeX" ? format_rounded(cell, 3) : number(cell));
  }
  return code;
}

}  // namespace skewlab::engines
