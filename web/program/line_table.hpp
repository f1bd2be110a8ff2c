#pragma once

#include <cstddef>
#include <span>

namespace skewlab {

/// Where libunibreak lets a line break between two characters. web/line_table.cpp makes it.
struct LineTable {
  /// The characters from `first` to the next run are of one class.
  struct Run {
    char32_t first = 0;
    std::size_t kind = 0;
  };
  std::span<const Run> runs;
  std::size_t kinds = 0;
  /// A row for each class of the first character.
  std::span<const char> verdicts;
};

extern const LineTable line_table;

}  // namespace skewlab
