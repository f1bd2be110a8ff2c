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

TEST_CASE("an expression over columns gives each row what it gives that row alone") {
  Random random(3);
  const std::array a{0.0, 1.0, 2.0, 30.0, 90.0, -7.5};
  const std::array b{5.0, 0.0, -2.0, 45.0, 0.25, 1e5};
  for (int trial = 0; trial < 500; ++trial) {
    const Expression expression(random_arithmetic(random, 4));
    CAPTURE(expression.text());
    std::vector<const double*> columns;
    for (const Reference& name : expression.references())
      columns.push_back(name.id == "a" ? a.data() : name.id == "b" ? b.data() : nullptr);
    std::vector<ExprValue> inputs(columns.size(), 3.0);
    std::array<double, a.size()> results{};
    evaluate_columns(expression, {1.25, inputs}, columns, results);
    for (std::size_t row = 0; row < results.size(); ++row) {
      for (std::size_t i = 0; i < columns.size(); ++i)
        inputs[i] = columns[i] != nullptr ? columns[i][row] : 3.0;
      const double alone = expression.evaluate({1.25, inputs}).number();
      REQUIRE((results.at(row) == alone || (std::isnan(results.at(row)) && std::isnan(alone))));
    }
  }
}

}  // namespace skewlab::test
