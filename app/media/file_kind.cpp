#include "media/file_kind.hpp"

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

}  // namespace

std::string_view format_name(ImageFormat format) {
  constexpr std::array<std::string_view, 6> names{"PNG", "JPEG", "GIF", "BMP", "TGA", "WebP"};
  return names[static_cast<std::size_t>(format)];
}

std::optional<ImageFormat> image_format(std::string_view bytes) {
  if (bytes.starts_with(png_signature)) return ImageFormat::Png;
  if (bytes.starts_with("\xFF\xD8\xFF")) return ImageFormat::Jpeg;
  if (bytes.starts_with("GIF8")) return ImageFormat::Gif;
  if (bytes.starts_with("BM")) return ImageFormat::Bmp;
  if (bytes.starts_with("RIFF") && has_at(bytes, 8, "WEBP")) return ImageFormat::WebP;
  if (looks_like_tga(bytes)) return ImageFormat::Tga;
  return std::nullopt;
}

std::optional<std::string> explain_foreign_file(std::string_view bytes) {
  const auto convert = [](const std::string& what) {
    return "this is " + what + ", which skewlab does not read. Save it as PNG or JPEG.";
  };
  if (bytes.empty()) return "the file is empty. Save or download it again.";
  if (has_at(bytes, 4, "ftypavi")) return convert("an AVIF picture");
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
  if (head.starts_with('<')) {
    const bool page = head.find("<html") != std::string::npos || head.find("<svg") == std::string::npos;
    return page ? "this is an HTML or XML page, perhaps an error page from a download. Get the file again."
                : convert("an SVG drawing");
  }
  return std::nullopt;
}

}  // namespace skewlab
