#include "media/picture.hpp"

#include <stb_image.h>
#include <webp/decode.h>
#include <webp/demux.h>
#include <string_view>
#include <utility>

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "media/avif.hpp"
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

void take_drawing(Picture& picture, Drawing drawing) {
  constexpr double longest_side = 512;
  picture.size = drawing.size();
  const Vec2 pixels =
      glm::max(glm::round(picture.size * longest_side / std::max(picture.size.x, picture.size.y)), 1.0);
  picture.image = drawing.rasterize(scaling(pixels / picture.size), pixels);
  unpremultiply(picture.image);
  picture.drawing = std::move(drawing);
}

void take_pixels(Picture& picture, bool is_carried) {
  const std::string_view bytes = picture.bytes;
  const int orientation = exif_orientation(bytes);
  ColorSpace space = color_space_of(bytes, picture.format);
  bool moves = is_animated(bytes, picture.format);
  if (picture.format == ImageFormat::Avif) {
    DecodedAvif decoded = decode_avif(bytes, check_size);
    picture.image = std::move(decoded.image);
    space = std::move(decoded.space);
    moves = decoded.is_animated;
  } else {
    picture.image = upright(
        picture.format == ImageFormat::WebP ? decode_webp(bytes) : decode_with_stb(bytes, picture.format),
        orientation);
  }
  picture.size = picture.image.size;
  if (moves) picture.notes.emplace_back("it is animated, and only its first frame is used.");

  const Conversion conversion = convert_to_srgb(picture.image, space);
  if (conversion.is_damaged && !is_carried)
    throw Error("its colour profile is damaged, so its colours are not known. Save it again, as sRGB.");
  if (conversion.is_damaged)
    picture.notes.emplace_back("its colour profile is damaged, so it is taken for sRGB.");
  if (conversion.note) picture.notes.push_back(*conversion.note);
  picture.is_as_stored = orientation == 1 && !conversion.is_changed && picture.notes.empty();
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

Picture decode_picture(std::string bytes, bool is_carried) {
  const std::optional<ImageFormat> format = image_format(bytes);
  if (!format) {
    throw Error(explain_foreign_file(bytes).value_or(
        "this is not a picture. skewlab reads PNG, JPEG, GIF, BMP, TGA, WebP, AVIF and SVG."));
  }
  Picture picture{.bytes = std::move(bytes), .format = *format};
  if (*format == ImageFormat::Svg) {
    take_drawing(picture, Drawing(picture.bytes));
    picture.notes = notes_on_svg(picture.bytes);
  } else {
    take_pixels(picture, is_carried);
  }
  return picture;
}

Picture cropped(const Picture& picture, const Rect& part) {
  const Vec2 density = Vec2(picture.image.size) / picture.size;
  const Rect pixels{glm::round(part.min * density), glm::round(part.max * density)};
  const Rect whole = Rect{Vec2{0}, picture.size}.grown(1e-6);
  const Vec2 extent = picture.drawing ? part.size() : pixels.size();
  if (!whole.contains(part.min) || !whole.contains(part.max) || extent.x < 1e-3 || extent.y < 1e-3) {
    throw Error("\"crop\" must be [x, y, width, height] of an area within the picture, which is " +
                format_brief(picture.size.x, 2) + " × " + format_brief(picture.size.y, 2) + ".");
  }
  Picture result{.format = picture.format};
  if (picture.drawing) {
    take_drawing(result, picture.drawing->cropped(part));
  } else {
    result.image = part_of(picture.image, pixels.min, pixels.size());
    result.size = pixels.size() / density;
  }
  return result;
}

}  // namespace skewlab
