#include "media/png.hpp"

#include <libdeflate.h>
#include <stb_image_write.h>

#include "base/error.hpp"
#include "media/bytes.hpp"

namespace skewlab {

namespace {

void append_encoded(void* out, void* data, int size) {
  static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
}

}  // namespace

std::string encode_jpeg(const Image& image) {
  constexpr int quality = 90;
  std::string jpeg;
  stbi_write_jpg_to_func(append_encoded, &jpeg, image.size.x, image.size.y, 4, image.pixels.data(), quality);
  return jpeg;
}

void append_png_chunks(std::string& png, std::string_view chunks) {
  constexpr std::size_t end_chunk_bytes = 12;
  png.insert(png.size() - end_chunk_bytes, chunks);
}

std::string encode_png(const Image& image) {
  // Figures are mostly flat, so "up" packs nearly as well as trying all five filters on each row.
  constexpr int up_filter = 2;
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = up_filter;
  std::string png;

  if (stbi_write_png_to_func(append_encoded, &png, image.size.x, image.size.y, 4, image.pixels.data(), 0) ==
      0) {
    throw Error("there is not enough memory to encode the PNG. Try a smaller size.");
  }
  return png;
}

std::vector<std::string_view> find_png_chunks(std::string_view png, std::string_view type) {
  std::vector<std::string_view> found;
  for (std::size_t at = png_signature.size(); png.starts_with(png_signature) && at + 12 <= png.size();) {
    const std::size_t length = read_unsigned(png, at, 4, Endian::Big);
    if (length > png.size() - at - 12) break;
    if (has_at(png, at + 4, type)) found.push_back(png.substr(at + 8, length));
    at += length + 12;
  }
  return found;
}

std::string png_chunk(std::string_view type, std::string_view data) {
  std::string chunk = unsigned_bytes(data.size(), 4, Endian::Big).append(type).append(data);
  return chunk + unsigned_bytes(libdeflate_crc32(0, chunk.data() + 4, chunk.size() - 4), 4, Endian::Big);
}

}  // namespace skewlab
