// Pictures that need libwebp, libavif or Little CMS. In a browser, web/program/pictures.cpp takes its place.

#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

#include <webp/decode.h>
#include <webp/demux.h>

#include "media/avif.hpp"
#include "media/bytes.hpp"
#include "media/decode.hpp"
#include "media/exif.hpp"

namespace skewlab {
namespace {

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

}  // namespace

DecodedPixels decode_pixels(std::string_view bytes, ImageFormat format, bool is_carried) {
  DecodedPixels picture;
  const int orientation = exif_orientation(bytes);
  ColorSpace space = color_space_of(bytes, format);
  bool moves = is_animated(bytes, format);
  if (format == ImageFormat::Avif) {
    DecodedAvif decoded = decode_avif(bytes, check_size);
    picture.image = std::move(decoded.image);
    space = std::move(decoded.space);
    moves = decoded.is_animated;
  } else {
    picture.image = upright(format == ImageFormat::WebP ? decode_webp(bytes) : decode_with_stb(bytes, format),
                            orientation);
  }

  if (moves) picture.notes.emplace_back("it is animated, and only its first frame is used.");

  const Conversion conversion = convert_to_srgb(picture.image, space);
  if (conversion.is_damaged && !is_carried)
    throw Error("its colour profile is damaged, so its colours are not known. Save it again, as sRGB.");
  if (conversion.is_damaged)
    picture.notes.emplace_back("its colour profile is damaged, so it is taken for sRGB.");
  if (conversion.note) picture.notes.push_back(*conversion.note);
  picture.is_as_stored = orientation == 1 && !conversion.is_changed && picture.notes.empty();
  return picture;
}

}  // namespace skewlab
