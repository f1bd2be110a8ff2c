#include "engines/values.hpp"

#include <algorithm>

namespace skewlab::engines {

const Json& Values::at(std::string_view key) const {
  return std::ranges::find(members_, key, &Json::Member::key)->value;
}
void Values::set(std::string_view key, Json value) {
  std::ranges::find(members_, key, &Json::Member::key)->value = std::move(value);
}

double Values::operator[](std::string_view key) const {
  const Json& value = at(key);
  return value.get<double>() != nullptr                       ? *value.get<double>()
         : value.get<bool>() != nullptr && *value.get<bool>() ? 1
                                                              : 0;
}

std::string Values::key_of(const std::string& stem, int axis) const {
  const std::string dotted = stem + (stem.empty() ? "" : ".") + "xy"[axis];
  return std::ranges::count(members_, dotted, &Json::Member::key) > 0 ? dotted : stem + "XY"[axis];
}

Vec2 Values::pair(const std::string& stem) const {
  return {(*this)[key_of(stem, 0)], (*this)[key_of(stem, 1)]};
}

void Values::set_pair(const std::string& stem, Vec2 value) {
  for (const int axis : {0, 1}) set(key_of(stem, axis), value[axis]);
}

}  // namespace skewlab::engines
