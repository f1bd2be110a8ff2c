#include "media/tex.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "media/math_font.hpp"
#include "media/tex_colors.hpp"
#include "media/tex_commands.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

MathBox tex_box(const std::string& tex) { return set_tex(tex, MathStyle::Display, Typeface{}); }

std::string tex_refusal(const std::string& tex) {
  return error_of([&] { (void)tex_box(tex); });
}

doctest::Approx tex_width(const std::string& tex) {
  return doctest::Approx(tex_box(tex).width).epsilon(1e-3);
}

/// Every glyph and rule with its place, size and colour.
std::vector<double> tex_ink(const std::string& tex) {
  const MathBox box = tex_box(tex);
  std::vector<double> ink;
  const auto add = [&](Vec2 at, double size, double shape, const std::optional<Color>& color) {
    ink.insert(ink.end(), {std::round(at.x * 1e6), std::round(at.y * 1e6), size, shape,
                           color ? color->r + 256.0 * color->b : -1});
  };
  for (const PlacedGlyph& glyph : box.glyphs) add(glyph.pen, glyph.scale, glyph.id.index, glyph.color);
  for (const MathRule& rule : box.rules)
    add(rule.box.min, 0, std::round(rule.box.size().x * 1e6), rule.color);
  return ink;
}

/// Round the outlines of glyphs `from` up to `to`.
Rect tex_bounds(const MathBox& box, std::size_t from, std::size_t to = SIZE_MAX) {
  Rect all{Vec2{HUGE_VAL}, Vec2{-HUGE_VAL}};
  for (std::size_t i = from; i < std::min(to, box.glyphs.size()); ++i) {
    const PlacedGlyph& glyph = box.glyphs[i];
    const Rect ink = bounds(glyph.id.font->outline(glyph.id.index));
    all = {glm::min(all.min, glyph.pen + ink.min * glyph.scale),
           glm::max(all.max, glyph.pen + ink.max * glyph.scale)};
  }
  return all;
}

std::string tex_repeated(const std::string& tex, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += tex;
  return all;
}

/// Adds the digits that it holds to `digits`.
std::string random_tex(Random& random, int depth, std::u32string& digits) {
  if (depth == 0) {
    const auto digit = static_cast<char>('0' + random.below(10));
    digits += static_cast<char32_t>(digit);
    return {digit};
  }
  constexpr std::array<std::array<const char*, 3>, 14> forms{
      {{"", "+", ""},
       {"{", "\\over ", "}"},
       {"\\binom{", "}{", "}"},
       {"\\underbrace{", "}_{", "}"},
       {"\\overset{", "}{", "}"},
       {"\\left\\{", "\\middle|", "\\right."},
       {"\\begin{array}{r|l}", "&", "\\\\\\hline\\end{array}"},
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
  CHECK(tex_width("12") == 1);
  CHECK(tex_width("1 + 2") == 1.778 + 8.0 / 18);
  CHECK(tex_width("1=2") == 1.778 + 10.0 / 18);
  CHECK(tex_width("-1") == 1.278);
  CHECK(tex_width("1=-2") == 2.556 + 10.0 / 18);
  CHECK(tex_width("1,2") == 1.278 + 3.0 / 18);
  CHECK(tex_width("1\\quad 2") == 2);
  CHECK(tex_width("1\\textcolor{red}{+}2") == 1.778 + 8.0 / 18);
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

TEST_CASE("two ways to write a formula set the same") {
  const std::vector<std::array<std::string, 2>> pairs{
      {"$x^2$", "x^2"},
      {" $$ x^2 $$\n", "x^2"},
      {R"(\[x^2\])", "x^2"},
      {R"(\(x^2\))", "x^2"},
      {R"($\text{if $x$}$)", R"(\text{if \(x\)})"},
      {R"({1+2\over 3})", R"(\frac{1+2}{3})"},
      {R"(\left(1\over{2\over 3}\right))", R"(\left(\frac1{\frac23}\right))"},
      {R"({5\choose 2})", R"(\binom52)"},
      {R"(\genfrac(){0pt}{1}52)", R"(\tbinom52)"},
      {R"({\textstyle\frac12})", R"(\tfrac12)"},
      {R"({\bf a}b{\rm c})", R"(\mathbf ab\mathrm c)"},
      {R"(\boldsymbol\Sigma)", R"(\mathbf\Sigma)"},
      {R"({1\color{red}+2}3)", R"({1\textcolor{red}{+}\textcolor{red}2}3)"},
      {R"(\color{red}1\textcolor{blue}{2})", R"(\textcolor{red}1\textcolor{blue}2)"},
      {R"(\begin{matrix}\color{red}1&2\end{matrix})", R"(\begin{matrix}\textcolor{red}1&2\end{matrix})"},
      {R"(\begin{align*}1&=2\nonumber\\&=3\label{a_b}\end{align*})",
       R"(\begin{aligned}1&=2\\&=3\end{aligned})"},
      {R"(1&=2\\&=3)", R"(\begin{aligned}1&=2\\&=3\end{aligned})"},
      {R"(\begin{gather}1\\22\end{gather})", R"(1\\22)"},
      {R"(\begin{equation}\frac12\end{equation})", R"(\frac12)"},
      {R"(\begin{array}{@{}*{2}{r}@{}}1&22\\33&4\end{array})",
       R"(\begin{matrix*}[r]1&22\\33&4\end{matrix*})"},
      {R"(\sum\nolimits_1)", R"(\mathop{\sum}\nolimits_1)"},
      {R"(\operatorname*{max}_1)", R"(\max_1)"},
      {R"(1+\dots+2,\dots,3)", R"(1+\cdots+2,\ldots,3)"},
      {"1 % one }\n\t+ x % two", "1+x"},
      {R"(50% x+\val{1}% y)", R"(50\% x+\val{1}\% y)"},
      {R"(\text{$5 or $6})", R"(\text{\$5 or \$6})"},
      {R"(\newcommand{\p}[2][9]{#1^#2}\p3\p[4]{5})", "9^3 4^5"},
      {R"(\def\ab{12}\frac\ab3)", R"(\frac{12}3)"},
      {R"(\def\f#1#2{#1\over#2}{\f12})", R"(\frac12)"},
      {R"(\let\old\vec\renewcommand\vec[1]{\old{\bf#1}}\vec v)", R"(\vec{\bf v})"},
      {R"(\providecommand\pi{3}\pi)", R"(\pi)"},
      {R"(\def\c#1{\textcolor{#1000ff}{#1}}\c2)", R"(\textcolor{#1000ff}2)"},
      {R"(\DeclareMathOperator{\tr}{tr}\tr A)", R"(\operatorname{tr}A)"}};
  for (const auto& pair : pairs) {
    INFO(pair[0]);
    CHECK((tex_ink(pair[0]) == tex_ink(pair[1])));
  }
}

TEST_CASE("lengths, classes and frames have TeX's widths") {
  CHECK(tex_width(R"(1\hspace{2em}2\kern-5pt 3\mkern9mu)") == 3.5);
  CHECK(tex_width(R"(1\not=2)") == 1.778 + 10.0 / 18);
  CHECK(tex_width(R"(1\overset{3}{=}2)") == 1.778 + 10.0 / 18);
  CHECK(tex_width(R"(1\stackrel{.}{3}2)") == 1.5 + 10.0 / 18);
  CHECK(tex_width(R"(1\bigm|2)") == 1.278 + 10.0 / 18);
  CHECK(tex_width(R"(1\xrightarrow{\hspace{3em}}2)") == 4.8 + 10.0 / 18);
  // The letters of "mod" are 0.833, 0.5 and 0.556.
  CHECK(tex_width(R"(1\bmod2)") == 2.889 + 10.0 / 18);
  CHECK(tex_width(R"(1\mod2)") == 3.889 + 6.0 / 18);
  CHECK(tex_width(R"(\boxed{12})") == 1.68);
  CHECK(tex_width(R"(\large 1+{\normalsize 2})") == 1.2 * (1.278 + 8.0 / 18) + 0.5);
  CHECK(tex_width(R"(\mathtt{il})") == 1.05);
  CHECK(tex_width(R"(\begin{alignat}{2}1&2&3&4\end{alignat})") == 2);
  CHECK(tex_width(R"(\begin{align}1&2&3&4\end{align})") == 3);
  CHECK(tex_box(R"(\mathfrak R)").glyphs[0].id.index == Font::embedded(Face::Math).glyph_for(U'ℜ'));
}

TEST_CASE("an array has its margins, columns and lines") {
  const MathBox box = tex_box(R"(\begin{array}{r|l}1&22\\\hline 333&4\end{array})");
  CHECK(box.width == doctest::Approx(4.5));
  CHECK(box.glyphs.at(0).pen.x == doctest::Approx(1.5));
  CHECK(box.glyphs.back().pen.x == doctest::Approx(3));
  REQUIRE(box.rules.size() == 2);
  CHECK(box.rules[0].box.centre().x == doctest::Approx(2.5));
  CHECK(box.rules[0].box.size().y == doctest::Approx(2.4));
  // Between two equal rows is the axis.
  CHECK(box.rules[1].box.centre().y == doctest::Approx(-0.25));
  CHECK(box.rules[1].box.size().x == doctest::Approx(4.5));
  const MathBox tall = tex_box(R"(\def\arraystretch{1.5}\begin{array}{c}1\\2\\\hline\end{array})");
  CHECK(tall.rules.at(0).box.centre().y == doctest::Approx(1.8 - 0.25));
}

TEST_CASE("a tag stands two ems to the right of all rows, on its own row's baseline") {
  const MathBox box = tex_box(R"(\begin{gather}1\tag*{7}\\2222\end{gather})");
  REQUIRE((box.spelling == U"172222"));
  CHECK(box.glyphs[1].pen.x - tex_box(R"(\text{7})").glyphs.at(0).pen.x == doctest::Approx(4));
  CHECK(box.glyphs[1].pen.y == doctest::Approx(box.glyphs[0].pen.y));
  CHECK((tex_box(R"(\tag{7} 1)").spelling == U"1(7)"));
}

TEST_CASE("a wide mark covers its argument, and keeps clear of it") {
  for (const std::string name : {"overrightarrow", "overleftarrow", "widehat", "widetilde", "overbrace",
                                 "underbrace", "underrightarrow"}) {
    for (const int digits : {2, 3, 5, 11}) {
      INFO(name, " ", digits);
      const MathBox box = tex_box("\\" + name + "{" + std::string(digits, '8') + "}");
      const Rect mark = box.glyphs.size() > box.spelling.size()
                            ? tex_bounds(box, digits)
                            : Rect{box.rules[0].box.min, box.rules.back().box.max};
      CHECK(mark.min.x == doctest::Approx(0).epsilon(0.01));
      CHECK(mark.max.x == doctest::Approx(0.5 * digits).epsilon(0.01));
      CHECK((name.starts_with("under") ? mark.min.y > 0.05 : mark.max.y < -0.7));
    }
  }
}

TEST_CASE("limits are centred, a middle bracket is as tall as the others, and a cancelling line rises") {
  const MathBox brace = tex_box(R"(\textstyle\underbrace{1111}_{\textstyle 2})");
  CHECK(brace.glyphs.back().pen.x == doctest::Approx(0.75));
  const MathBox bars = tex_box(R"(\left|1\middle|\frac23\right.)");
  const std::size_t pieces = (bars.glyphs.size() - 3) / 2;
  CHECK(tex_bounds(bars, pieces + 1, 2 * pieces + 1).size().y ==
        doctest::Approx(tex_bounds(bars, 0, pieces).size().y));
  CHECK(tex_bounds(bars, 0, pieces).size().y > 1.8);
  // A 1 is 0.666 high.
  const MathRule line = tex_box(R"(\cancel{11})").rules.at(0);
  CHECK(line.box.min.x == doctest::Approx(-0.2));
  CHECK((line.slant() * line.box.at({0, 0.5})).y == doctest::Approx(0));
  CHECK((line.slant() * line.box.at({1, 0.5})).y == doctest::Approx(-0.666));
}

TEST_CASE("pasted TeX that cannot be set is refused where it was typed") {
  const std::vector<std::array<std::string, 2>> cases{
      {R"($$a + \thta$$)", "column 7: unknown command"},
      {"$a", "column 1: this has no $"},
      {"$a$ and $b$", "column 9: this $"},
      {"a & b", "column 3: & belongs"},
      {R"(\def\a{1+\oops}2\a)", "column 10: unknown command"},
      {R"(\def\a#1{#2}\a1)", "column 10: \\a has no parameter 2"},
      {R"(\def\a#1{#1}1\a)", "column 14: this command lacks"},
      {R"(\text{a \oops})", "column 9: unknown command"},
      {R"(1\over2\over3)", "column 8: this is a second"},
      {R"(\begin{array}{cp}1\end{array})", "column 16: a column"},
      {R"(\begin{algin}1\end{algin})", "\"align\""},
      {R"(1\hline)", "column 2: \\hline belongs"},
      {R"(\hspace{2})", "column 8: expected a length"},
      {R"(1\tag1\tag2)", "column 7: this is a second"},
      {R"(\def\c#1{\color{#1}}\c{skew}1)", "not a CSS colour"}};
  for (const auto& row : cases) {
    INFO(row[0], " gives ", tex_refusal(row[0]));
    CHECK(has(tex_refusal(row[0]), row[1]));
  }
}

TEST_CASE("a formula may nest as deeply as its limit says, whatever nests") {
  const std::vector<std::array<std::string, 2>> forms{{"{", "}"},
                                                      {"\\frac{", "}{2}"},
                                                      {"\\sqrt{", "}"},
                                                      {"\\sqrt ", ""},
                                                      {"2^{", "}"},
                                                      {"\\left(", "\\right)"},
                                                      {"\\text{", "}"},
                                                      {"\\textcolor{red}{", "}"},
                                                      {"\\begin{matrix}", "\\end{matrix}"},
                                                      {"\\sqrt[", "]2"}};
  for (const auto& form : forms) {
    INFO(form[0]);
    const auto nested = [&](int levels) {
      return tex_refusal(tex_repeated(form[0], levels) + "1" + tex_repeated(form[1], levels));
    };
    CHECK(nested(64) == "no error");
    CHECK(has(nested(66), "The limit is 64"));
    if (!form[1].empty()) CHECK(has(nested(65), "The limit is 64"));
  }
}

TEST_CASE("macros that run away are refused") {
  CHECK(has(tex_refusal(R"(\def\a{\a}\a)"), "50,000"));
  CHECK(has(tex_refusal(R"(\def\a{\hdashline})" + tex_repeated("\\a", 1001)), "at most 1,000 lines"));
  CHECK(has(tex_refusal(R"(\def\a#1{\a{#1#1}}\a1)"), "50,000"));
  CHECK(has(tex_refusal(R"(\def\a{\middle|}\left.\rule{0em}{99em})" + tex_repeated("\\a", 4900) + "\\right."),
            "1,000,000"));
}

TEST_CASE("the font that is cut down for a formula has every glyph that it draws") {
  const Font& whole = Font::embedded(Face::Math);
  std::size_t tried = 0;
  for (const std::string_view name : tex_command_names()) {
    for (const char* rest : {"{Rh1\\Gamma\\pi}{2}", "{1111111111}+", "+"}) {
      if (tex_symbol(name) != nullptr && rest[0] != '+') continue;
      const std::string tex = "\\" + std::string(name) + rest;
      if (tex_refusal(tex) != "no error") continue;
      const std::set<char32_t> characters = tex_characters(tex);
      const Font& cut = Font::from_bytes(whole.subset(characters), false);
      std::vector<Contours> kept(hb_face_get_glyph_count(hb_font_get_face(cut.shaper)));
      for (unsigned glyph = 0; glyph < kept.size(); ++glyph) kept[glyph] = cut.outline(glyph);
      INFO(tex);
      for (const PlacedGlyph& glyph : tex_box(tex).glyphs) {
        // A page's other fonts have only what was typed.
        if (tex_symbol(name) != nullptr) CHECK(glyph.id.font == &whole);
        if (glyph.id.font == &whole) CHECK(std::ranges::count(kept, whole.outline(glyph.id.index)) > 0);
      }
      ++tried;
    }
  }
  CHECK(tried > 700);
}

TEST_CASE("the names of colours are found, but not in comments or as parameters") {
  const std::vector<std::string_view> expected{"x", "skew", "#123"};
  CHECK((tex_color_names(
             "\\color {x}\\textcolor{skew}1 % \\color{no}\n\\def\\c#1{\\color{#1}}\\colorbox{#123}a") ==
         expected));
  const Frame frame = frame_of(R"({"style": {"colors": {"own": "#102030"}}, "entities": [
      {"kind": "formula", "text": "\\color{own} 1 \\color{BrickRed} 2"}]})");
  const TextBlock& block = *frame.nodes.back().text;
  CHECK(block.glyphs.at(0).color == rgb(0x102030));
  CHECK(block.glyphs.at(1).color == rgb(0xB6321C));
}

}  // namespace skewlab::test
