#include "media/exif.hpp"

#include "media/bytes.hpp"
#include "media/png.hpp"

namespace skewlab {

using namespace std::string_view_literals;

std::optional<std::string_view> find_jpeg_segment(std::string_view jpeg, unsigned marker,
                                                  std::string_view mark) {
  constexpr unsigned start_of_scan = 0xDA;
  if (!jpeg.starts_with("\xFF\xD8")) return std::nullopt;
  for (std::size_t at = 2; at + 4 <= jpeg.size() && jpeg[at] == '\xFF';) {
    const unsigned found = read_unsigned(jpeg, at + 1, 1, Endian::Big);
    if (found == 0xFF) {  // Padding.
      ++at;
      continue;
    }
    const std::size_t length = read_unsigned(jpeg, at + 2, 2, Endian::Big);
    if (found == start_of_scan || length < 2) break;
    const std::string_view data = jpeg.substr(at + 4, length - 2);
    if (found == marker && data.starts_with(mark)) return data.substr(mark.size());
    at += length + 2;
  }
  return std::nullopt;
}

int exif_orientation(std::string_view file) {
  constexpr std::uint32_t orientation_tag = 0x0112;
  const std::vector<std::string_view> chunks = find_png_chunks(file, "eXIf");
  const std::string_view tiff =
      find_jpeg_segment(file, 0xE1, "Exif\0\0"sv).value_or(chunks.empty() ? "" : chunks[0]);
  const Endian endian = tiff.starts_with("II") ? Endian::Little : Endian::Big;
  if (read_unsigned(tiff, 2, 2, endian) != 42) return 1;
  const std::size_t directory = read_unsigned(tiff, 4, 4, endian);
  const std::size_t count = read_unsigned(tiff, directory, 2, endian);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t entry = directory + 2 + 12 * i;
    if (read_unsigned(tiff, entry, 2, endian) != orientation_tag) continue;
    const std::uint32_t value = read_unsigned(tiff, entry + 8, 2, endian);
    return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
  }
  return 1;
}

Image upright(Image image, int orientation) {
  if (orientation == 1) return image;
  const bool swapped = orientation >= 5;
  const bool mirror_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool mirror_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image result(swapped ? Pixels{image.size.y, image.size.x} : image.size);
  for (int y = 0; y < result.size.y; ++y) {
    for (int x = 0; x < result.size.x; ++x) {
      const Pixels from = swapped ? Pixels{y, x} : Pixels{x, y};
      result.at(x, y) = image.at(mirror_x ? image.size.x - 1 - from.x : from.x,
                                 mirror_y ? image.size.y - 1 - from.y : from.y);
    }
  }
  return result;
}

}  // namespace skewlab
