#pragma once

#include <optional>
#include <string>
#include <string_view>

// Telling files apart by their bytes, whatever they are named.
namespace skewlab {

enum class ImageFormat { Png, Jpeg, Gif, Bmp, Tga, WebP, Avif, Svg };

[[nodiscard]] std::string_view format_name(ImageFormat format);

/// The format, if it is one that skewlab reads.
[[nodiscard]] std::optional<ImageFormat> image_format(std::string_view bytes);

/// For a file that people mistake for a picture (an icon, HEIC, a Git LFS pointer): what it is and what to
/// do.
[[nodiscard]] std::optional<std::string> explain_foreign_file(std::string_view bytes);

}  // namespace skewlab
