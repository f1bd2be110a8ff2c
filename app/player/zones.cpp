#include "player/zones.hpp"

#include <cmath>

#include "editor/handles.hpp"

namespace skewlab {

Rect slider_panel(const Rect& stage, std::size_t sliders) {
  const Vec2 size{360, 2 * 360 * slider_padding + 66 * static_cast<double>(sliders)};
  const double unit = std::min(stage.size().x / 1280, stage.size().y / std::max(720.0, size.y + 48));
  return Rect::sized(stage.at({1, 0}) + Vec2{-size.x - 24, 24} * unit, size * unit);
}

Zones control_zones(const Frame& frame) {
  // Handles keep their size on the screen, so they cover more of a stage that is shown small. The zones are
  // for one shown at 60%, as in a laptop's window.
  Zones zones{.corner_handle = 18, .rotate_handle = 24, .rotate_reach = rotate_handle_reach + 17};
  if (frame.sliders > 0) zones.panels.push_back(slider_panel(frame.settings.stage(), frame.sliders));
  return zones;
}

}  // namespace skewlab
