#include "export/check.hpp"

#include <string_view>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "io/bundle.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace {

constexpr std::string_view mark_start = "skewlab fonts: ";

std::string size_text(const Image& image) {
  return std::to_string(image.size.x) + " × " + std::to_string(image.size.y);
}

/// By time and not by frame, since an encoder may merge frames that are alike.
std::optional<Mismatch> compare_animations(AnimationReader& old, AnimationReader& fresh, int slack) {
  std::optional<Shot> before = old.next();
  std::optional<Shot> after = fresh.next();
  for (std::size_t frame = 0; before && after; ++frame) {
    if (auto mismatch = compare_images(before->image, after->image, slack, "frame " + std::to_string(frame)))
      return mismatch;
    const long lead = before->end - after->end;
    if (lead <= 0) before = old.next();
    if (lead >= 0) after = fresh.next();
  }
  if (!before && !after) return std::nullopt;
  return Mismatch{"its length has changed", encode_png((before ? before : after)->image)};
}

}  // namespace

std::optional<Image> difference(const Image& old, const Image& fresh, int slack) {
  const auto error_at = [&](int x, int y) {
    if (x < 0 || y < 0 || x >= old.size.x || y >= old.size.y || old.at(x, y) == fresh.at(x, y)) return 0;
    const Color a = premultiplied(old.at(x, y));
    const Color b = premultiplied(fresh.at(x, y));
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
  };
  const int strong = 24 * slack;
  const int weak = 4 * slack * slack;
  std::size_t clustered = 0;
  std::size_t drifted = 0;
  Image picture(old.size);
  for (int y = 0; y < old.size.y; ++y) {
    for (int x = 0; x < old.size.x; ++x) {
      const int error = error_at(x, y);
      drifted += error > weak ? 1 : 0;
      if (error > strong &&
          std::max({error_at(x - 1, y), error_at(x + 1, y), error_at(x, y - 1), error_at(x, y + 1)}) > strong)
        ++clustered;
      const Color color = premultiplied(fresh.at(x, y));
      const auto grey = static_cast<std::uint8_t>(24 + (color.r + color.g + color.b) / 9);
      picture.at(x, y) = error > weak ? rgb(0xff2040) : Color{grey, grey, grey};
    }
  }
  return clustered >= 3 || drifted * 100 > (slack == 0 ? 0 : old.pixels.size())
             ? std::optional(std::move(picture))
             : std::nullopt;
}

std::optional<Mismatch> compare_images(const Image& old, const Image& fresh, int slack,
                                       const std::string& what) {
  if (old.size != fresh.size)
    return Mismatch{"it is " + size_text(old) + " px, and should be " + size_text(fresh), encode_png(fresh)};
  const std::optional<Image> picture = difference(old, fresh, slack);
  return picture ? std::optional(Mismatch{what + " has changed", encode_png(*picture)}) : std::nullopt;
}

std::optional<Mismatch> compare_live_scenes(std::string_view old, std::string_view fresh) {
  const auto files = [](std::string_view png) {
    CarriedFiles all = unbundle(png);
    std::erase_if(all, [](const auto& file) {
      return file.first != bundled_page &&
             (file.first.starts_with("font") || file.first.starts_with(carried_resource));
    });
    return all;
  };
  if (files(old) == files(fresh)) return std::nullopt;
  return Mismatch{"its scene or its options have changed"};
}

std::string font_mark() { return std::string(mark_start) + font_versions() + ";"; }

std::optional<std::string> explain_fonts(const Path& figure) {
  const std::string bytes = read_file(figure, limits::image_bytes);
  const std::size_t at = bytes.rfind(mark_start);
  if (at == std::string::npos)
    return "It does not say which fonts it was made with, and another release of Inter would also change it.";
  const std::string_view rest = std::string_view(bytes).substr(at + mark_start.size(), 100);
  const std::string_view theirs = rest.substr(0, rest.find(';'));
  if (theirs == font_versions()) return std::nullopt;
  return "The fonts differ: it was made with " + in_quotes(theirs) + ", and this skewlab has " +
         in_quotes(font_versions()) + ". A font file in the scene's style.font pins them.";
}

std::optional<Mismatch> compare_files(const Path& old, const Path& fresh, const Format& format,
                                      const Reel& reel, bool exact) {
  const int slack = exact ? 0 : (reel.quality ? 2 : format.slack);
  std::error_code ignored;
  if (!std::filesystem::exists(old, ignored)) return Mismatch{"it is missing"};
  try {
    const std::string old_bytes = read_file(old, limits::image_bytes);
    const std::string fresh_bytes = read_file(fresh, limits::image_bytes);
    if (old_bytes == fresh_bytes) return std::nullopt;
    if (!format.is_animated()) return format.compare(old_bytes, fresh_bytes, slack);
    return compare_animations(*format.reader(old, reel), *format.reader(fresh, reel), slack);
  } catch (const Error& error) {
    return Mismatch{std::string("it cannot be read (") + error.what() + ")"};
  }
}

}  // namespace skewlab
