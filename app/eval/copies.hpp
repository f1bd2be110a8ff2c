// The nodes that `repeat` and `copyOf` make.
#pragma once

#include <functional>

#include "eval/crowd_finder.hpp"

namespace skewlab {

/// Gives the frame its `first_nodes`, its crowds, and its other nodes, each with only its entity, parent, end
/// and Copy. `props_of` says what an entity is now. Past a limit, or for a loop, it adds a fault and makes no
/// copies.
void lay_out_copies(Frame& frame, CrowdFinder& crowds, const std::function<Props(const Entity&)>& props_of);

/// The outermost entity whose `copyOf` drew the node, and that has a colour to give it. Null if there is
/// none.
[[nodiscard]] const Node* coloring_holder(const Frame& frame, const Node& node);

/// Puts the item's words and colours into the node's changed props, and the colour of a `copyOf` that holds
/// it.
void fill_in_copy(Frame& frame, Node& node);

}  // namespace skewlab
