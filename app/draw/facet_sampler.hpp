#pragma once

#include <vector>

#include "draw/display_list.hpp"

// Pictures in perspective, with no GPU. It computes what shaders/facet.frag and shaders/slice.frag do.
namespace skewlab {

/// The size of the first mipmap of a picture that spans `pixels`. It goes in steps of an octave, so that a
/// picture that turns keeps its texture for a while.
[[nodiscard]] Pixels texels_for(const Picture& picture, Vec2 pixels, int largest_side);
/// Premultiplied, from `size` down to one pixel.
[[nodiscard]] std::vector<Image> mipmaps_of(const Picture& picture, Pixels size);

/// Premultiplied. `view` leads from the stage to its pixels, and scales both axes alike.
[[nodiscard]] Image sample_facet(const Facet& facet, const Affine& view, Pixels size);
/// Cuts `layer`, the premultiplied picture of the slice's list, along the creases, and fades it.
void cut_slice(const Slice& slice, const Affine& view, Image& layer);

}  // namespace skewlab
