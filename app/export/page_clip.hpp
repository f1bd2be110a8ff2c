#pragma once

#include <functional>
#include <span>

#include "draw/display_list.hpp"
#include "player/viewport.hpp"

namespace skewlab {

/// The same picture, as a list that a vector file can hold. cairo counts in 24 bits and most viewers in
/// floats, so a far point or a matrix that is nearly flat would be drawn wrongly, or not at all.
///
/// - What is off the page or clear is left out, down to single letters.
/// - A shape that reaches far past the page is cut, and one under an extreme matrix has that multiplied in.
/// - Text that is huge or extremely skewed becomes outlines, and such a picture a Slice, to become pixels.
[[nodiscard]] DisplayList clipped_to_page(const DisplayList& list, const Viewport& viewport);

/// The sprite as an item that patch_for() makes pixels of. `box` is round what is seen of it.
[[nodiscard]] Slice slice_of(Sprite sprite, const PicturePtr& picture, const Rect& box);

/// Goes through a list that clipped_to_page() gave, and tells where each clip begins and ends.
void for_each_item(const DisplayList& list, const std::function<void(const Item&)>& visit,
                   const std::function<void(std::span<const Vec2>)>& begin_clip,
                   const std::function<void()>& end_clip);

}  // namespace skewlab
