#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/actions.hpp"
#include "editor/draft.hpp"

namespace skewlab {

void edit(Draft& draft, const action::SetNamedValue& set);

/// What may be meant by the name that ends `typed`.
struct Completions {
  /// How many bytes of it are typed already.
  std::size_t typed = 0;
  /// Values, ids, keys, parts, or functions with their opening brackets.
  std::vector<std::string> names;
};
[[nodiscard]] Completions completions_of(const Frame& frame, std::string_view typed);

}  // namespace skewlab
