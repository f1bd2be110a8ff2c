#pragma once

#include <set>

#include "ui/dialogs/file_flows.hpp"
#include "ui/panels/example_list.hpp"
#include "ui/panels/slide_list.hpp"
#include "ui/widgets/commands.hpp"

namespace skewlab {

/// The left column: the scene tree, the slides and the examples.
class Sidebar {
 public:
  Sidebar(const Editing& editing, const Commands& commands, FileFlows& files, ProblemWatch& problems,
          Renderer& renderer)
      : ui_(editing),
        commands_(commands),
        slides_(editing, commands, problems, renderer),
        examples_(editing, files, renderer) {}

  void show(const Rect& area);
  void start_renaming() { rename_asked_ = true; }
  /// Whether it needs another frame.
  [[nodiscard]] bool is_behind() const { return slides_.is_behind() || examples_.is_behind(); }

 private:
  void lists(const Rect& area);
  void tree(const Rect& area);
  void tree_row(const Document& document, std::size_t index);
  void accept_drop(const Rect& row, const std::string& target);

  Editing ui_;
  const Commands& commands_;
  SlideList slides_;
  ExampleList examples_;
  bool rename_asked_ = false;
  /// Whether a slide's tree lists the shared entities that it hides.
  bool shows_hidden_ = false;
  /// The ids that are selected, as the tree is drawn.
  std::set<std::string> selected_;
  /// The ids whose children are hidden.
  std::set<std::string> folded_;
  /// The id of the row that is being dragged.
  std::string carried_;
  std::string last_selection_;
};

}  // namespace skewlab
