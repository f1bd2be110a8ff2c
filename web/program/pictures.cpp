#include "pictures.hpp"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "base/base64.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "io/bundle.hpp"
#include "media/decode.hpp"
#include "media/exif.hpp"
#include "media/metadata.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

/// By the fingerprints of their files.
std::map<std::string, Vec2>& loaded_sizes() {
  static std::map<std::string, Vec2> sizes;
  return sizes;
}

/// Empty for a picture that stb_image reads rightly.
std::optional<std::string_view> type_for_browser(std::string_view bytes) {
  const std::optional<ImageFormat> format = image_format(bytes);
  if (format == ImageFormat::Svg) return "image/svg+xml";
  if (format == ImageFormat::WebP) return "image/webp";
  if (format == ImageFormat::Avif) return "image/avif";
  if (!find_png_chunks(bytes, "iCCP").empty() || !find_png_chunks(bytes, "cICP").empty()) return "image/png";
  if (find_jpeg_segment(bytes, 0xE2, "ICC_PROFILE")) return "image/jpeg";
  return std::nullopt;
}

Vec2 size_of(const std::string& key, ImageFormat format) {
  const auto found = loaded_sizes().find(key);
  if (found == loaded_sizes().end())
    throw Error("this browser cannot read this " + std::string(format_name(format)) +
                " file. Save it again, or as PNG.");
  return found->second;
}

Image drawn(const std::string& key, const Affine& matrix, const Rect& part, Vec2 radius, Pixels size) {
  const auto [a, b, c, d, e, f] = matrix.cells();
  const std::array numbers{
      a, b, c, d, e, f, part.min.x, part.min.y, part.size().x, part.size().y, radius.x, radius.y};
  Image image(size);
  skewlab_draw_picture(key.c_str(), numbers.data(), size.x, size.y, image.pixels.data());
  return image;
}

struct SvgFile {
  std::string key;
  std::string bytes;
};

}  // namespace

Json pictures_to_load(const Path& file) {
  Json::Array wanted;
  const auto want = [&](std::string_view bytes) {
    const std::optional<std::string_view> type = type_for_browser(bytes);
    if (!type || loaded_sizes().contains(fingerprint(bytes))) return;
    const std::string copy = "/tmp/picture" + std::to_string(wanted.size());
    write_file(copy, type == "image/svg+xml" ? to_utf8(bytes) : std::string(bytes));
    wanted.emplace_back(Json::Object{{"key", fingerprint(bytes)}, {"type", *type}, {"file", copy}});
  };
  try {
    const std::string bytes = read_file(file, limits::image_bytes);
    want(bytes);
    for (const auto& carried : unbundle(bytes)) want(carried.second);
  } catch (const Error&) {
    return wanted;  // Opening it meets the same fault, and tells of it.
  }
  return wanted;
}

void note_loaded(const std::string& key, Vec2 size) { loaded_sizes()[key] = size; }

DecodedPixels decode_pixels(std::string_view bytes, ImageFormat format, bool /*is_carried*/) {
  DecodedPixels picture;
  if (type_for_browser(bytes)) {
    const std::string key = fingerprint(bytes);
    const Pixels size = size_of(key, format);
    check_size(size.x, size.y);
    picture.image = drawn(key, {}, {Vec2{0}, size}, Vec2{0}, size);
  } else {
    const int orientation = exif_orientation(bytes);
    picture.image = upright(decode_with_stb(bytes, format), orientation);
    picture.is_as_stored = orientation == 1;
  }

  if (is_animated(bytes, format))
    picture.notes.emplace_back("it is animated, and only its first frame is used.");
  return picture;
}

Drawing::Drawing(std::string_view bytes)
    : handle_(std::make_shared<SvgFile>(SvgFile{fingerprint(bytes), to_utf8(bytes)})),
      whole_(size_of(fingerprint(bytes), ImageFormat::Svg)),
      view_{Vec2{0}, whole_} {}

Image Drawing::rasterize(const Affine& matrix, Pixels pixels, Vec2 radius) const {
  Image image = drawn(static_cast<const SvgFile*>(handle_.get())->key, matrix * translation(-view_.min),
                      view_, radius, pixels);
  premultiply(image);
  return image;
}

std::string Drawing::markup(const std::string& /*id_start*/, double /*density*/) const {
  const std::optional<std::string> bare =
      svg_without_metadata(static_cast<const SvgFile*>(handle_.get())->bytes);
  if (!bare)
    throw DrawFault("this SVG is too deep or too large to be put in another. Export PNG.", identity());
  // Within an <image>, it can run no script and read no file.
  return "<image x=\"" + format_exact(-view_.min.x) + "\" y=\"" + format_exact(-view_.min.y) + "\" width=\"" +
         format_exact(whole_.x) + "\" height=\"" + format_exact(whole_.y) +
         "\" xlink:href=\"data:image/svg+xml;base64," + to_base64(*bare) + "\"/>\n";
}

}  // namespace skewlab
