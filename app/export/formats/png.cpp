#include <optional>
#include <string>

#include "export/check.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

std::string write_png(const Page& page) {
  std::string png = encode_png(page.pixels());
  append_png_chunks(png, png_chunk("tEXt", std::string("Comment") + '\0' + page.mark));
  return png;
}

std::optional<Mismatch> compare_pngs(const std::string& old, const std::string& fresh, int slack) {
  return compare_images(decode_picture(old).image, decode_picture(fresh).image, slack, "the picture");
}

}  // namespace

const Format png_format{
    .title = "PNG", .extension = ".png", .carries_scene = true, .write = write_png, .compare = compare_pngs};

}  // namespace skewlab
