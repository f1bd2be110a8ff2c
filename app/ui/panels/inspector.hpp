#pragma once

#include <string>

#include "ui/dialogs/file_flows.hpp"
#include "ui/panels/copy_as.hpp"
#include "ui/panels/step_rows.hpp"

namespace skewlab {

/// The selected entity's properties or, with nothing selected, the scene's.
class Inspector {
 public:
  Inspector(const Editing& editing, const Commands& commands, FileFlows& files, CopyAs& copy_as)
      : ui_(editing), commands_(commands), files_(files), copy_as_(copy_as) {}

  void show(const Rect& area);

 private:
  void entity_rows(const Node& node);
  void several_rows();
  void unselected_rows();
  void copies_row(const Node& cell);
  void command_row(std::initializer_list<std::string_view> labels) const;
  void picture_button(const std::string& id, const Props& props);

  Editing ui_;
  const Commands& commands_;
  FileFlows& files_;
  CopyAs& copy_as_;
  StepRows steps_{ui_};
  /// The entity that the rows were last put in order for, and whether its chain or its text then came first.
  std::string ordered_for_;
  bool chain_comes_first_ = false;
  bool text_comes_first_ = false;
  /// The slide, and whether anything was selected, when the rows last went back to their top.
  std::pair<std::optional<std::size_t>, bool> scrolled_for_;
  /// Otherwise only the overlay options that are set have a row.
  bool shows_every_option_ = false;
};

}  // namespace skewlab
