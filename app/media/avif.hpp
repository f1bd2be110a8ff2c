#pragma once

#include <cstdint>
#include <string_view>

#include "media/color_space.hpp"

namespace skewlab {

struct DecodedAvif {
  /// Cropped and turned as the file asks.
  Image image;
  ColorSpace space;
  bool is_animated = false;
};

/// `check_size` is given its width and height before it is decoded. A damaged file is an Error.
[[nodiscard]] DecodedAvif decode_avif(std::string_view bytes, void (*check_size)(std::int64_t, std::int64_t));

}  // namespace skewlab
