#pragma once

#include <string>
#include <string_view>

#include "engines/engine.hpp"
#include "engines/notations.hpp"
#include "ui/panels/editing.hpp"
#include "ui/widgets/commands.hpp"

namespace skewlab {

/// The selection's transform to and from the clipboard.
class CopyAs {
 public:
  explicit CopyAs(const Editing& editing) : ui_(editing) {}

  /// The inspector's section: a choice of engine or notation, and its code, live.
  void show(const Commands& commands);

  void copy();
  /// Applies whatever `convert` reads. What has no position leaves the entity where it is.
  void paste();

 private:
  struct Snippet {
    std::string code;
    std::string warning;
  };

  [[nodiscard]] Snippet snippet() const;

  Editing ui_;
  /// What is chosen: one of these is null.
  const engines::Engine* engine_ = &engines::css_engine();
  const engines::Notation* notation_ = nullptr;
};

}  // namespace skewlab
