#include "media/decode.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <string>

#include <stb_image.h>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "media/bytes.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

/// Hands stb_image the bytes, and notices when it wants more than there are: it would carry on with zeros.
struct ByteSource {
  static int read(void* self, char* out, int wanted) {
    auto& source = *static_cast<ByteSource*>(self);
    const std::size_t count = source.rest.copy(out, wanted);
    source.rest.remove_prefix(count);
    // stb_image refills its own buffer 128 bytes at a time, whatever it needs.
    source.overran |= count < static_cast<std::size_t>(wanted) && (count == 0 || wanted != 128);
    return static_cast<int>(count);
  }
  static void skip(void* self, int count) {
    auto& source = *static_cast<ByteSource*>(self);
    source.rest.remove_prefix(std::min<std::size_t>(count, source.rest.size()));
  }
  static int at_end(void* self) { return static_cast<ByteSource*>(self)->rest.empty() ? 1 : 0; }

  std::string_view rest;
  bool overran = false;
};

}  // namespace

void check_size(std::int64_t width, std::int64_t height) {
  if (width <= limits::image_side && height <= limits::image_side &&
      static_cast<std::size_t>(width * height) <= limits::image_pixels) {
    return;
  }
  throw Error("the picture is " + format_count(width) + " × " + format_count(height) +
              " px, over the limit of " + format_count(limits::image_side) +
              " px a side and 128 million pixels. Scale it down.");
}

Error cut_short(ImageFormat format) {
  return Error("this " + std::string(format_name(format)) + " file is cut short. Save or download it again.");
}

Image decode_with_stb(std::string_view bytes, ImageFormat format) {
  if (format == ImageFormat::Bmp && read_unsigned(bytes, 14, 4, Endian::Little) == 12) {
    throw Error("this is an OS/2 BMP, which skewlab does not read. Save it as PNG.");
  }
  if (format == ImageFormat::Png) {
    // stb_image would call a huge one corrupt.
    check_size(read_unsigned(bytes, 16, 4, Endian::Big), read_unsigned(bytes, 20, 4, Endian::Big));
  }
  Pixels size{0};
  int channels = 0;
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  if (stbi_info_from_memory(data, static_cast<int>(bytes.size()), &size.x, &size.y, &channels) != 0) {
    check_size(std::abs(std::int64_t{size.x}),
               std::abs(std::int64_t{size.y}));  // A top-down BMP is negative.
  }
  ByteSource source{bytes};
  const stbi_io_callbacks callbacks{ByteSource::read, ByteSource::skip, ByteSource::at_end};
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_callbacks(&callbacks, &source, &size.x, &size.y, &channels, 4), stbi_image_free);
  if (source.overran || (!pixels && format == ImageFormat::Jpeg && source.rest.empty()))
    throw cut_short(format);
  if (!pixels || size.x < 1 || size.y < 1) {
    const char* reason = pixels ? "no pixels" : stbi_failure_reason();
    throw Error("this " + std::string(format_name(format)) +
                " file is damaged, or of a kind that skewlab does not read (" +
                (reason != nullptr ? reason : "unknown") + "). Save it again as PNG.");
  }
  Image image(size);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Color));
  return image;
}

bool is_animated(std::string_view bytes, ImageFormat format) {
  using namespace std::string_view_literals;
  constexpr std::string_view gif_frame = "\0\x21\xF9\x04"sv;  // A block's end, then the next frame's timing.
  if (format == ImageFormat::Gif)
    return bytes.find(gif_frame, bytes.find(gif_frame.substr(1)) + 1) != std::string_view::npos;
  if (format == ImageFormat::WebP)
    return has_at(bytes, 12, "VP8X") && (read_unsigned(bytes, 20, 1, Endian::Little) & 0x02) != 0;
  return !find_png_chunks(bytes, "acTL").empty();
}

}  // namespace skewlab
