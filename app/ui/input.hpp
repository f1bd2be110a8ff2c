#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "math/geometry.hpp"

// What the window tells the panels. Nothing here needs GLFW, so the panels run without a window too.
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

}  // namespace input

enum class Cursor { Arrow, Text, Hand, Cross, ResizeX, ResizeY, Hidden };

}  // namespace skewlab
