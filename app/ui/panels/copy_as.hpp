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
  /// Applies a transform string or six numbers. One that does not move the origin leaves the anchor where it
  /// is.
  void paste();

 private:
  struct Snippet {
    std::string code;
    std::string warning;
  };

  [[nodiscard]] Snippet snippet() const;
  [[nodiscard]] Affine pasted_matrix(std::string_view text) const;

  Editing ui_;
  /// What is chosen: one of these is null.
  const engines::Engine* engine_ = &engines::css_engine();
  const engines::Notation* notation_ = nullptr;
};

}  // namespace skewlab
