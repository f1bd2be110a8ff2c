#include "expr/columns.hpp"

#include "support/support.hpp"

namespace skewlab::test {
namespace {

std::string random_arithmetic(Random& random, int depth) {
  const std::array<std::string, 6> leaves{"a", "b", "c", "time", "30", "0.5"};
  if (depth == 0) return leaves.at(random.below(leaves.size()));
  const std::array<std::string, 19> patterns{
      "(#+#)",        "(#-#)",       "(#*#)",       "(#/#)",      "(#^#)",         "(-#)",
      "sin(#)",       "tan(#)",      "sqrt(#)",     "round(#)",   "mod(#,#)",      "min(#,#,#)",
      "clamp(#,#,#)", "if(#<#,#,#)", "lerp(#,#,#)", "atan2(#,#)", "length([#,#])", "(rotate(#)*[#,1]).y",
      "abs(#)"};
  std::string text;
  for (const char letter : patterns.at(random.below(patterns.size())))
    text += letter == '#' ? random_arithmetic(random, static_cast<int>(random.below(depth)))
                          : std::string(1, letter);
  return text;
}

}  // namespace

TEST_CASE("an expression over many copies gives each what it gives that copy alone") {
  Random random(3);
  for (int trial = 0; trial < 500; ++trial) {
    const Expression expression(random_arithmetic(random, 4));
    CAPTURE(expression.text());
    std::vector<Varies> varies;
    for (const Reference& name : expression.references())
      varies.push_back(name.id == "a"   ? Varies::WithColumn
                       : name.id == "b" ? Varies::WithRow
                                        : Varies::Never);
    const GridRange grid{1 + random.below(30), random.below(50)};
    std::vector<ExprValue> inputs(varies.size(), 3.0);
    std::array<double, 23> results{};
    evaluate_copies(expression, {1.25, inputs}, varies, grid, results);
    for (std::size_t copy = grid.first; const double result : results) {
      const std::array<std::size_t, 3> numbers{3, copy % grid.columns, copy++ / grid.columns};
      for (std::size_t i = 0; i < varies.size(); ++i)
        inputs[i] = 1.0 * numbers.at(static_cast<std::size_t>(varies[i]));
      const double alone = expression.evaluate({1.25, inputs}).number();
      REQUIRE((result == alone || (std::isnan(result) && std::isnan(alone))));
    }
  }
}

}  // namespace skewlab::test
