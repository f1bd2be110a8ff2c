#pragma once

#include <optional>
#include <vector>

#include "base/json.hpp"

namespace skewlab {

/// The "id" of an object, or null.
[[nodiscard]] inline const std::string* id_in(const Json& json) {
  const Json* id = json.find("id");
  return id != nullptr ? id->get<std::string>() : nullptr;
}

/// For each element of `after`, the index of the one in `before` that it is a version of, if any: the one
/// with its id, an equal one, or the most alike.
[[nodiscard]] std::vector<std::optional<std::size_t>> match_elements(const Json::Array& before,
                                                                     const Json::Array& after);

}  // namespace skewlab
