#include "engines/values.hpp"

#include <algorithm>
#include <stdexcept>

namespace skewlab::engines {

Values::Values(std::initializer_list<Field> fields)
    : fields_(std::make_shared<const std::vector<Field>>(fields)) {
  for (const Field& item : fields) members_.push_back({std::string(item.key), item.fallback});
}

bool Values::has(std::string_view key) const {
  return std::ranges::count(members_, key, &Json::Member::key) > 0;
}

std::size_t Values::index_of(std::string_view key) const {
  const auto found = std::ranges::find(members_, key, &Json::Member::key);
  if (found == members_.end()) throw std::out_of_range("this engine has no property " + std::string(key));
  return found - members_.begin();
}

double Values::operator[](std::string_view key) const {
  const Json& value = at(key);
  if (const double* number = value.get<double>()) return *number;
  return value.get<bool>() != nullptr && *value.get<bool>() ? 1 : 0;
}

bool Values::is_default(std::string_view key) const {
  return at(key).describe() == field(key).fallback.describe();
}

std::string Values::key_of(const std::string& stem, int axis) const {
  const std::string dotted = stem + (stem.empty() ? "" : ".") + "xy"[axis];
  return has(dotted) ? dotted : stem + "XY"[axis];
}

Vec2 Values::pair(const std::string& stem) const {
  return {(*this)[key_of(stem, 0)], (*this)[key_of(stem, 1)]};
}

void Values::set_pair(const std::string& stem, Vec2 value) {
  for (const int axis : {0, 1}) set(key_of(stem, axis), value[axis]);
}

Json::Object Values::listed() const {
  Json::Object kept = members_;
  std::erase_if(
      kept, [&](const Json::Member& member) { return field(member.key).seldom && is_default(member.key); });
  return kept;
}

}  // namespace skewlab::engines
