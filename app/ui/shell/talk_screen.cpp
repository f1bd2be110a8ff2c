#include "ui/shell/talk_screen.hpp"

#include <optional>
#include <vector>

#include "ui/widgets/widgets.hpp"

namespace skewlab {

void TalkScreen::show(Pixels size, Modifiers modifiers, double seconds) {
  const Rect area{Vec2{0}, size};
  const widget::Panel panel("talk", area);
  const input::Pointer pointer = widget::stage_pointer(area, modifiers);
  notices_.attempt([&] { talk.take_pointer(pointer, size, seconds); });
}

}  // namespace skewlab
