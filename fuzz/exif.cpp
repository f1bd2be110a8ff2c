// Everything that we read from an image file ourselves, before a library decodes it.

#include "media/exif.hpp"

#include "media/file_kind.hpp"
#include "target.hpp"

namespace skewlab::fuzz {

void run(std::string_view input) {
  if (!image_format(input)) (void)explain_foreign_file(input);
  (void)find_jpeg_segment(input, 0xE2, "ICC_PROFILE");
  const int orientation = exif_orientation(input);
  require(orientation >= 1 && orientation <= 8, "the orientation is 1 to 8");
  require(upright(Image({3, 2}), orientation).pixels.size() == 6, "turning keeps every pixel");
}

}  // namespace skewlab::fuzz
