// The rows that an entity gains in a space.
#pragma once

#include "model/props.hpp"

namespace skewlab {

/// Puts z, scaleZ and depth each after its y, scaleY and height.
void add_z_rows(EntityRows& rows);

}  // namespace skewlab
