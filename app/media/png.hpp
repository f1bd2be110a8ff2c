#pragma once

#include <string>
#include <string_view>

#include "media/image.hpp"

namespace skewlab {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// 8-bit RGBA. The same pixels always give the same bytes.
[[nodiscard]] std::string encode_png(const Image& image);

/// The data of each chunk of this four-letter type.
[[nodiscard]] std::vector<std::string_view> find_png_chunks(std::string_view png, std::string_view type);

/// A whole chunk, with its length and checksum.
[[nodiscard]] std::string png_chunk(std::string_view type, std::string_view data);

}  // namespace skewlab
