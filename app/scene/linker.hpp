#pragma once

#include <span>

#include "scene/placer.hpp"

namespace skewlab {

/// A node whose numbers or size depend on others, or whose parent's do.
struct Waiting {
  std::size_t index = 0;
  /// Its own copy, if it has links: their results go there.
  Props* props = nullptr;
};

/// Whether the size of an entity like this depends on other entities' numbers.
[[nodiscard]] bool has_live_size(const Props& props);

/// Works out the links of the waiting nodes, and measures and places them, each thing after those that it
/// reads. A loop or an unknown name is a fault of the frame. The other nodes must have been placed.
void follow_links(Frame& frame, Placer& placer, std::span<const Waiting> waiting);

}  // namespace skewlab
