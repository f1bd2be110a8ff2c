#pragma once

#include <future>

#include "player/presenter.hpp"

namespace skewlab {

/// Reads and shrinks the pictures of the next slide and the last on another thread, so that the talk does not
/// stall when it gets there.
class LookAhead {
 public:
  /// Starts the next piece of work if the last is done. Returns whether there is more to do for this slide.
  bool step(const Presenter& presenter, const Scene& talk, Pixels screen);

 private:
  std::size_t starts_ = 0;
  /// Two for each neighbour: reading, then shrinking.
  int step_ = 0;
  std::future<void> work_;
};

}  // namespace skewlab
