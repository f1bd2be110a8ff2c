#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "media/image.hpp"
#include "player/input.hpp"

// The page's script makes every request as JSON: {"do": VERB, ...}. web/js/types.d.ts lists the replies.

namespace skewlab {

class Request {
 public:
  explicit Request(const Json& json) : json_(json) {}

  [[nodiscard]] bool is(std::string_view verb) const { return member<std::string>("do") == verb; }
  [[nodiscard]] bool has(std::string_view key) const { return json_.find(key) != nullptr; }

  /// One that is missing is 0, false or empty.
  template <typename Type>
  [[nodiscard]] Type member(std::string_view key) const {
    const Json* found = json_.find(key);
    return found != nullptr && found->get<Type>() != nullptr ? *found->get<Type>() : Type{};
  }

  /// Its "value", of whatever type.
  [[nodiscard]] Json value() const { return has("value") ? *json_.find("value") : Json(); }
  [[nodiscard]] Vec2 point() const { return {member<double>("x"), member<double>("y")}; }
  [[nodiscard]] Pixels size() const { return {member<double>("width"), member<double>("height")}; }
  /// Empty unless it tells of the pointer or the keys.
  [[nodiscard]] std::vector<input::Event> events() const;

 private:
  const Json& json_;
};

/// The player and the playground each define it.
[[nodiscard]] Json answer(const Request& request);

/// As CSS names it.
[[nodiscard]] std::string_view cursor_name(Cursor cursor);
[[nodiscard]] inline Json or_null(std::optional<double> number) { return number ? Json(*number) : Json(); }

}  // namespace skewlab

/// The reply is {"value": ...} or {"error": "..."}, and lasts until the next call.
extern "C" const char* skewlab_call(const char* request);
