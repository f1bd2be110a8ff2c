#include "media/tex.hpp"

#include "support/support.hpp"

namespace skewlab::test {
namespace {

MathBox tex_box(const std::string& tex) { return set_tex(tex, MathStyle::Display, Typeface{}); }

std::string tex_refusal(const std::string& tex) {
  return error_of([&] { (void)tex_box(tex); });
}

/// Adds the digits that it holds to `digits`.
std::string random_tex(Random& random, int depth, std::u32string& digits) {
  if (depth == 0) {
    const auto digit = static_cast<char>('0' + random.below(10));
    digits += static_cast<char32_t>(digit);
    return {digit};
  }
  constexpr std::array<std::array<const char*, 3>, 8> forms{{{"", "+", ""},
                                                             {"\\frac{", "}{", "}"},
                                                             {"{", "}^{", "}"},
                                                             {"{", "}_{", "}"},
                                                             {"\\sqrt{", "}\\cdot ", ""},
                                                             {"\\left(", "\\right]", ""},
                                                             {"\\hat{", "}=", ""},
                                                             {"\\begin{pmatrix}", "\\\\", "\\end{pmatrix}"}}};
  const auto& form = forms.at(random.below(forms.size()));
  const std::string first = random_tex(random, depth - 1, digits);
  return form[0] + first + form[1] + random_tex(random, depth - 1, digits) + form[2];
}

}  // namespace

// Computer Modern's widths, in ems: a digit is 0.5, and + and = are 0.778. A mu is an eighteenth.
TEST_CASE("formulas have TeX's spaces") {
  const auto width = [](const std::string& tex) { return doctest::Approx(tex_box(tex).width).epsilon(1e-3); };
  CHECK(width("12") == 1);
  CHECK(width("1 + 2") == 1.778 + 8.0 / 18);
  CHECK(width("1=2") == 1.778 + 10.0 / 18);
  CHECK(width("-1") == 1.278);
  CHECK(width("1=-2") == 2.556 + 10.0 / 18);
  CHECK(width("1,2") == 1.278 + 3.0 / 18);
  CHECK(width("1\\quad 2") == 2);
  CHECK(width("1\\textcolor{red}{+}2") == 1.778 + 8.0 / 18);
  CHECK(tex_box("\\text{at }").width > tex_box("\\text{at}").width + 0.15);
}

TEST_CASE("brackets fit their rows, and a gap after a row is a length") {
  const auto height = [](const std::string& rows) {
    const MathBox box = tex_box("\\begin{matrix}" + rows + "\\end{matrix}");
    return box.ascent + box.descent;
  };
  CHECK(height("1\\\\2") == doctest::Approx(2.4));
  CHECK(height("1\\\\[5pt]2") == doctest::Approx(2.9));
  CHECK(height("1\\\\ [5]") == doctest::Approx(2.4));
  CHECK(has(tex_refusal("1\\\\[5]"), "column 4"));
  const MathBox bracket = stretched(U'[', 6, MathStyle::Display);
  CHECK(bracket.ascent + bracket.descent == doctest::Approx(6).epsilon(0.05));
}

TEST_CASE("bad TeX is refused at its column, and a large formula at its limits") {
  CHECK(has(tex_refusal("a + \\thta"), "column 5"));
  CHECK(has(tex_refusal("a + \\thta"), "\\theta"));
  CHECK(has(tex_refusal("x^{2"), "column 3"));
  CHECK(has(tex_refusal("\\begin{bmatrix} 1 \\end{pmatrix}"), "\\end{bmatrix}"));
  CHECK(has(tex_refusal("\theta"), "doubled"));
  CHECK(has(tex_refusal(R"(\begin{bmatrix} 1 & 2 \ 3 & 4 \end{bmatrix})"), "column 23: a row ends"));
  CHECK(has(tex_refusal(std::string(65, '{') + std::string(65, '}')), "64"));
  CHECK(tex_box(std::string(10'000, '1')).width == doctest::Approx(5000));
  CHECK(has(tex_refusal(std::string(10'001, '1')), "10,000"));
}

TEST_CASE(
    "a random formula shows each of its digits once, within its box, and any start of it is set or refused") {
  Random random(18);
  for (int round = 0; round < 200; ++round) {
    std::u32string digits;
    const std::string tex = random_tex(random, 4, digits);
    INFO(tex);
    const MathBox box = tex_box(tex);
    std::u32string shown = box.spelling;
    std::erase_if(shown, [](char32_t c) { return c < U'0' || c > U'9'; });
    std::ranges::sort(shown);
    std::ranges::sort(digits);
    CHECK((shown == digits));
    CHECK(std::ranges::all_of(box.glyphs, [&](const PlacedGlyph& glyph) {
      return glyph.pen.x < box.width + 1 && glyph.pen.y >= -box.ascent && glyph.pen.y <= box.descent + 1e-9;
    }));
    const std::string refusal = tex_refusal(tex.substr(0, random.below(tex.size())));
    CHECK((refusal == "no error" || has(refusal, "column")));
  }
}

}  // namespace skewlab::test
