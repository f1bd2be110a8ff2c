#pragma once

#include "ui/panels/editing.hpp"

namespace skewlab {

/// Typing on the stage. The box holds the text as it is written, with its TeX and live values, and stands
/// against the picture of it, which follows each key.
class StageText {
 public:
  explicit StageText(const Editing& editing) : ui_(editing) {}

  /// Whether the selection has text to type.
  [[nodiscard]] bool can_open() const;
  void open() { open(Target::Entity); }
  /// For the text, title or caption under the pointer, if there is one.
  void open_at(Vec2 pointer);
  [[nodiscard]] bool is_open() const { return target_.has_value(); }

  /// In the canvas's panel, before the stage takes the pointer.
  void show(const Rect& canvas);

 private:
  /// The first two are in the order of heading_boxes().
  enum class Target : std::uint8_t { Title, Caption, Entity };

  void open(Target target);
  [[nodiscard]] std::optional<Rect> heading_on_screen(Target target) const;
  void enter() const;

  Editing ui_;
  std::optional<Target> target_;
  std::string id_;
  std::string text_;
  /// On the screen. It stays while the text is empty.
  Rect picture_;
  /// Frames since it opened or last had the focus.
  int age_ = 0;
};

}  // namespace skewlab
