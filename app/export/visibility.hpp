#pragma once

#include "eval/frame.hpp"

namespace skewlab {

/// What a picture shows of one entity, apart from its overlays.
struct Visibility {
  bool any = false;
  /// Some of its own text.
  bool words = false;
};

/// It goes by what the entity paints within `whole`, in stage units. What other entities cover counts as
/// shown.
[[nodiscard]] Visibility visibility_of(const Frame& frame, const Node& node, const Rect& whole);

}  // namespace skewlab
