#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "math/geometry.hpp"

namespace skewlab::engines {

/// What a property does, whatever its engine calls it.
enum class Role : std::uint8_t {
  Position,
  Angle,
  Scale,
  Flip,
  Skew,
  SecondSkew,
  SkewAxis,
  Pivot,
  Size,
  Notation,
  Other
};

/// One property of an engine.
struct Field {
  /// Flat: "scale.x".
  std::string_view key;
  Json fallback;
  Role role = Role::Other;
  /// null is a value of its own, and does not stand for the default.
  bool nullable = false;
  /// It may be a word: left, top, center, right or bottom.
  bool takes_sides = false;
  /// It is listed among the written properties only when it is set.
  bool seldom = false;
};

/// An engine's properties, every one present and in the engine's own order. Asking for a key that it does not
/// have is a fault in the program, and throws std::out_of_range.
class Values {
 public:
  /// At their defaults.
  Values(std::initializer_list<Field> fields);

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] const Field& field(std::string_view key) const { return (*fields_)[index_of(key)]; }
  [[nodiscard]] Role role(std::string_view key) const { return field(key).role; }
  [[nodiscard]] const Json& at(std::string_view key) const { return members_[index_of(key)].value; }
  /// A switch counts as 0 or 1, and null as 0.
  [[nodiscard]] double operator[](std::string_view key) const;
  [[nodiscard]] const std::string& text(std::string_view key) const { return *at(key).get<std::string>(); }
  /// The pair `stem` + X and Y, however this engine spells them.
  [[nodiscard]] Vec2 pair(const std::string& stem) const;
  [[nodiscard]] bool is_default(std::string_view key) const;

  void set(std::string_view key, Json value) { members_[index_of(key)].value = std::move(value); }
  void set_pair(const std::string& stem, Vec2 value);

  [[nodiscard]] const Json::Object& members() const { return members_; }
  /// Without those that are `seldom` and not set.
  [[nodiscard]] Json::Object listed() const;

 private:
  [[nodiscard]] std::size_t index_of(std::string_view key) const;
  [[nodiscard]] std::string key_of(const std::string& stem, int axis) const;

  std::shared_ptr<const std::vector<Field>> fields_;
  Json::Object members_;
};

}  // namespace skewlab::engines
