#include <png.h>

#include <cstdlib>
#include <cstring>

#include "base/limits.hpp"
#include "media/glyph_bitmap.hpp"
#include "media/png.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

Picture load(const Path& file) { return decode_picture(read_file(file, limits::image_bytes)); }

/// 8-bit RGBA as libpng gives it, with gamma ignored.
Image decode_with_libpng(std::string_view bytes) {
  png_structp png =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);
  png_set_read_fn(png, &bytes, [](png_structp reader, png_bytep out, std::size_t count) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(reader));
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(out), count));
  });
  png_read_info(png, info);
  png_set_expand(png);
  png_set_strip_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
  png_set_interlace_handling(png);
  png_read_update_info(png, info);
  Image image(Pixels(png_get_image_width(png, info), png_get_image_height(png, info)));
  std::vector<png_bytep> rows(image.size.y);
  for (int y = 0; y < image.size.y; ++y) rows[y] = &image.at(0, y).r;
  png_read_image(png, rows.data());
  png_destroy_read_struct(&png, &info, nullptr);
  return image;
}

}  // namespace

TEST_CASE("every PngSuite file decodes as libpng decodes it" * doctest::test_suite("pngsuite") *
          doctest::skip()) {
  const char* folder = std::getenv("SKEWLAB_PNGSUITE");
  if (folder == nullptr) {
    MESSAGE("skipped: SKEWLAB_PNGSUITE is not set");
    return;
  }
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".png") continue;
    INFO(entry.path().string());
    const Picture picture = load(entry.path());
    CHECK(*picture.raster.whole() == decode_with_libpng(*picture.bytes.get()));
    ++count;
  }
  CHECK(count == 161);
}

TEST_CASE("all eight EXIF orientations come out upright") {
  const Image expected = decode_with_libpng(read_file(source_file("tests/data/exif/upright.png"), 1000));
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const Image image =
        *load(source_file("tests/data/exif/orientation_" + std::to_string(orientation) + ".jpg"))
             .raster.whole();
    REQUIRE(image.size == expected.size);
    int worst = 0;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
      const Color a = image.pixels[i];
      const Color b = expected.pixels[i];
      worst = std::max({worst, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
    }
    CHECK_MESSAGE(worst <= 8, "orientation ", orientation);
  }
}

TEST_CASE("libpng reads back the PNGs that we write") {
  Random random(5);
  Image image({37, 21});
  for (Color& pixel : image.pixels) pixel = faded(rgb(random.below(1 << 24)), random.between(0, 1));
  CHECK(decode_with_libpng(encode_png(image)) == image);
}

TEST_CASE("shrinking averages by area") {
  Image image({3, 1}, black);
  image.at(1, 0) = rgb(0x5a5a5a);
  CHECK(shrunk(image, {2, 1}).at(0, 0) == rgb(0x1e1e1e));  // A third of 90.
}

TEST_CASE("digits keep their width, text wraps, and Japanese has glyphs") {
  CHECK(layout_text("111.11", {}).size == layout_text("408.96", {}).size);
  const double two_words = layout_text("one two", {20}).size.x;
  CHECK(layout_text("one two one two", {.size = 20, .width = two_words + 1}).size.y == 50);
  CHECK(layout_text("くらげ", {20}).size.x == doctest::Approx(60));
  CHECK(layout_text("くらげ。", {.size = 20, .width = 41}).size.y == 50);
  CHECK(rasterize({&Font::embedded(Face::Latin), Font::embedded(Face::Latin).glyph_for(32)}, Vec2{22},
                  Vec2{0.25})
            .image.pixels.empty());
  CHECK(layout_text("Aé斜 θσ₁⁻¹\U0010FFFD", {}).missing == U"\U0010FFFD");
}

}  // namespace skewlab::test
