#pragma once

#include <string>
#include <string_view>

#include "engines/engine.hpp"

// Reading an engine's properties as they were typed.

namespace skewlab::engines {

/// The members of the JSON object in `text`.
[[nodiscard]] Json::Object typed_properties(const Engine& engine, std::string_view text);

/// Sets one property, spreading {"x": 1, "y": 2}, [1, 2] or one number over a pair. Errors name `engine`.
void take_property(const Engine& engine, const std::string& key, const Json& value, Values& values);

struct Typed {
  Values values;
  Vec2 size{0};
};

[[nodiscard]] Typed take_properties(const Engine& engine, const Json::Object& members);

}  // namespace skewlab::engines
