#include <lcms2.h>

#include "media/bytes.hpp"
#include "media/png.hpp"
#include "media/text_layout.hpp"
#include "media/unicode.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

/// What each line says, from left to right.
std::vector<std::string> lines_of(const TextBlock& block) {
  std::vector<std::string> lines(std::lround(block.size.y / block.font_size / line_height));
  std::u32string_view spelling = block.spelling;
  for (const PlacedGlyph& glyph : block.glyphs) {
    lines.at(static_cast<std::size_t>((glyph.pen.y / block.font_size - 0.4) / line_height)) +=
        encode_utf8(spelling.substr(0, glyph.characters));
    spelling.remove_prefix(glyph.characters);
  }
  return lines;
}

using Lines = std::vector<std::string>;

}  // namespace

TEST_CASE("accents typed apart set as those typed whole") {
  const TextBlock apart = layout_text("E\u0301le\u0323\u0302 \u30CF\u309A \u1112\u1161\u11AB", {});
  const TextBlock whole = layout_text("\u00C9l\u1EC7 \u30D1 \uD55C", {});
  CHECK(apart.spelling == whole.spelling);
  CHECK(apart.size == whole.size);
  CHECK(apart.glyphs.size() == 7);
}

TEST_CASE("right-to-left text is reordered a line at a time, with its numbers the right way round") {
  CHECK(lines_of(layout_text("אב 30", {})) == Lines{"30 בא"});
  CHECK(lines_of(layout_text("x אב גד y", {})) == Lines{"x דג בא y"});
  CHECK(lines_of(layout_text("אב גד", {.width = 50})) == Lines{"בא", "דג"});
}

TEST_CASE("Arabic letters join, and an emoji's parts make one picture") {
  const auto glyphs = [](const char* text) { return layout_text(text, {}).glyphs; };
  CHECK(glyphs("بب").at(0).id.index != glyphs("ب").at(0).id.index);
  for (const char* emoji : {"👍🏽", "🇯🇵", "👩‍🔬", "❤️"}) {
    REQUIRE(glyphs(emoji).size() == 1);
    CHECK(glyphs(emoji)[0].id.font->picture(glyphs(emoji)[0].id.index) != nullptr);
  }
  for (const PlacedGlyph& glyph : glyphs("ℝ ∘ ∈ ↦ 𝑥 斜")) CHECK(glyph.id.font->is_embedded);
}

TEST_CASE("a line breaks within a word only where it is asked to, or must") {
  const auto wrapped = [](const char* text, const char* widest, bool cuts = false) {
    return lines_of(layout_text(text, {.width = layout_text(widest, {}).size.x + 1, .cuts_words = cuts}));
  };
  CHECK(layout_text("soft\u00ADhyphen word\u2060joiner", {}).size ==
        layout_text("softhyphen wordjoiner", {}).size);
  CHECK(wrapped("trans\u00ADform", "transfo") == Lines{"trans\u00AD-", "form"});
  CHECK(wrapped("a left-hand", "a left-han") == Lines{"a", "left-hand"});
  CHECK(wrapped("a one/two/three", "a one/two/t") == Lines{"a one/two/", "three"});
  CHECK(wrapped("nnnnn", "nn") == Lines{"nnnnn"});
  CHECK(wrapped("nnnnn", "nn", true) == Lines{"nn", "nn", "n"});
}

TEST_CASE("any mix of scripts keeps every letter, and every line that can fit does") {
  const std::u32string alphabet = U"aW 1-/éאבجلر线ン。각🎉ℝ()";
  Random random(14);
  for (int i = 0; i < 200; ++i) {
    std::u32string text;
    while (text.size() < 30) text += alphabet[random.below(alphabet.size())];
    const TextBlock block =
        layout_text(encode_utf8(text), {.size = 20, .width = random.between(60, 300), .cuts_words = true});
    std::u32string shown = block.spelling;
    for (std::u32string* letters : {&text, &shown}) {
      std::erase(*letters, U' ');
      std::ranges::sort(*letters);
    }
    CHECK(shown == text);
    for (const PlacedGlyph& glyph : block.glyphs) CHECK(glyph.pen.x < block.size.x);
  }
}

TEST_CASE("Display P3 in a profile becomes the sRGB that Chromium shows") {
  const std::array<double, 5> curve{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  const cmsCIExyY d65{0.3127, 0.3290, 1};
  const cmsCIExyYTRIPLE primaries{{0.680, 0.320, 1}, {0.265, 0.690, 1}, {0.150, 0.060, 1}};
  cmsToneCurve* tone = cmsBuildParametricToneCurve(nullptr, 4, curve.data());
  cmsHPROFILE p3 = cmsCreateRGBProfile(&d65, &primaries, std::array{tone, tone, tone}.data());
  std::string profile(4096, '\0');
  auto size = static_cast<cmsUInt32Number>(profile.size());
  cmsSaveProfileToMem(p3, profile.data(), &size);
  cmsCloseProfile(p3);
  cmsFreeToneCurve(tone);
  profile.resize(size);

  const auto as_jpeg = [](const std::string& icc) {
    const std::string segment = std::string("ICC_PROFILE") + '\0' + "\1\1" + icc;
    return encode_jpeg(Image({8, 8}, {100, 196, 102}))
        .insert(2, "\xFF\xE2" + unsigned_bytes(segment.size() + 2, 2, Endian::Big) + segment);
  };
  const Color seen = decode_image(as_jpeg(profile)).at(3, 3);
  CHECK(std::max({std::abs(seen.r - 50), std::abs(seen.g - 199), std::abs(seen.b - 89)}) <= 3);
  CHECK(has(error_of([&] { (void)decode_picture(as_jpeg(profile.substr(0, 90))); }),
            "colour profile is damaged"));
  CHECK(decode_picture(as_jpeg(profile.substr(0, 90)), true).notes.size() == 1);
}

TEST_CASE("a line breaks between flags, and never within one") {
  using enum LineBreak;
  CHECK(line_breaks(U"🇯🇵🇫🇷a\uFFFF") == std::vector{Never, Allowed, Never, Allowed, Never, Never});
}

}  // namespace skewlab::test
