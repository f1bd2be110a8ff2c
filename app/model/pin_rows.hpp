#pragma once

#include "model/props.hpp"

namespace skewlab {

/// at, snap, from, to and corners.
[[nodiscard]] EntityRows pin_rows();

/// Gives the props the pose and the links that `at` and `corners` stand for.
void apply_pins(Props& props, bool in_space);
/// Makes x and y of an `at` that is two plain numbers, so that they can be dragged.
void unpin_plain_position(Props& props);

}  // namespace skewlab
