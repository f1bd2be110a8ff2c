#include "media/color_space.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include <lcms2.h>
#include <stb_image.h>

#include "media/bytes.hpp"
#include "media/exif.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;

std::string inflated_profile(std::string_view chunk) {
  const std::string_view packed = chunk.substr(std::min(chunk.find('\0') + 2, chunk.size()));
  std::string profile(std::min(packed.size() * 1032, std::size_t{8} << 20), '\0');
  profile.resize(std::max(stbi_zlib_decode_buffer(profile.data(), static_cast<int>(profile.size()),
                                                  packed.data(), static_cast<int>(packed.size())),
                          0));
  return profile;
}

std::optional<cmsCIExyYTRIPLE> primaries_of(unsigned code) {
  switch (code) {
    case 1:
    case 2: return {{{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}}};
    case 5: return {{{0.64, 0.33, 1}, {0.29, 0.60, 1}, {0.15, 0.06, 1}}};
    case 6:
    case 7: return {{{0.630, 0.340, 1}, {0.310, 0.595, 1}, {0.155, 0.070, 1}}};
    case 9: return {{{0.708, 0.292, 1}, {0.170, 0.797, 1}, {0.131, 0.046, 1}}};
    case 11:
    case 12: return {{{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}}};
    default: return std::nullopt;
  }
}

/// Browsers show the curves of video, BT.709's among them, as sRGB's.
bool is_srgb_curve(unsigned code) {
  return code == 1 || code == 2 || code == 6 || (code >= 13 && code <= 15);
}

/// Null for what has no place in sRGB, such as HDR.
Profile profile_of(const ColorSpace::Codes& codes) {
  constexpr std::array<double, 5> srgb_curve{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  const std::map<unsigned, double> gammas{{4, 2.2}, {5, 2.8}, {8, 1}};
  const std::optional<cmsCIExyYTRIPLE> primaries = primaries_of(codes.primaries);
  if (!primaries || (!is_srgb_curve(codes.transfer) && !gammas.contains(codes.transfer)))
    return {nullptr, cmsCloseProfile};
  const std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)> curve(
      is_srgb_curve(codes.transfer) ? cmsBuildParametricToneCurve(nullptr, 4, srgb_curve.data())
                                    : cmsBuildGamma(nullptr, gammas.at(codes.transfer)),
      cmsFreeToneCurve);
  const cmsCIExyY white_point =
      codes.primaries == 11 ? cmsCIExyY{0.314, 0.351, 1} : cmsCIExyY{0.3127, 0.3290, 1};
  const std::array curves{curve.get(), curve.get(), curve.get()};
  return {cmsCreateRGBProfile(&white_point, &*primaries, curves.data()), cmsCloseProfile};
}

Conversion apply_profile(Image& image, const Profile& profile) {
  const cmsColorSpaceSignature model = cmsGetColorSpace(profile.get());
  if (model != cmsSigRgbData && model != cmsSigGrayData)
    return {.note = "its colour profile is not for RGB, so its colours may be off. Convert it to sRGB."};
  const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  // Grey is read from the red channel, and the other three are passed over.
  const cmsUInt32Number layout = model == cmsSigRgbData
                                     ? TYPE_RGBA_8
                                     : COLORSPACE_SH(PT_GRAY) | EXTRA_SH(3) | CHANNELS_SH(1) | BYTES_SH(1);
  const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
      cmsCreateTransform(profile.get(), layout, srgb.get(), TYPE_RGBA_8, INTENT_RELATIVE_COLORIMETRIC, 0),
      cmsDeleteTransform);
  if (!transform) return {.is_damaged = true};

  // The many profiles of sRGB itself differ by a level here and there. They are to change nothing.
  std::vector<Color> probes;
  probes.reserve(216);
  for (std::uint32_t i = 0; i < 216; ++i)
    probes.push_back(
        rgb(model == cmsSigRgbData ? (i / 36 << 16 | i / 6 % 6 << 8 | i % 6) * 51 : i * 0x10101));
  std::vector<Color> seen = probes;
  cmsDoTransform(transform.get(), seen.data(), seen.data(), seen.size());
  const auto is_near = [](Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 3;
  };
  if (std::ranges::equal(probes, seen, is_near)) return {};
  cmsDoTransform(transform.get(), image.pixels.data(), image.pixels.data(), image.pixels.size());
  return {.is_changed = true};
}

}  // namespace

ColorSpace color_space_of(std::string_view bytes, ImageFormat format) {
  ColorSpace space;
  for (const std::string_view chunk : find_png_chunks(bytes, "cICP"))
    space.codes = {read_unsigned(chunk, 0, 1, Endian::Big), read_unsigned(chunk, 1, 1, Endian::Big)};
  for (const std::string_view chunk : find_png_chunks(bytes, "iCCP")) space.profile = inflated_profile(chunk);
  if (format == ImageFormat::WebP && has_at(bytes, 30, "ICCP") && bytes.size() >= 38)
    space.profile = bytes.substr(38, read_unsigned(bytes, 34, 4, Endian::Little));
  // A JPEG has it in pieces, each with its number and their count.
  for (char number = 1; number > 0 && number < 127; ++number) {
    const std::optional<std::string_view> piece =
        find_jpeg_segment(bytes, 0xE2, std::string("ICC_PROFILE") + '\0' + number);
    if (!piece || piece->empty()) break;
    space.profile = space.profile.value_or("").append(piece->substr(1));
  }
  space.was_cmyk = std::ranges::any_of(std::array{0xC0U, 0xC1U, 0xC2U}, [&](unsigned frame_header) {
    return read_unsigned(find_jpeg_segment(bytes, frame_header, "").value_or(""), 5, 1, Endian::Big) == 4;
  });
  return space;
}

Conversion convert_to_srgb(Image& image, const ColorSpace& space) {
  if (space.was_cmyk) return {.note = "it is CMYK, so its colours may be off. Convert it to sRGB."};
  if (space.codes) {
    if (const Profile profile = profile_of(*space.codes)) return apply_profile(image, profile);
    if (!space.profile)
      return {.note =
                  "it is HDR, or in a colour space that skewlab does not know, so its colours may be off. "
                  "Convert it to sRGB."};
  }
  if (!space.profile) return {};
  const Profile profile(cmsOpenProfileFromMem(space.profile->data(), space.profile->size()), cmsCloseProfile);
  return profile ? apply_profile(image, profile) : Conversion{.is_damaged = true};
}

}  // namespace skewlab
