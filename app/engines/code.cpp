#include "engines/code.hpp"

#include <algorithm>
#include <cmath>

#include "base/number.hpp"

namespace skewlab::engines {
namespace {

std::string code_value(const Json& value) {
  return value.get<double>() != nullptr ? code_number(*value.get<double>()) : value.describe();
}

bool is_printed(const Values& v, const Json::Member& member) {
  return code_value(member.value) != v.field(member.key).fallback.describe();
}

}  // namespace

std::string code_number(double value) {
  const int decimals = value == 0 ? 0 : 8 - static_cast<int>(std::floor(std::log10(std::abs(value))));
  return format_rounded(value, std::clamp(decimals, 0, 12));
}

std::string code_pair(Vec2 v, const std::string& unit, const std::string& between) {
  return code_number(v.x) + unit + between + code_number(v.y) + unit;
}

std::string code_angle(double radians, const std::string& before, const std::string& after) {
  const double degrees = from_radians(radians).value;
  const bool is_round = radians != 0 && std::abs(degrees * 100 - std::round(degrees * 100)) < 1e-7;
  return is_round ? before + code_number(degrees) + after : code_number(radians);
}

std::string object_literal(const Values& v, const std::string& quote,
                           std::initializer_list<std::string_view> always) {
  Parts parts(", ");
  for (const Json::Member& member : v.members()) {
    parts.add(
        is_printed(v, member) || std::ranges::count(always, member.key) > 0,
        std::string(quote).append(member.key).append(quote).append(": ").append(code_value(member.value)));
  }
  const std::string inside = parts.or_else("");
  return inside.empty() ? "{}" : "{ " + inside + " }";
}

std::string assignments(const Values& v, const std::string& object) {
  Parts lines("\n");
  for (const Json::Member& member : v.members())
    lines.add(is_printed(v, member), object + "." + member.key + " = " + code_value(member.value) + ";");
  return lines.or_else("// The defaults are right.");
}

}  // namespace skewlab::engines
