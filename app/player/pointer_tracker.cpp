#include "player/pointer_tracker.hpp"

#include <utility>

namespace skewlab {

input::Pointer PointerTracker::take(const input::Event& event) {
  const input::Pointer before = rest_;
  if (const auto* move = std::get_if<input::PointerMove>(&event)) rest_.at = move->position;
  if (std::holds_alternative<input::PointerLeave>(event) && !rest_.held) rest_.at.reset();
  if (const auto* key = std::get_if<input::Key>(&event)) rest_.modifiers = key->modifiers;
  if (const auto* button = std::get_if<input::Button>(&event); button != nullptr && button->button == 0)
    rest_.held = rest_.left_down = button->down && rest_.at;
  rest_.over = rest_.at.has_value();
  if (rest_.held && !before.held) rest_.pressed_at = *rest_.at;

  input::Pointer now = rest_;
  // One that has just arrived has moved too.
  if (now.at) now.moved = before.at ? *now.at - *before.at : Vec2{1, 0};
  now.pressed = now.held && !before.held;
  now.clicked = now.left_released = before.held && !now.held;
  return now;
}

}  // namespace skewlab
