#include <optional>
#include <string>

#include "export/check.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

std::string write_png(const Page& page) { return encode_png(page.pixels()); }

std::optional<Mismatch> compare_pngs(const std::string& old, const std::string& fresh) {
  return compare_images(decode_picture(old).image, decode_picture(fresh).image, 1, "the picture");
}

}  // namespace

const Format png_format{
    .title = "PNG", .extension = ".png", .carries_scene = true, .write = write_png, .compare = compare_pngs};

}  // namespace skewlab
