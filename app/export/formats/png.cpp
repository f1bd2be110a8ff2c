#include <optional>
#include <string>

#include "export/check.hpp"
#include "io/bundle.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

std::string marked_png(const Image& image, const std::string& mark) {
  std::string png = encode_png(image);
  append_png_chunks(png, png_chunk("tEXt", std::string("Comment") + '\0' + mark));
  return png;
}

std::optional<Mismatch> compare_pngs(const std::string& old, const std::string& fresh, int slack) {
  if (auto mismatch = compare_images(decode_image(old), decode_image(fresh), slack, "the picture"))
    return mismatch;
  return unbundle(fresh).contains(bundled_page) ? compare_live_scenes(old, fresh) : std::nullopt;
}

}  // namespace

const Format png_format{.title = "PNG",
                        .extension = ".png",
                        .carries_scene = true,
                        .encode = marked_png,
                        .compare = compare_pngs};

}  // namespace skewlab
