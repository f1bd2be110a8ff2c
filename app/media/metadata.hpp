#pragma once

#include <string>

#include "media/picture.hpp"

namespace skewlab {

/// The picture's file with nothing in it but what is seen: no camera, place, date, comment or thumbnail.
/// A PNG, JPEG, WebP or SVG keeps its format. Any other, and a part of a picture, becomes a PNG.
[[nodiscard]] std::string without_metadata(const Picture& picture);

}  // namespace skewlab
