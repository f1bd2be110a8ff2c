#include "media/png.hpp"

#include <libdeflate.h>
#include <stb_image_write.h>

#include <array>
#include <cstring>
#include <memory>

#include "base/error.hpp"
#include "media/bytes.hpp"

namespace skewlab {

namespace {

void append_encoded(void* out, void* data, int size) {
  static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
}

/// Figures are mostly flat, so the filter "up" packs nearly as well as trying all five on each row.
std::vector<std::uint8_t> filtered_rows(const Image& image) {
  constexpr std::uint8_t up = 2;
  const std::size_t width = sizeof(Color) * image.size.x;
  std::vector<std::uint8_t> rows;
  rows.reserve((width + 1) * image.size.y);
  // The compiler makes one instruction of each group.
  using Group = std::array<std::uint8_t, 16>;
  std::vector<Group> above(width / sizeof(Group) + 1);
  std::vector<Group> row = above;
  for (int y = 0; y < image.size.y; ++y) {
    std::memcpy(row.data(), &image.at(0, y), width);
    for (std::size_t i = 0; i < row.size(); ++i) {
      Group difference = row[i];
      for (std::size_t k = 0; k < difference.size(); ++k) difference[k] -= above[i][k];
      above[i] = difference;
    }
    rows.push_back(up);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(above.data());
    rows.insert(rows.end(), bytes, bytes + width);
    above.swap(row);
  }
  return rows;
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
  // Level 6 takes 40% longer over a figure, for a file that is 4% smaller.
  constexpr int level = 4;
  const std::vector<std::uint8_t> rows = filtered_rows(image);
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) throw Error("there is not enough memory to encode the PNG. Try a smaller size.");
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
  const auto packed =
      std::make_unique_for_overwrite<char[]>(room);  // NOLINT(*-avoid-c-arrays): most is never touched.
  const std::size_t size =
      libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.get(), room);
  constexpr std::string_view eight_bit_rgba{"\x08\x06\0\0\0", 5};
  const std::string header = unsigned_bytes(image.size.x, 4, Endian::Big) +
                             unsigned_bytes(image.size.y, 4, Endian::Big).append(eight_bit_rgba);
  return std::string(png_signature) + png_chunk("IHDR", header) + png_chunk("IDAT", {packed.get(), size}) +
         png_chunk("IEND", "");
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
