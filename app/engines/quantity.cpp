#include "engines/quantity.hpp"

#include <array>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace skewlab::engines {
namespace {

struct UnitSize {
  Measure measure;
  std::string_view name;
  double times;
  double over = 1;
};

constexpr std::array<UnitSize, 12> units{{{Measure::Angle, "deg", 1},
                                          {Measure::Angle, "°", 1},
                                          {Measure::Angle, "rad", 180, std::numbers::pi},
                                          {Measure::Angle, "grad", 9, 10},
                                          {Measure::Angle, "turn", 360},
                                          {Measure::Length, "px", 1},
                                          {Measure::Length, "in", 96},
                                          {Measure::Length, "pt", 96, 72},
                                          {Measure::Length, "pc", 16},
                                          {Measure::Length, "cm", 96, 2.54},
                                          {Measure::Length, "mm", 96, 25.4},
                                          {Measure::Length, "q", 96, 101.6}}};

struct Term {
  Quantity value;
  bool has_unit = false;
};

/// Reads terms that are plain numbers or else of one measure.
class Calculator {
 public:
  Calculator(Scanner& in, Measure measure, const LinkReader& links)
      : in_(in), measure_(measure), links_(links) {}

  Term term(bool in_calc) {
    const std::size_t start = in_.skip();
    if (const std::optional<double> number = in_.number()) return with_unit(*number, start);
    if (links_ && (in_.peek() == '{' || (in_.peek() == '-' && in_.peek(1) == '{'))) {
      Term linked = with_unit(link(), start);
      linked.has_unit = linked.has_unit || !in_calc;
      return linked;
    }
    const std::string name = lowercase(in_.word());
    if (in_calc && name == "pi") return {{std::numbers::pi}};
    if ((name == "calc" || name == "-webkit-calc" || (in_calc && name.empty())) && in_.take("(")) {
      const Scanner::Level level(in_);
      const Term inside = sum();
      if (!in_.take(")")) in_.fail(in_.at, "expected + - * / or ).");
      return inside;
    }
    if (!name.empty() && in_.peek() == '(')
      in_.fail(start, name + "() needs a browser. Write the number that it comes to.");
    in_.fail(start, "expected a number.");
  }

  [[noreturn]] void refuse_unit(std::size_t start, const std::string& unit) const {
    if (measure_ == Measure::Angle) in_.fail(start, "an angle needs deg, rad, grad or turn.");
    if (measure_ != Measure::Length) in_.fail(start, "expected a number with no unit.");
    if (unit.empty()) in_.fail(start, "a length needs a unit such as px.");
    in_.fail(start, "a length in " + unit + " depends on the page. Write it in px.");
  }

 private:
  double link() {
    const double sign = in_.take("-") ? -1 : 1;
    const std::size_t start = ++in_.at;
    while (in_.peek() != '}' && in_.peek() != '\0') ++in_.at;
    const std::string_view inside = in_.since(start);
    if (!in_.take("}")) in_.fail(start - 1, "expected } to close this link.");
    return sign * links_(inside);
  }

  Term with_unit(double number, std::size_t start) {
    std::string unit = lowercase(in_.word());
    if (unit.empty() && (in_.peek() == '%' || in_.peek() == "°"[0])) {
      const std::size_t sign = in_.at;
      if (in_.take("%") || in_.take("°")) unit = in_.since(sign);
    }
    if (unit.empty()) return {{number}};
    if (unit == "%" && measure_ == Measure::Scale) return {{number / 100}};
    if (unit == "%" && measure_ == Measure::Length) return {{0, number / 100}, true};
    for (const UnitSize& size : units) {
      if (size.measure == measure_ && size.name == unit) return {{number * size.times / size.over}, true};
    }
    refuse_unit(start, unit);
  }

  Term product() {
    Term left = term(true);
    while (in_.next() == '*' || in_.next() == '/') {
      const std::size_t sign = in_.at;
      const bool divides = in_.peek() == '/';
      ++in_.at;
      Term right = term(true);
      if (!divides && right.has_unit) std::swap(left, right);
      if (right.has_unit) in_.fail(sign, "one side of this must be a plain number.");
      if (divides && right.value.fixed == 0) in_.fail(sign, "this divides by zero.");
      for (double* part : {&left.value.fixed, &left.value.share})
        *part = divides ? *part / right.value.fixed : *part * right.value.fixed;
    }
    return left;
  }

  Term sum() {
    Term left = product();
    while (in_.next() == '+' || in_.next() == '-') {
      const std::size_t sign = in_.at;
      const double way = in_.peek() == '-' ? -1 : 1;
      ++in_.at;
      const Term right = product();
      if (left.has_unit != right.has_unit) in_.fail(sign, "both sides of this need a unit, or neither.");
      left.value = {left.value.fixed + way * right.value.fixed, left.value.share + way * right.value.share};
    }
    return left;
  }

  Scanner& in_;
  Measure measure_;
  const LinkReader& links_;
};

}  // namespace

Quantity read_quantity(Scanner& in, Measure measure, Syntax syntax, const LinkReader& links) {
  const std::size_t start = in.skip();
  Calculator calculator(in, measure, links);
  const Term term = calculator.term(false);
  const bool needs_unit = syntax == Syntax::Css && (measure == Measure::Length || measure == Measure::Angle);
  if (needs_unit && !term.has_unit && term.value.fixed != 0) calculator.refuse_unit(start, "");
  if (syntax == Syntax::Svg && term.value.share != 0) in.fail(start, "an SVG transform has no percentages.");
  return term.value;
}

}  // namespace skewlab::engines
