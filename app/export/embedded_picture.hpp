#pragma once

#include <string>
#include <vector>

#include "export/format.hpp"

namespace skewlab {

// Pictures as vector formats hold them.

struct EmbeddedPicture {
  /// A PNG or JPEG file with no metadata. Empty for an SVG picture, which stays vectors.
  std::string bytes;
  bool is_jpeg = false;
  /// Without the gutter.
  Pixels size{0};
  /// How many times its edge is repeated round it, for a sprite with hard edges to be cut out of.
  int gutter = 0;
};

/// For each picture of the page's list, a copy with up to twice the pixels that it covers on the page, which
/// is enough for a HiDPI screen. A photograph becomes a JPEG. None is over `most_bytes`.
[[nodiscard]] std::vector<EmbeddedPicture> embed_pictures(const Page& page, std::size_t most_bytes);

/// Pixels that stand in for an item that is not affine.
struct Patch {
  /// With straight alpha. Empty if none of the item is on the page.
  Image image;
  /// In stage units.
  Rect area;
};

/// Menko cards get the page's own pixels, and anything else up to twice as many each way.
[[nodiscard]] Patch patch_for(const Page& page, const Item& item);

}  // namespace skewlab
