#pragma once

#include <string>
#include <string_view>

#include "media/image.hpp"

namespace skewlab {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// 8-bit RGBA. The same pixels always give the same bytes.
[[nodiscard]] std::string encode_png(const Image& image);

/// For photographs: it loses fine detail, and has no alpha.
[[nodiscard]] std::string encode_jpeg(const Image& image);

/// Puts whole chunks before the end of an encoded PNG.
void append_png_chunks(std::string& png, std::string_view chunks);
/// The data of each chunk of this four-letter type.
[[nodiscard]] std::vector<std::string_view> find_png_chunks(std::string_view png, std::string_view type);

/// A whole chunk, with its length and checksum.
[[nodiscard]] std::string png_chunk(std::string_view type, std::string_view data);

}  // namespace skewlab
