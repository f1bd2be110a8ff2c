#include <optional>
#include <string>

#include "export/check.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

std::string marked_png(const Image& image, const std::string& mark) {
  std::string png = encode_png(image);
  append_png_chunks(png, png_chunk("tEXt", std::string("Comment") + '\0' + mark));
  return png;
}

std::optional<Mismatch> compare_pngs(const std::string& old, const std::string& fresh, int slack) {
  return compare_images(decode_image(old), decode_image(fresh), slack, "the picture");
}

}  // namespace

const Format png_format{.title = "PNG",
                        .extension = ".png",
                        .carries_scene = true,
                        .encode = marked_png,
                        .compare = compare_pngs};

}  // namespace skewlab
