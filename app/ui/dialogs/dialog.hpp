#pragma once

#include <memory>

#include "player/input.hpp"
#include "ui/widgets/agenda.hpp"

namespace skewlab {

/// A modal card. It draws itself in each frame until show() returns false.
class Dialog {
 public:
  virtual ~Dialog() = default;
  /// `key` is what was pressed in this frame outside a text box, if anything.
  virtual bool show(KeyCode key) = 0;
  /// Whether it has work to do in every frame.
  [[nodiscard]] virtual bool is_busy() const { return false; }
};

/// The dialog that is open, if one is.
class Dialogs {
 public:
  explicit Dialogs(Agenda& frame_end) : agenda(frame_end) {}

  void open(std::unique_ptr<Dialog> dialog) { open_ = std::move(dialog); }
  [[nodiscard]] bool is_open() const { return open_ != nullptr; }
  [[nodiscard]] bool is_busy() const { return open_ && open_->is_busy(); }

  /// Returns whether one has just closed.
  bool show(KeyCode key) {
    // A closed dialog lives until the next frame, since ImGui has yet to draw its textures.
    closed_ = open_ && !open_->show(key) ? std::move(open_) : nullptr;
    return closed_ != nullptr;
  }

  /// Where a dialog leaves what its answer sets off.
  Agenda& agenda;

 private:
  std::unique_ptr<Dialog> open_;
  std::unique_ptr<Dialog> closed_;
};

}  // namespace skewlab
