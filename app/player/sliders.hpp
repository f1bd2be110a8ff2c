#pragma once

#include "draw/display_list.hpp"
#include "editor/editor.hpp"

namespace skewlab {

struct Slider {
  std::string id;
  const EntityProperty* property = nullptr;
  /// Unless the slide gives it, no other of the slide has the same.
  std::string label;
  Range range;
  Unit unit = Unit::None;
  /// As many as the scene's texts show of it, if they do.
  std::optional<int> text_decimals;
  std::optional<double> snap;
  /// Its row of the panel.
  Rect area;

  [[nodiscard]] bool is_switch() const { return property->kind == ValueKind::Switch; }
  /// The middle of its thumb, from one end to the other.
  [[nodiscard]] Rect track() const;
  /// A switch is 0 or 1.
  [[nodiscard]] double value_in(const Frame& frame) const;
  /// The least that a drag changes it by.
  [[nodiscard]] double step() const;
  /// The value in words, with its unit.
  [[nodiscard]] std::string reading(double value) const;
  [[nodiscard]] Color color(Theme theme) const;
  /// To the nearest step within its range.
  void set(Editor& editor, double value) const;
};

/// The panel of a slide's sliders. Everything here is in stage units, so that it grows with the screen.
class Sliders {
 public:
  Sliders() = default;
  /// A range that the slide does not give is taken from `frame`, and then stays.
  Sliders(const Frame& frame, std::span<const SlideSlider> wanted);

  [[nodiscard]] std::span<const Slider> all() const { return all_; }
  /// Empty if there are none.
  [[nodiscard]] const std::optional<Rect>& panel() const { return panel_; }

  /// Takes hold of the slider at `point`, or flips the switch.
  void press(Editor& editor, Vec2 point);
  void drag_to(Editor& editor, Vec2 point, bool snaps) const;
  void release(Editor& editor);

  [[nodiscard]] DisplayList paint(const Frame& frame) const;

 private:
  std::vector<Slider> all_;
  std::optional<Rect> panel_;
  std::optional<std::size_t> held_;
};

}  // namespace skewlab
