#include "expr/expression.hpp"

#include "support/support.hpp"

namespace skewlab::test {
namespace {

double worked_out(const std::string& text) {
  const Expression expression(text);
  std::vector<ExprValue> numbers;
  for (const Reference& reference : expression.references())
    numbers.emplace_back(reference.id == "a-b" ? 7 : 3);
  return expression.evaluate({2.5, numbers}).number();
}

std::string expression_refusal(const std::string& text) {
  return error_of([&] { (void)Expression(text); });
}

struct Sample {
  std::string text;
  double value = 0;
  /// 0 for a sum, 1 for a product, 2 for what needs no brackets.
  int rank = 2;
};

/// With only the brackets that precedence calls for.
Sample random_sum(Random& random, int depth) {
  if (depth == 0 || random.below(5) == 0) {
    const std::size_t digit = 1 + random.below(9);
    return digit == 3 ? Sample{"p.x", 3} : Sample{std::to_string(digit), static_cast<double>(digit)};
  }
  const Sample a = random_sum(random, depth - 1);
  const Sample b = random_sum(random, depth - 1);
  const auto held = [](const Sample& part, int rank) {
    return part.rank < rank ? "(" + part.text + ")" : part.text;
  };
  switch (random.below(b.value == 0 ? 4 : 5)) {
    case 0: return {a.text + " + " + held(b, 1), a.value + b.value, 0};
    case 1: return {a.text + " - " + held(b, 1), a.value - b.value, 0};
    case 2: return {held(a, 1) + "*" + held(b, 2), a.value * b.value, 1};
    case 3: return {"min(" + a.text + ", -" + held(b, 2) + ")", std::min(a.value, -b.value)};
    default: return {held(a, 1) + "/" + held(b, 2), a.value / b.value, 1};
  }
}

}  // namespace

TEST_CASE("expressions follow the rules of arithmetic, with angles in degrees") {
  const std::vector<std::pair<std::string, double>> rows{{"1 + 2 * 3", 7},
                                                         {"-2^2", -4},
                                                         {"2^3^2", 512},
                                                         {"2^-1", 0.5},
                                                         {"8 / 4 / 2", 1},
                                                         {"time * 2", 5},
                                                         {"a-b.x - p.x", 4},
                                                         {"cos(90)", 0},
                                                         {"sin(180)", 0},
                                                         {"tan(45)", 1},
                                                         {"atan2(1, -1)", 135},
                                                         {"asin(1) + acos(-1) + atan(1)", 315},
                                                         {"sqrt(abs(-16))", 4},
                                                         {"max(1, min(5, 3))", 3},
                                                         {"pi", 3.141592653589793},
                                                         {"exp(0) + log(1)", 1},
                                                         {"floor(-1.5)", -2},
                                                         {"ceil(-1.5)", -1},
                                                         {"round(2.5)", 3},
                                                         {"mod(-1, 3)", 2},
                                                         {"clamp(5, 0, 2)", 2},
                                                         {"sign(-4) + sign(0)", -1}};
  for (const auto& row : rows) {
    INFO(row.first);
    CHECK(worked_out(row.first) == row.second);
  }
}

TEST_CASE("a random expression has the value of the tree that it was written from") {
  Random random(17);
  for (int round = 0; round < 1000; ++round) {
    const Sample sample = random_sum(random, 5);
    INFO(sample.text);
    CHECK(worked_out(sample.text) == doctest::Approx(sample.value).epsilon(1e-9));
  }
}

TEST_CASE("a bad expression is refused at its column, and a large one at its limits") {
  CHECK(has(expression_refusal("1 + * 2"), "column 5"));
  CHECK(has(expression_refusal("2 * sine(3)"), "column 5"));
  CHECK(has(expression_refusal("1 2"), "column 3"));
  CHECK(has(expression_refusal("atan2(1)"), "atan2"));
  CHECK(has(expression_refusal("mod(1, 2, 3)"), "mod takes two numbers"));
  CHECK(worked_out(std::string(60, '(').append("1").append(60, ')')) == 1);
  CHECK(has(expression_refusal(std::string(65, '(').append("1").append(65, ')')), "64"));
  std::string sum = "1";
  for (int i = 0; i < 4999; ++i) sum += "+1";
  CHECK(worked_out(sum) == 5000);
  CHECK(has(expression_refusal(sum + "+1"), "10,000"));
}

}  // namespace skewlab::test
