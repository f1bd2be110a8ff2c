#pragma once

#include <string>

#include "media/picture.hpp"

namespace skewlab {

/// The picture's file with nothing in it but what is seen: no camera, place, date, comment or thumbnail.
/// A PNG, JPEG or WebP keeps its format and pixels. Any other becomes a PNG.
[[nodiscard]] std::string without_metadata(const Picture& picture);

}  // namespace skewlab
