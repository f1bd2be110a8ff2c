#pragma once

#include <string>

#include "base/json.hpp"
#include "math/geometry.hpp"

namespace skewlab::engines {

/// An engine's properties, flat ("scale.x"), every one present and in the engine's own order.
class Values {
 public:
  Values(std::initializer_list<Json::Member> members) : members_(members) {}

  [[nodiscard]] const Json& at(std::string_view key) const;
  /// A switch counts as 0 or 1, and null as 0.
  [[nodiscard]] double operator[](std::string_view key) const;
  /// The pair `stem` + X and Y, however this engine spells them.
  [[nodiscard]] Vec2 pair(const std::string& stem) const;
  void set(std::string_view key, Json value);
  void set_pair(const std::string& stem, Vec2 value);

  [[nodiscard]] const Json::Object& members() const { return members_; }
  [[nodiscard]] Json::Object& members() { return members_; }

 private:
  [[nodiscard]] std::string key_of(const std::string& stem, int axis) const;

  Json::Object members_;
};

}  // namespace skewlab::engines
