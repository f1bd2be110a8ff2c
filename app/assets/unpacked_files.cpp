#include "assets/unpacked_files.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/base64.hpp"
#include "base/number.hpp"
#include "io/scene_json.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

bool is_for_the_user(const std::string& carried) {
  return carried != bundled_scene && carried != bundled_view && !carried.starts_with(carried_resource) &&
         !carried.ends_with(size_suffix);
}

/// An SVG that shows the picture at the size that it stands for.
std::string svg_of_size(const Picture& picture, const std::string& bytes) {
  const std::string size =
      "width=\"" + format_exact(picture.size.x) + "\" height=\"" + format_exact(picture.size.y) + "\"";
  return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )" + size +
         "><image " + size + R"( preserveAspectRatio="none" xlink:href="data:image/)" +
         (picture.format == ImageFormat::Jpeg ? "jpeg" : "png") + ";base64," + to_base64(bytes) +
         "\"/></svg>\n";
}

}  // namespace

UnpackedFiles::UnpackedFiles(Assets& assets, const Path& scene_file)
    : assets_(assets), folder_(scene_file.parent_path()) {
  if (!assets.carried()) return;
  const auto exists = [&](const std::string& name) {
    std::error_code ignored;
    return std::filesystem::exists(folder_ / to_path(name), ignored);
  };
  // They never go over other files.
  for (std::string stem = path_text(scene_file.stem()) + (in_browser ? "" : "-files");; stem += "_") {
    prefix_ = stem + (in_browser ? "-" : "/");
    const auto is_taken = [&](const auto& file) { return exists(name_of(file.first)); };
    if (in_browser ? std::ranges::none_of(*assets.carried(), is_taken) : !exists(stem)) return;
  }
}

bool UnpackedFiles::is_scaled(const std::string& carried) const {
  if (!assets_.is_carried(carried + size_suffix)) return false;
  const Picture& picture = *assets_.picture(carried);
  return !picture.drawing && picture.size != Vec2(picture.raster.size());
}

std::string UnpackedFiles::name_of(const std::string& carried) const {
  return prefix_ + carried + (is_scaled(carried) ? ".svg" : "");
}

std::string UnpackedFiles::rewritten_scene(const std::string& carried) const {
  const auto beside_it = [&](const std::string& name) {
    return assets_.is_carried(name) ? path_text(to_path(name_of(name)).filename()) : name;
  };
  return write_json(
      write_scene(with_names(*assets_.valid_scene(carried).document, for_each_file(beside_it))));
}

void UnpackedFiles::write() const {
  if (!assets_.carried()) return;
  for (const auto& [name, bytes] : *assets_.carried()) {
    if (!is_for_the_user(name)) continue;
    write_file(folder_ / to_path(name_of(name)), name.ends_with(".json") ? rewritten_scene(name)
                                                 : is_scaled(name)
                                                     ? svg_of_size(*assets_.picture(name), bytes)
                                                     : bytes);
  }
}

}  // namespace skewlab
