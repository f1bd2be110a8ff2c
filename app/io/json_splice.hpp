#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "io/json_layout.hpp"

namespace skewlab {

/// An item of a list or an object that is being written again.
struct SplicedItem {
  /// Its index among the old items, if it was one of them.
  std::optional<std::size_t> old;
  /// Its key, if it has one, and its value.
  std::string body;
  /// For one that has come from elsewhere in the file.
  std::string comments;
  std::string tail;
};

/// The white space to put before a new item. `is_large` is for an object, or a list of them, which starts a
/// line. `indent` is that of the line that the container starts on.
[[nodiscard]] std::string space_for_new(const WrittenValue& container, std::string_view indent,
                                        bool is_large);

/// The indent that follows this white space on a line that had `indent`.
[[nodiscard]] std::string_view indent_after(std::string_view space, std::string_view indent);

/// The container with these items, in its own layout. The comments before an item move with it. Those before
/// one that is gone stay, unless `has_left` says that it took them along.
[[nodiscard]] std::string spliced(const WrittenValue& container, std::span<const SplicedItem> items,
                                  std::string_view indent,
                                  const std::function<bool(const WrittenItem&)>& has_left);

/// Whether the text of a value is one that starts a line of its own.
[[nodiscard]] bool is_large_value(std::string_view body);

}  // namespace skewlab
