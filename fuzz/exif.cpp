// Everything that we read from an image file ourselves, before a library decodes it.

#include "media/exif.hpp"

#include <optional>
#include <string>

#include "media/color_space.hpp"
#include "media/file_kind.hpp"
#include "media/metadata.hpp"
#include "target.hpp"

namespace skewlab::fuzz {

void run(std::string_view input) {
  if (!image_format(input)) (void)explain_foreign_file(input);
  if (const std::optional<ImageFormat> format = image_format(input)) {
    (void)color_space_of(input, *format);
    (void)without_metadata({.raster = Image({1, 1}), .bytes = std::string(input), .format = *format});
    (void)notes_on_svg(input);
  }
  const int orientation = exif_orientation(input);
  require(orientation >= 1 && orientation <= 8, "the orientation is 1 to 8");
  require(upright(Image({3, 2}), orientation).pixels.size() == 6, "turning keeps every pixel");
}

}  // namespace skewlab::fuzz
