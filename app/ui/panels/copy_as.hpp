#pragma once

#include <string>
#include <string_view>

#include "editor/clipboard_transform.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/panels/editing.hpp"
#include "ui/widgets/commands.hpp"

namespace skewlab {

/// The selection's transform to and from the clipboard.
class CopyAs {
 public:
  CopyAs(const Editing& editing, Dialogs& dialogs) : ui_(editing), dialogs_(dialogs) {}

  /// The inspector's section: a choice of engine or notation, and its code, live.
  void show(const Commands& commands);

  void copy();
  /// Applies whatever `convert` reads. What has no position leaves the entity where it is. Where steps would
  /// be lost, it asks whether to keep them.
  void paste();

 private:
  [[nodiscard]] Snippet snippet() const;

  Editing ui_;
  Dialogs& dialogs_;
  /// What is chosen: one of these is null.
  const engines::Engine* engine_ = &engines::css_engine();
  const engines::Notation* notation_ = nullptr;
};

}  // namespace skewlab
