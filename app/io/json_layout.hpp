#pragma once

#include <string_view>
#include <vector>

// JSON as its author laid it out: where each value stands, and the spaces and comments round it.
namespace skewlab {

struct WrittenItem;

struct WrittenValue {
  std::string_view text;
  /// For a list or an object: a comment on the line of the opening bracket, the items, and what stands
  /// between the last of them and the closing bracket.
  std::string_view head;
  std::vector<WrittenItem> items;
  std::string_view foot;
};

/// An element or a member. Its parts are in the order of the text.
struct WrittenItem {
  std::string_view space;
  /// With the white space that follows them.
  std::string_view comments;
  /// With its quotes, the colon and the spaces round that. Empty in a list.
  std::string_view key;
  WrittenValue value;
  /// With anything before it. Empty if there is none.
  std::string_view comma;
  /// A comment that ends the line.
  std::string_view tail;
  /// Of the line that it starts on.
  std::string_view indent;
};

/// `text` must be UTF-8 that parse_json() takes, and must outlive the result.
[[nodiscard]] WrittenValue written_json(std::string_view text);

}  // namespace skewlab
