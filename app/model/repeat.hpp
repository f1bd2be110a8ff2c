#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expr/parsed_text.hpp"

namespace skewlab {

/// The value of `repeat`: a count, [columns, rows], or a list of objects. Its text is JSON.
struct Repeat : ParsedText::Form {
  /// One key of an object.
  struct Entry {
    std::string key;
    /// Words, or a number as it is written. Empty for a list or an expression.
    std::optional<std::string> text;
    /// Empty for words.
    std::optional<Expression> value;
  };
  using Item = std::vector<Entry>;

  std::size_t columns = 1;
  std::size_t rows = 1;
  /// Empty unless it is a list of objects. There is then one for each column.
  std::vector<Item> items;

  /// Throws if that item has no such key.
  [[nodiscard]] const Entry& entry(std::size_t item, std::string_view key) const;
};

[[nodiscard]] ParsedText parse_repeat(std::string_view text);

/// Whether it is i, j or item.KEY, which within a repeat name no entity.
[[nodiscard]] inline bool is_of_repeat(const Reference& reference) {
  return reference.key.empty() ? !reference.is_whole_value && (reference.id == "i" || reference.id == "j")
                               : reference.id == "item";
}

}  // namespace skewlab
