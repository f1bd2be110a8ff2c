#pragma once

#include "platform/file.hpp"
#include "ui/dialogs/dialog.hpp"

namespace skewlab {

struct FileRequest {
  std::string title;
  /// The label of the button that confirms.
  std::string_view verb;
  Path folder;
  /// The files to list, in lower case with their dots.
  std::vector<std::string_view> extensions;
  /// Set when saving: the name to offer. A name typed with no extension gets the first of `extensions`.
  std::optional<std::string> new_name;
  std::function<void(const Path&)> then;
  /// Where several files can be chosen at once, `then` may be given each of them.
  bool takes_several = false;
};

/// Shows a file chooser. Saving over a file asks first.
void choose_file(Dialogs& dialogs, FileRequest request);

}  // namespace skewlab
