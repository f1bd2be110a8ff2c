#pragma once

#include <map>
#include <memory>
#include <vector>

#include "eval/frame.hpp"

namespace skewlab {

/// The paths that anchors take through an animation.
struct Traces {
  /// By node: in the world, or in the units of its space.
  std::map<std::size_t, std::vector<Line3>> paths;
  /// False if something moves too quickly for the instants that could be afforded.
  bool is_exact = true;
};

/// For the nodes that have the overlay `trace`, up to limits::traces. They are kept until what they follow
/// from is edited.
[[nodiscard]] std::shared_ptr<const Traces> traces_of(const Frame& frame);

}  // namespace skewlab
