#include "player/zones.hpp"

#include <cmath>

#include "editor/handles.hpp"

namespace skewlab {

Rect slider_panel(const Rect& stage, std::size_t sliders, double ui_scale) {
  const auto px = [&](double points) { return std::round(points * ui_scale); };
  const Vec2 size{px(270), px(22) + px(32) * static_cast<double>(sliders)};
  return Rect::sized(glm::round(stage.at({1, 0}) + Vec2{-size.x - px(18), px(18)}), size);
}

Zones control_zones(const Frame& frame) {
  // Handles keep their size on the screen, so they cover more of a stage that is shown small. The zones are
  // for one shown at 60%, as in a laptop's window.
  Zones zones{.corner_handle = 18, .rotate_handle = 24, .rotate_reach = rotate_handle_reach + 17};
  // A talk's controls grow with the stage, so the panel is always about this share of it.
  const Rect stage = frame.settings.stage();
  if (frame.sliders > 0)
    zones.panels.push_back(
        {stage.at({0.66, 0}), stage.at({1, 0.09 + 0.07 * static_cast<double>(frame.sliders)})});
  return zones;
}

}  // namespace skewlab
