#pragma once

#include "draw/display_list.hpp"
#include "eval/frame.hpp"
#include "figure/viewing.hpp"

namespace skewlab {

/// The picture of a frame, without its background: grids, entities, overlays, then words.
[[nodiscard]] DisplayList compose(const Frame& frame, const Viewing& viewing = {});

struct HeadingBox : Rect {
  TextStyle style;
};

/// Where the title and the caption stand. Each is empty if there is none.
[[nodiscard]] std::array<std::optional<HeadingBox>, 2> heading_boxes(const Frame& frame,
                                                                     const Viewing& viewing);

}  // namespace skewlab
