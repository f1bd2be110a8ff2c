#pragma once

#include "draw/painter.hpp"
#include "scene/frame.hpp"

namespace skewlab {

/// An entity of kind "swarm". `phase` runs from 0 to 1 over the scene's duration, and the motion joins up
/// there.
void paint_swarm(Painter& painter, const Node& node, const Affine& matrix, double phase);

}  // namespace skewlab
