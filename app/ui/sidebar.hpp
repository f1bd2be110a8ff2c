#pragma once

#include <set>

#include "ui/desk.hpp"

namespace skewlab {

/// The left column: the scene tree, the slides and the examples.
class Sidebar {
 public:
  void show(Desk& desk, const Rect& area);

 private:
  void tree(Desk& desk, const Rect& area);
  void tree_row(Desk& desk, const Document& document, std::size_t index);
  void accept_drop(Desk& desk, const Rect& row, const std::string& target);

  /// The ids whose children are hidden.
  std::set<std::string> folded_;
  /// The id of the row that is being dragged.
  std::string carried_;
  std::string last_selection_;
};

}  // namespace skewlab
