#include "media/plain_words.hpp"

#include <random>

#include "support/support.hpp"

namespace skewlab::test {

TEST_CASE("formulas are written out on one line") {
  CHECK(plain_words(R"(\frac{a + b}{2} = \sqrt{x^{2}})", true) == "(a + b)/2 = √x^2");
  CHECK(plain_words(
            R"(M = \begin{bmatrix} \textcolor{x}{\val{1.0|-9.0}} & -\sin\theta \\[4pt] 0 & 1 \end{bmatrix})",
            true) == "M = [1.0, - sin θ; 0, 1]");
  CHECK(plain_words("Turn\nby \\(35^\\circ\\) about \\(\\hat\\imath\\).", false) ==
        "Turn by 35° about i hat.");
}

TEST_CASE("any text can be written out, in no more than a few times its length") {
  constexpr std::array pieces{"{", "}", "\\",    "\\frac", "\\begin", "\\end", "{matrix}",
                              "^", "&", "\\\\[", "\\sqrt", " ",       "x"};
  std::mt19937 random(5);
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (int i = 0; i < 30; ++i) text += pieces.at(random() % pieces.size());
    CHECK(plain_words(text, true).size() <= 3 * text.size());
  }
  CHECK(plain_words(std::string(100'000, '{').append("x"), true).ends_with('x'));
}

}  // namespace skewlab::test
