// What `warp` and `clip` do to the place of an entity. No matrix holds either.
#pragma once

#include <optional>
#include <vector>

#include "eval/frame.hpp"
#include "math/bend.hpp"

namespace skewlab {

/// Adds a fault unless the node's `warp` gives a vector of 2. Where it has no answer, the node is left out.
void check_warp(Frame& frame, Node& node);

/// The warps of the node and its ancestors as one: from where matrices put a point to where it is seen. Both
/// are in the units that `view` leads to from the world. `node` may be null. The result outlives the frame.
[[nodiscard]] Bend bend_of(const Frame& frame, const Node* node, const Affine& view = {});
/// The same without the node's own.
[[nodiscard]] inline Bend bend_above(const Frame& frame, const Node& node, const Affine& view) {
  return bend_of(frame, node.parent ? &frame.nodes[*node.parent] : nullptr, view);
}

/// The convex polygon that a node with `clip` cuts its children to, under `view`, as far as it is within
/// `area`.
[[nodiscard]] std::vector<Vec2> clip_outline(const Node& node, const Affine& view, const Rect& area);
/// Whether its `clip` holds. It does not with no size, or under another entity's warp.
[[nodiscard]] bool clips(const Frame& frame, const Node& node);
/// Whether an ancestor cuts this point of the world away.
[[nodiscard]] bool is_clipped_away(const Frame& frame, const Node& node, Vec2 point);

}  // namespace skewlab
