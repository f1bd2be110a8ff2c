#pragma once

#include "draw/display_list.hpp"

namespace skewlab {

/// From one picture at 0 to another at 1. What both have stays solid; the rest fades out, then in.
[[nodiscard]] DisplayList crossfade(const DisplayList& from, const DisplayList& to, double t);

}  // namespace skewlab
