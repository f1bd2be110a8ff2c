#pragma once

#include <cstddef>
#include <functional>

namespace skewlab {

/// Calls `work(i)` for each i below `count`, on every core if there are enough to repay starting threads. A
/// call should take some tens of microseconds.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace skewlab
