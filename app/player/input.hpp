#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "math/geometry.hpp"

// What a front end tells the player and the panels.
namespace skewlab {

/// Below 128, the capital letter, digit or sign printed on the key, whatever the keyboard's layout.
enum class KeyCode : int {
  None = 0,
  Escape = 128,
  Enter,
  Tab,
  Backspace,
  Delete,
  Insert,
  Left,
  Right,
  Up,
  Down,
  PageUp,
  PageDown,
  Home,
  End,
  F1,
  F2,
  F3,
  F4,
  F5,
  F6,
  F7,
  F8,
  F9,
  F10,
  F11,
  F12,
};
[[nodiscard]] constexpr KeyCode key_marked(char mark) { return static_cast<KeyCode>(mark); }

[[nodiscard]] inline std::optional<Vec2> arrow_direction(KeyCode key) {
  if (key == KeyCode::Left || key == KeyCode::Right) return Vec2{key == KeyCode::Left ? -1 : 1, 0};
  if (key == KeyCode::Up || key == KeyCode::Down) return Vec2{0, key == KeyCode::Up ? -1 : 1};
  return std::nullopt;
}

struct Modifiers {
  /// Ctrl, or Cmd on macOS.
  bool command = false;
  bool shift = false;
  bool alt = false;

  bool operator==(const Modifiers&) const = default;
};

namespace input {

/// In framebuffer pixels.
struct PointerMove {
  Vec2 position;
};
struct PointerLeave {};
/// 0 is the left button, 1 the right, 2 the middle.
struct Button {
  int button = 0;
  bool down = false;
};
struct Scroll {
  Vec2 amount;
};
struct Key {
  KeyCode code = KeyCode::None;
  bool down = false;
  /// As they are once this event has happened.
  Modifiers modifiers;
};
struct Character {
  char32_t code = 0;
};
struct Drop {
  std::vector<std::string> paths;
};
struct CloseRequest {};

using Event = std::variant<PointerMove, PointerLeave, Button, Scroll, Key, Character, Drop, CloseRequest>;

/// The pointer over the stage in one frame, once a front end's own controls have taken what is theirs.
/// Positions are in framebuffer pixels.
struct Pointer {
  /// Empty outside the window.
  std::optional<Vec2> at;
  /// Since the last frame.
  Vec2 moved{0};
  /// It is over the stage, and no control is in the way.
  bool over = false;
  // The left button, for a press that began on the stage.
  bool pressed = false;
  bool held = false;
  bool clicked = false;
  Vec2 pressed_at{0};
  // The buttons, wherever they were pressed.
  bool left_down = false;
  bool left_released = false;
  bool right_down = false;
  /// The right or middle button is down, since a press on the stage.
  bool panning = false;
  double wheel = 0;
  Modifiers modifiers;
};

}  // namespace input

enum class Cursor { Arrow, Text, Hand, Cross, ResizeX, ResizeY, Hidden };

}  // namespace skewlab
