#pragma once

#include <optional>
#include <string>

#include "ui/panels/editing.hpp"
#include "ui/widgets/text_area.hpp"

namespace skewlab {

/// Typing on the stage. Plain words get a caret where they stand, under their transform. A text that is not
/// shown as it is written, since it has TeX or live values, gets a box beside it that holds its source.
class StageText {
 public:
  explicit StageText(const Editing& editing) : ui_(editing) {}

  /// Whether the selection has text to type.
  [[nodiscard]] bool can_open() const;
  /// Whether a letter is no shortcut: it is meant for the text that is selected, or for an empty slide's
  /// title.
  [[nodiscard]] bool takes_letters() const;
  void open_for_letters();
  /// For the selection, with all of its text selected.
  void open() { open(Target::Entity, true); }
  /// For the title or the caption, if one is under the pointer.
  void open_heading_at(Vec2 pointer);
  [[nodiscard]] bool is_open() const { return area_.has_value(); }
  [[nodiscard]] bool is_open_away_from(Vec2 pointer) const { return area_ && !area_->contains(pointer); }

  /// In the canvas's panel, before the stage takes the pointer.
  void show(const Rect& canvas);

 private:
  /// The first two are in the order of heading_boxes().
  enum class Target : std::uint8_t { Title, Caption, Entity };

  void open(Target target, bool selects_all);
  void write(const std::string& text) const;
  void close();
  [[nodiscard]] const Fault* fault() const;
  /// From the pixels of the text to the screen, if it can be typed where it stands.
  [[nodiscard]] std::optional<Projection> place_typing();
  void show_source(const Rect& canvas);

  Editing ui_;
  std::optional<TextArea> area_;
  Target target_ = Target::Entity;
  std::string id_;
  std::optional<std::size_t> slide_;
  /// Once it has come, the box stays until the typing ends.
  bool has_source_box_ = false;
  /// Nothing has been typed yet.
  bool is_untouched_ = true;
  /// On the screen.
  Rect picture_;
};

}  // namespace skewlab
