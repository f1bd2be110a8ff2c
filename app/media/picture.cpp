#include "media/picture.hpp"

#include <stb_image.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "media/bytes.hpp"
#include "media/exif.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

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

Image decode_webp(std::string_view bytes) {
  const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  Pixels size{0};
  if (WebPGetInfo(data.bytes, data.size, &size.x, &size.y) != 0) check_size(size.x, size.y);
  if (read_unsigned(bytes, 4, 4, Endian::Little) + std::size_t{8} > bytes.size())
    throw cut_short(ImageFormat::WebP);
  // The animation decoder reads stills too, and composes a first frame that is smaller than the canvas.
  const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
      WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
  std::uint8_t* pixels = nullptr;
  int timestamp = 0;
  if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &pixels, &timestamp) == 0) {
    throw Error("this WebP file is damaged. Save or download it again.");
  }
  Image image(size);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels, image.pixels.size() * sizeof(Color));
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

/// A profile that names sRGB changes nothing. Any other may: CMYK, Display P3, Adobe RGB.
bool has_foreign_profile(std::string_view bytes, ImageFormat format) {
  using namespace std::string_view_literals;
  std::optional<std::string_view> profile = find_jpeg_segment(bytes, 0xE2, "ICC_PROFILE");
  std::string inflated;
  for (const std::string_view chunk : find_png_chunks(bytes, "iCCP")) {
    const std::string_view packed = chunk.substr(std::min(chunk.find('\0') + 2, chunk.size()));
    inflated.resize(std::size_t{1} << 17);
    const int size = stbi_zlib_decode_buffer(inflated.data(), static_cast<int>(inflated.size()),
                                             packed.data(), static_cast<int>(packed.size()));
    profile = std::string_view(inflated).substr(0, std::max(size, 0));
  }
  if (format == ImageFormat::WebP && has_at(bytes, 30, "ICCP"))
    profile = bytes.substr(34, read_unsigned(bytes, 34, 4, Endian::Little));
  if (profile)
    return profile->find("sRGB") == std::string_view::npos &&
           profile->find("s\0R\0G\0B"sv) == std::string_view::npos;
  return std::ranges::any_of(std::array{0xC0U, 0xC1U, 0xC2U}, [&](unsigned frame_header) {
    return read_unsigned(find_jpeg_segment(bytes, frame_header, "").value_or(""), 5, 1, Endian::Big) == 4;
  });
}

}  // namespace

std::vector<std::string> notes_on(const Picture& picture, std::optional<int> gpu_side) {
  std::vector<std::string> notes = picture.notes;
  const Pixels size = picture.image.size;
  if (gpu_side && std::max(size.x, size.y) > *gpu_side) {
    notes.push_back("it is " + format_count(size.x) + " × " + format_count(size.y) +
                    " px, and this GPU takes " + format_count(*gpu_side) +
                    " px a side, so it is scaled down.");
  }
  return notes;
}

Picture decode_picture(std::string bytes) {
  const std::optional<ImageFormat> format = image_format(bytes);
  if (!format) {
    throw Error(explain_foreign_file(bytes).value_or(
        "this is not a picture. skewlab reads PNG, JPEG, GIF, BMP, TGA and WebP."));
  }
  Picture picture;
  picture.format = *format;
  picture.image = upright(*format == ImageFormat::WebP ? decode_webp(bytes) : decode_with_stb(bytes, *format),
                          exif_orientation(bytes));
  picture.size = picture.image.size;
  if (is_animated(bytes, *format))
    picture.notes.emplace_back("it is animated, and only its first frame is used.");
  if (has_foreign_profile(bytes, *format))
    picture.notes.emplace_back(
        "it is CMYK or has a colour profile other than sRGB, so its colours may be off. Convert it to sRGB.");
  picture.bytes = std::move(bytes);
  return picture;
}

}  // namespace skewlab
