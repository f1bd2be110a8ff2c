#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "math/geometry.hpp"
#include "media/file_kind.hpp"
#include "media/image.hpp"

namespace skewlab {

/// An image file, decoded and upright.
struct Picture {
  Image image;
  /// In stage units: the pixel size, unless the art is drawn finer than it is shown.
  Vec2 size{0};
  /// The file itself, for exports that carry it along.
  std::string bytes;
  ImageFormat format = ImageFormat::Png;
  /// What the user should know about how it was read.
  std::vector<std::string> notes;
};
using PicturePtr = std::shared_ptr<const Picture>;

/// Its notes, and one more if a GPU that takes `gpu_side` pixels a side must scale it down.
[[nodiscard]] std::vector<std::string> notes_on(const Picture& picture, std::optional<int> gpu_side);

/// Reads PNG, JPEG, GIF, BMP, TGA or WebP. Anything else, a damaged file or one over the limits is an Error
/// that says what the file is and what to do.
[[nodiscard]] Picture decode_picture(std::string bytes);

}  // namespace skewlab
