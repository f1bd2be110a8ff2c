// The overlays of an entity in a space. Those that are lines join its Solids, and so are hidden as all else
// is.
#pragma once

#include "draw/solids.hpp"
#include "figure/sheet.hpp"

namespace skewlab {

void add_space_overlays(Solids& solids, Sheet& sheet, const Node& node);

/// What the overlays take for its body, in its own units: a mesh's box, its rectangle, or else the unit cube.
[[nodiscard]] Box3 body_of(const Node& node);
/// Of x, y or z, as its options have it.
[[nodiscard]] Color axis_color(const Frame& frame, const Node& node, int axis);

}  // namespace skewlab
