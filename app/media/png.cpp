#include "media/png.hpp"

#include <stb_image_write.h>

#include "base/error.hpp"
#include "media/bytes.hpp"

namespace skewlab {

std::string encode_png(const Image& image) {
  // Figures are mostly flat, so "up" packs nearly as well as trying all five filters on each row.
  constexpr int up_filter = 2;
  stbi_write_force_png_filter = up_filter;
  std::string png;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &png, image.size.x, image.size.y, 4, image.pixels.data(), 0) == 0) {
    throw Error("there is not enough memory to encode the PNG. Try a smaller size.");
  }
  return png;
}

std::optional<std::string_view> find_png_chunk(std::string_view png, std::string_view type) {
  if (!png.starts_with(png_signature)) return std::nullopt;
  for (std::size_t at = png_signature.size(); at + 12 <= png.size();) {
    const std::size_t length = read_unsigned(png, at, 4, Endian::Big);
    if (length > png.size() - at - 12) break;
    if (has_at(png, at + 4, type)) return png.substr(at + 8, length);
    at += length + 12;
  }
  return std::nullopt;
}

}  // namespace skewlab
