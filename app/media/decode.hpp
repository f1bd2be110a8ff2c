#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.hpp"
#include "media/picture.hpp"

// The steps of decode_picture() for a file of pixels.

namespace skewlab {

/// Throws if a picture of this size is over the limits.
void check_size(std::int64_t width, std::int64_t height);
[[nodiscard]] Error cut_short(ImageFormat format);
[[nodiscard]] bool is_animated(std::string_view bytes, ImageFormat format);

/// PNG, JPEG, GIF, BMP or TGA, as it is stored.
[[nodiscard]] Image decode_with_stb(std::string_view bytes, ImageFormat format);

/// Upright and in sRGB. The other two are as a Picture's.
struct DecodedPixels {
  Image image;
  std::vector<std::string> notes;
  bool is_as_stored = false;
};

[[nodiscard]] DecodedPixels decode_pixels(std::string_view bytes, ImageFormat format, bool is_carried);

}  // namespace skewlab
