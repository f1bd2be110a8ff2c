#include "media/avif.hpp"

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "media/exif.hpp"
#include "platform/shared_library.hpp"
#include "platform/system.hpp"

#ifndef SKEWLAB_AVIF_FILE

skewlab::DecodedAvif skewlab::decode_avif(std::string_view /*bytes*/,
                                          void (* /*check_size*/)(std::int64_t, std::int64_t)) {
  throw Error(std::string(in_browser ? "the npm package" : "skewlab for Windows") +
              " cannot read AVIF. Save the picture as PNG, JPEG or WebP.");
}

#else

#include <avif/avif.h>

namespace skewlab {
namespace {

struct Avif {
  SharedLibrary library{SKEWLAB_AVIF_FILE, "an AVIF picture"};
  SKEWLAB_IMPORT(avif, DecoderCreate);
  SKEWLAB_IMPORT(avif, DecoderDestroy);
  SKEWLAB_IMPORT(avif, DecoderSetIOMemory);
  SKEWLAB_IMPORT(avif, DecoderParse);
  SKEWLAB_IMPORT(avif, DecoderNextImage);
  SKEWLAB_IMPORT(avif, RGBImageSetDefaults);
  SKEWLAB_IMPORT(avif, ImageYUVToRGB);
  SKEWLAB_IMPORT(avif, ResultToString);
};

/// The clean aperture, then the turn, then the mirror.
Image as_displayed(Image image, const avifImage& source) {
  const avifCleanApertureBox& clap = source.clap;
  if ((source.transformFlags & AVIF_TRANSFORM_CLAP) != 0 && clap.widthD != 0 && clap.heightD != 0 &&
      clap.horizOffD != 0 && clap.vertOffD != 0) {
    const glm::dvec2 whole(image.size);
    const glm::dvec2 size =
        glm::clamp(glm::dvec2{clap.widthN / clap.widthD, clap.heightN / clap.heightD}, glm::dvec2{1}, whole);
    const glm::dvec2 shift{static_cast<std::int32_t>(clap.horizOffN) / static_cast<double>(clap.horizOffD),
                           static_cast<std::int32_t>(clap.vertOffN) / static_cast<double>(clap.vertOffD)};
    image = part_of(image, glm::clamp((whole - size) / 2.0 + shift, glm::dvec2{0}, whole - size), size);
  }
  // As EXIF orientations: quarter turns anticlockwise, and top for bottom or left for right.
  if ((source.transformFlags & AVIF_TRANSFORM_IROT) != 0)
    image = upright(std::move(image), std::array{1, 8, 3, 6}.at(source.irot.angle % 4));
#if AVIF_VERSION_MAJOR >= 1
  const bool sideways = source.imir.axis == 1;
#else
  const bool sideways = source.imir.mode == 1;
#endif
  return (source.transformFlags & AVIF_TRANSFORM_IMIR) != 0 ? upright(std::move(image), sideways ? 2 : 4)
                                                            : std::move(image);
}

}  // namespace

DecodedAvif decode_avif(std::string_view bytes, void (*check_size)(std::int64_t, std::int64_t)) {
  static const Avif avif;
  const auto check = [](avifResult result) {
    if (result != AVIF_RESULT_OK)
      throw Error(std::string("this AVIF file is damaged or cut short (") + avif.ResultToString(result) +
                  "). Save or download it again.");
  };
  const std::unique_ptr<avifDecoder, void (*)(avifDecoder*)> decoder(avif.DecoderCreate(),
                                                                     avif.DecoderDestroy);
  decoder->strictFlags = AVIF_STRICT_DISABLED;  // Browsers show what older encoders wrote.
  check(avif.DecoderSetIOMemory(decoder.get(), reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                bytes.size()));
  check(avif.DecoderParse(decoder.get()));
  check_size(decoder->image->width, decoder->image->height);
  check(avif.DecoderNextImage(decoder.get()));
  const avifImage& source = *decoder->image;
  check_size(source.width, source.height);

  Image image(Pixels(source.width, source.height));
  avifRGBImage target;
  avif.RGBImageSetDefaults(&target, &source);
  target.depth = 8;
  target.format = AVIF_RGB_FORMAT_RGBA;
  target.pixels = &image.pixels.front().r;
  target.rowBytes = 4 * source.width;
  check(avif.ImageYUVToRGB(&source, &target));

  DecodedAvif decoded{as_displayed(std::move(image), source), {}, decoder->imageCount > 1};
  if (source.icc.size > 0) {
    decoded.space.profile = std::string(source.icc.data, source.icc.data + source.icc.size);
  } else {
    decoded.space.codes = {source.colorPrimaries, source.transferCharacteristics};
  }
  return decoded;
}

}  // namespace skewlab

#endif
