#pragma once

#include <set>

#include "ui/dialogs/file_flows.hpp"
#include "ui/panels/editing.hpp"
#include "ui/widgets/commands.hpp"

namespace skewlab {

/// The left column: the scene tree, the slides and the examples.
class Sidebar {
 public:
  Sidebar(const Editing& editing, const Commands& commands, FileFlows& files)
      : ui_(editing), commands_(commands), files_(files) {}

  void show(const Rect& area);
  void start_renaming() { rename_asked_ = true; }

 private:
  void tree(const Rect& area);
  void tree_row(const Document& document, std::size_t index);
  void accept_drop(const Rect& row, const std::string& target);

  Editing ui_;
  const Commands& commands_;
  FileFlows& files_;
  bool rename_asked_ = false;
  /// The ids whose children are hidden.
  std::set<std::string> folded_;
  /// The id of the row that is being dragged.
  std::string carried_;
  std::string last_selection_;
};

}  // namespace skewlab
