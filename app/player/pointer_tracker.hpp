#pragma once

#include "player/input.hpp"

namespace skewlab {

/// Turns events into an input::Pointer, for a front end that has only the stage and the left button.
class PointerTracker {
 public:
  /// The pointer as this event leaves it.
  [[nodiscard]] input::Pointer take(const input::Event& event);
  /// The pointer in a frame with no event.
  [[nodiscard]] const input::Pointer& at_rest() const { return rest_; }

 private:
  input::Pointer rest_;
};

}  // namespace skewlab
