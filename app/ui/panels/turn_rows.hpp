#pragma once

#include "ui/panels/editing.hpp"

namespace skewlab {

/// For the selection, which must be in a space: the three angles of its chain, and its whole turn as an axis
/// and an angle and as a quaternion.
void turn_rows(const Editing& ui);

}  // namespace skewlab
