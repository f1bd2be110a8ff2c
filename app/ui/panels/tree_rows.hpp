#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "eval/frame.hpp"

namespace skewlab {

/// Which entities the tree lists. They are kept as runs, so that a crowd costs no more than one entity.
class TreeRows {
 public:
  /// On a slide, the scene's hidden entities are left out, unless `shows_hidden` is on or one is `selected`.
  TreeRows(const Frame& frame, const std::set<std::string>& folded, bool shows_hidden, std::size_t selected);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t entity_at(std::size_t row) const;
  [[nodiscard]] std::optional<std::size_t> row_of(std::size_t entity) const;

 private:
  struct Run {
    std::size_t row = 0;
    std::size_t entity = 0;
    std::size_t count = 0;
  };

  std::vector<Run> runs_;
  std::size_t size_ = 0;
};

/// How many of the scene's entities the frame's slide hides.
[[nodiscard]] std::size_t count_hidden(const Frame& frame);

}  // namespace skewlab
