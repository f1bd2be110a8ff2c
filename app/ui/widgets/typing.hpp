#pragma once

#include <optional>
#include <string>
#include <vector>

#include "media/text_layout.hpp"
#include "player/input.hpp"

namespace skewlab {

/// A text that is being typed: its caret, its selection, and what the keys do to them. Places are in the
/// pixels of its layout, so it can be shown under any transform.
class Typing {
 public:
  /// The caret is at the end.
  Typing(std::string_view text, bool selects_all);

  [[nodiscard]] const std::string& text() const { return now_.text; }
  void set_style(TextStyle style);
  [[nodiscard]] const TextBlock& block();

  /// A character, or a key that goes down.
  void take(const input::Event& event);
  /// Puts the caret nearest to the point. With `extends`, the selection runs to there.
  void point_at(Vec2 point, bool extends);
  void select_word();
  void select_all();

  /// A box of no width.
  [[nodiscard]] Rect caret_box() { return box_before(now_.caret); }
  /// The cell of the character at this byte.
  [[nodiscard]] const TextCell& cell_at(std::size_t offset);
  /// One for each run on a line.
  [[nodiscard]] std::vector<Rect> selection_boxes();

  /// Off, Enter and pasted line breaks are left out.
  bool has_lines = true;

 private:
  struct State {
    std::string text;
    /// In bytes. The selection lies between them.
    std::size_t caret = 0;
    std::size_t anchor = 0;
  };

  [[nodiscard]] std::size_t selection_start() const { return std::min(now_.caret, now_.anchor); }
  [[nodiscard]] std::size_t selection_end() const { return std::max(now_.caret, now_.anchor); }
  [[nodiscard]] Rect box_before(std::size_t offset);
  [[nodiscard]] std::size_t offset_on_line(std::size_t line, double x);
  /// The next boundary of a character, or of a word, in this direction.
  [[nodiscard]] std::size_t stepped(std::size_t offset, bool is_forward, bool by_word) const;
  /// Where a key takes the caret, if it is one that does.
  [[nodiscard]] std::optional<std::size_t> destination(const input::Key& key);
  void take_key(const input::Key& key);
  void take_shortcut(const input::Key& key);
  void replace_selection(std::string_view text, bool starts_step = true);
  void indent_item(bool is_deeper);

  State now_;
  std::vector<State> past_;
  std::vector<State> future_;
  /// Letters that follow each other are undone together.
  bool is_in_word_ = false;
  /// The x that Up and Down keep to.
  std::optional<double> column_;
  TextStyle style_{.has_cells = true};
  std::optional<TextBlock> block_;
};

}  // namespace skewlab
