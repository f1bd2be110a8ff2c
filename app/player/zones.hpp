#pragma once

#include "figure/compose.hpp"

// Where the player's controls lie over a picture. Exports keep labels clear of the same zones, so that a
// figure is what the window showed.

namespace skewlab {

/// The space round a slider panel's rows, as a share of its width.
inline constexpr double slider_padding = 1.0 / 36;

/// The panel of a slide's sliders, in the top right corner of `stage`.
[[nodiscard]] Rect slider_panel(const Rect& stage, std::size_t sliders);

[[nodiscard]] Zones control_zones(const Frame& frame);

/// The whole stage, at `pixel` stage units to an output pixel.
[[nodiscard]] inline DisplayList compose_with_controls(const Frame& frame, double pixel) {
  return compose(frame, {.pixel = pixel, .zones = control_zones(frame)});
}

}  // namespace skewlab
