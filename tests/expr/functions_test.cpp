#include "expr/functions.hpp"

#include "base/number.hpp"
#include "expr/expression.hpp"
#include "support/support.hpp"

namespace skewlab::test {
namespace {

ExprValue value_for(const std::string& text) { return Expression(text).evaluate({}); }

std::string shown_for(const std::string& text) {
  return value_for(text).written([](double number) { return format_rounded(number, 9); });
}

}  // namespace

TEST_CASE("vectors and matrices come to what they do by hand") {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"[1, 2] + 2 * [3, 4] / 4", "[2.5, 4]"},
      {"-[1, -2]", "[-1, 2]"},
      {"[[1, 2], [3, 4]] * [5, 6]", "[17, 39]"},
      {"[[1, 2], [3, 4]] * [[0, 1], [1, 0]]", "[[2, 1], [4, 3]]"},
      {"[[1, 2], [3, 4]][0, 1] + [5, 6, 7][2] + [1, 2, 3, 4].w", "13"},
      {"translate(1, 2) * rotate(90) * [1, 0]", "[1, 3]"},
      {"translate([1, 2]) * [1, 0, 0]", "[1, 0, 0]"},
      {"[[1, 0, 0], [0, 1, 0], [1, 0, 1]] * [1, 4]", "[0.5, 2]"},
      {"(translate(7, 8) * scale(2, 3)).linear", "[[2, 0], [0, 3]]"},
      {"(translate(7, 8) * scale(2)).translation", "[7, 8]"},
      {"skew(45, 0).linear", "[[1, 1], [0, 1]]"},
      {"reflect([0, 1], [1, 2]) * [3, 0]", "[-1, 4]"},
      {"inverse([[1, 2], [3, 4]])", "[[-2, 1], [1.5, -0.5]]"},
      {"inverse(translate(1e8, 1e8) * scale(0.5)).linear", "[[2, 0], [0, 2]]"},
      {"transpose([[1, 2], [3, 4]])", "[[1, 3], [2, 4]]"},
      {"det([[2, 0, 0, 0], [0, 3, 0, 0], [0, 0, 4, 0], [9, 9, 9, 5]])", "120"},
      {"dot([1, 2, 3], [4, 5, 6]) + cross([1, 0], [0, 2]) + length([3, 4])", "39"},
      {"cross([1, 0, 0], [0, 1, 0])", "[0, 0, 1]"},
      {"normalize([3, 4])", "[0.6, 0.8]"},
      {"lerp([0, 10], [4, 20], 0.25)", "[1, 12.5]"},
      {"floor([1.5, -1.5])", "[1, -2]"},
      {"if(2 <= 2, [1, 1], [0, 0]) + if(2 < 2, [1, 1], [0, 5])", "[1, 6]"},
      {"if(1 > 0, 5, det(inverse([[0, 0], [0, 0]])))", "5"},
      {"min(4, 3, 2, 9)", "2"},
      {"svd([[0, -2], [3, 0]]).S", "[[3, 0], [0, 2]]"},
      {"eigen([[2, 1], [0, 3]]).values", "[3, 2]"},
      {"eigen([[2, 1], [0, 3]]).vectors", "[[0.707106781, 1], [0.707106781, 0]]"},
      {"eigen([[1, 1], [0, 1]]).vectors", "[[1, 1], [0, 0]]"},
      {"eigen([[2, 0], [0, 2]]).vectors", "[[1, 0], [0, 1]]"}};
  for (const auto& row : rows) {
    INFO(row.first);
    CHECK(shown_for(row.first) == row.second);
  }
}

TEST_CASE("a matrix times its inverse is the identity, and it stretches its eigenvectors") {
  Random random(31);
  for (int round = 0; round < 300; ++round) {
    Mat4 cells{0};
    for (int cell = 0; cell < 16; ++cell) cells[cell / 4][cell % 4] = random.between(-2, 2);
    const std::vector<ExprValue> m(4, {ExprValue::Type::Matrix, 2 + round % 3, cells});
    const ExprValue product = Expression("m * inverse(m)").evaluate({0, m});
    for (int i = 0; i < product.size; ++i) REQUIRE(glm::distance(product.cells[i], Mat4{1}[i]) < 1e-9);
    if (product.size != 2) continue;
    const ExprValue values = Expression("eigen(m).values").evaluate({0, m});
    const ExprValue vectors = Expression("eigen(m).vectors").evaluate({0, m});
    const double trace = cells[0].x + cells[1].y;
    REQUIRE(values.has_answer() == (trace * trace >= 4 * glm::determinant(Mat2(cells))));
    for (int i = 0; values.has_answer() && i < 2; ++i)
      REQUIRE(glm::distance(m[0].cells * vectors.cells[i], values.cells[0][i] * vectors.cells[i]) < 1e-9);
  }
}

TEST_CASE("what has no answer says why, through all that is made of it") {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"2 * (inverse([[1, 2], [2, 4]]) * [1, 1]).x + 1", "no inverse"},
      {"[1, svd(inverse(scale(0, 1))).S[0, 0]]", "no inverse"},
      {"eigen(rotate(30).linear).values[0]", "complex"},
      {"normalize([0, 0])", "no direction"},
      {"reflect([1, 1], [1, 1]) * [0, 0]", "no line"},
      {"skew(90, 0)", "tan 90"},
      {"[[1, 0, 0], [0, 1, 0], [1, 0, 0]] * [0, 4]", "infinity"},
      {"if(length(normalize([0, 0])) > 0, 1, 2)", "no direction"},
      {"[1, 2][1 + 1]", "index"}};
  for (const auto& row : rows) {
    INFO(row.first);
    const ExprValue value = value_for(row.first);
    CHECK(!value.has_answer());
    CHECK(has(value.reason != nullptr ? value.reason : "", row.second));
  }
}

TEST_CASE("a mismatch names its column and both types") {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"[1, 2] + [1, 2, 3]", "column 8: + cannot take a vector of 2 and a vector of 3."},
      {"[1, 2] * [1, 2]", "Use dot or cross."},
      {"[1, 2] * rotate(1)", "the matrix comes first"},
      {"rotate(1) * [[1, 0], [0, 1]]", "a 3 × 3 matrix and a 2 × 2 matrix. M.linear"},
      {"1 + eigen(rotate(1))",
       "column 5: eigen cannot take a 3 × 3 matrix. eigen takes a 2 × 2 matrix. M.linear"},
      {"dot([1, 2], 3)", "dot takes two vectors of one size."},
      {"if(1 < 2, 1, [1, 2])", "two values of one type"},
      {"if(1, 2, 3)", "column 5: expected <"},
      {"1 < 2", "only in if("},
      {"(1, 2)", "square brackets"},
      {"[1]", "2 to 4"},
      {"[[1, 2], [3, 4, 5]]", "is square"},
      {"[1, 2].z", "column 7: a vector of 2 has no part \"z\". It has x or y."},
      {"[1, 2][2]", "from 0 to 1"},
      {"rotate(1)[0]", "M[row, column]"},
      {"svd(rotate(1)).u", "no value has a part"},
      {"invers(1)", "Did you mean \"inverse\"?"}};
  for (const auto& row : rows) {
    const std::string message = error_of([&] { (void)value_for(row.first); });
    INFO(row.first, ": ", message);
    CHECK(has(message, row.second));
  }
}

}  // namespace skewlab::test
