#pragma once

#include <optional>
#include <string_view>

#include "media/image.hpp"

namespace skewlab {

/// What follows `mark` in the first JPEG segment of this marker that starts with it.
[[nodiscard]] std::optional<std::string_view> find_jpeg_segment(std::string_view jpeg, unsigned marker,
                                                                std::string_view mark);

/// The EXIF orientation of a JPEG or PNG file, 1 to 8. Without a readable one it is 1, upright.
[[nodiscard]] int exif_orientation(std::string_view file);

/// `image` turned and mirrored as that orientation asks.
[[nodiscard]] Image upright(Image image, int orientation);

}  // namespace skewlab
