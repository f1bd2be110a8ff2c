#include "media/file_kind.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "media/bytes.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

using namespace std::string_view_literals;

/// TGA has no signature, so go by whether its header makes sense.
bool looks_like_tga(std::string_view bytes) {
  const auto byte = [&](std::size_t at) { return read_unsigned(bytes, at, 1, Endian::Little); };
  const std::uint32_t type = byte(2) & ~8U;
  const std::uint32_t depth = byte(16);
  return byte(1) <= 1 && type >= 1 && type <= 3 &&
         (depth == 15 || (depth % 8 == 0 && depth >= 8 && depth <= 32));
}

/// It starts as a TGA with a colour map might, but that would say so in its second byte.
bool is_icon(std::string_view bytes) { return bytes.starts_with("\0\0\1\0"sv); }

bool looks_like_avif(std::string_view bytes) {
  return has_at(bytes, 4, "ftyp") &&
         bytes.substr(0, std::min(read_unsigned(bytes, 0, 4, Endian::Big), 64U)).find("avi") !=
             std::string_view::npos;
}

bool looks_like_svg(std::string_view bytes) {
  // A licence or an editor's entities may stand before the first element.
  const std::string head = to_utf8(bytes.substr(0, 1 << 16));
  const std::size_t start = head.find("<svg");
  return trim(head).starts_with('<') && start != std::string::npos &&
         lowercase(head.substr(0, start)).find("html>") == std::string::npos && head.find("<html") > start;
}

}  // namespace

std::string_view format_name(ImageFormat format) {
  constexpr std::array<std::string_view, 8> names{"PNG", "JPEG", "GIF", "BMP", "TGA", "WebP", "AVIF", "SVG"};
  return names[static_cast<std::size_t>(format)];
}

std::optional<ImageFormat> image_format(std::string_view bytes) {
  if (bytes.starts_with(png_signature)) return ImageFormat::Png;
  if (bytes.starts_with("\xFF\xD8\xFF")) return ImageFormat::Jpeg;
  if (bytes.starts_with("GIF8")) return ImageFormat::Gif;
  if (bytes.starts_with("BM")) return ImageFormat::Bmp;
  if (bytes.starts_with("RIFF") && has_at(bytes, 8, "WEBP")) return ImageFormat::WebP;
  if (looks_like_avif(bytes)) return ImageFormat::Avif;
  if (looks_like_tga(bytes) && !is_icon(bytes)) return ImageFormat::Tga;
  if (looks_like_svg(bytes)) return ImageFormat::Svg;
  return std::nullopt;
}

std::optional<std::string> explain_foreign_file(std::string_view bytes) {
  const auto convert = [](const std::string& what) {
    return "this is " + what + ", which skewlab does not read. Save it as PNG or JPEG.";
  };
  if (bytes.empty()) return "the file is empty. Save or download it again.";
  if (is_icon(bytes)) return convert("a Windows icon (ICO)");
  if (bytes.starts_with("icns")) return convert("a macOS icon (ICNS)");
  if (bytes.starts_with("\xFF\x0A") || has_at(bytes, 4, "JXL ")) return convert("a JPEG XL picture");
  if (bytes.starts_with("\x1F\x8B")) return "this is compressed with gzip, as an SVGZ is. Unpack it first.";
  if (has_at(bytes, 4, "ftyphe") || has_at(bytes, 4, "ftypmif1")) return convert("a HEIC picture");
  if (has_at(bytes, 4, "ftyp")) return "this is a video. Save one frame of it as PNG or JPEG.";
  if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) return convert("a TIFF picture");
  if (bytes.starts_with("%PDF")) return convert("a PDF document");
  if (bytes.starts_with("8BPS")) return convert("a Photoshop document");
  if (bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7')
    return convert("a PNM (PPM, PGM) picture");
  if (has_at(bytes, 1, "PNG") || bytes.starts_with("\x89P")) {
    return "this PNG is damaged at its start, as happens when it is copied as text. Get the file again.";
  }
  const std::string head = lowercase(trim(to_utf8(bytes.substr(0, 1024))));
  if (head.starts_with("version https://git-lfs"))
    return "this is a Git LFS pointer, not the file itself. Run: git lfs pull";
  if (head.starts_with('<'))
    return "this is an HTML or XML page, perhaps an error page from a download. Get the file again.";
  return std::nullopt;
}

}  // namespace skewlab
