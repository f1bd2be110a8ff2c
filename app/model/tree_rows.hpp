// The rows of repeat, copyOf, clip and warp.
#pragma once

#include "model/props.hpp"

namespace skewlab {

[[nodiscard]] EntityRows tree_rows();

}  // namespace skewlab
