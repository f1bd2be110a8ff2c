#include "scene/expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <span>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"
#include "math/geometry.hpp"

namespace skewlab {
namespace {

struct Operation {
  std::string_view name;
  std::size_t arguments;
  double (*apply)(double, double);
};

constexpr std::array<Operation, 16> operations{{
    {"+", 2, [](double a, double b) { return a + b; }},
    {"-", 2, [](double a, double b) { return a - b; }},
    {"*", 2, [](double a, double b) { return a * b; }},
    {"/", 2, [](double a, double b) { return a / b; }},
    {"^", 2, [](double a, double b) { return std::pow(a, b); }},
    {"sin", 1, [](double a, double) { return std::isfinite(a) ? sine({a}) : std::nan(""); }},
    {"cos", 1, [](double a, double) { return std::isfinite(a) ? cosine({a}) : std::nan(""); }},
    {"tan", 1,
     [](double a, double) { return std::isfinite(a) ? tangent({a}).value_or(std::nan("")) : std::nan(""); }},
    {"asin", 1, [](double a, double) { return from_radians(std::asin(a)).value; }},
    {"acos", 1, [](double a, double) { return from_radians(std::acos(a)).value; }},
    {"atan", 1, [](double a, double) { return from_radians(std::atan(a)).value; }},
    {"atan2", 2, [](double y, double x) { return from_radians(std::atan2(y, x)).value; }},
    {"sqrt", 1, [](double a, double) { return std::sqrt(a); }},
    {"abs", 1, [](double a, double) { return std::abs(a); }},
    {"min", 2, [](double a, double b) { return std::isnan(b) ? b : std::min(a, b); }},
    {"max", 2, [](double a, double b) { return std::isnan(b) ? b : std::max(a, b); }},
}};
constexpr std::size_t first_function = 5;

using StepKind = Expression::Step::Kind;

Expression::Step call_of(std::string_view name) {
  return {
      StepKind::Call, 0,
      static_cast<std::size_t>(std::ranges::find(operations, name, &Operation::name) - operations.begin())};
}

class ExpressionReader {
 public:
  explicit ExpressionReader(std::string_view text) : in_(text), program_{std::string(text)} {}

  Expression::Program read() {
    if (program_.text.size() > limits::formula_characters)
      throw Error("the expression is over the limit of " + format_count(limits::formula_characters) +
                  " characters.");
    sum();
    if (!in_.at_end()) in_.fail(in_.at, "expected + - * / or ^.");
    return std::move(program_);
  }

 private:
  bool take_minus() { return in_.take("-") || in_.take("−"); }

  void sum() {
    product();
    for (;;) {
      const bool adds = in_.take("+");
      if (!adds && !take_minus()) return;
      product();
      program_.steps.push_back(call_of(adds ? "+" : "-"));
    }
  }

  void product() {
    power();
    for (;;) {
      const bool multiplies = in_.take("*");
      if (!multiplies && !in_.take("/")) return;
      power();
      program_.steps.push_back(call_of(multiplies ? "*" : "/"));
    }
  }

  /// -2^2 is -4, and 2^3^2 is 2^9.
  void power() {
    if (take_minus()) {
      const Scanner::Level level(in_);
      program_.steps.push_back({StepKind::Number, 0});
      power();
      return program_.steps.push_back(call_of("-"));
    }
    in_.take("+");
    atom();
    if (!in_.take("^")) return;
    const Scanner::Level level(in_);
    power();
    program_.steps.push_back(call_of("^"));
  }

  bool take_reference() {
    const auto is_in_id = [](char c) {
      return is_letter(c) || is_digit(c) || c == '_' || c == '-' || (c & 0x80) != 0;
    };
    std::size_t length = 0;
    while (is_in_id(in_.peek(length))) ++length;
    if (length == 0 || in_.peek(length) != '.' || !is_letter(in_.peek(length + 1))) return false;
    Reference reference{program_.text.substr(in_.at, length), "", in_.at};
    in_.at += length + 1;
    reference.key = in_.identifier();
    program_.steps.push_back({StepKind::Reference, 0, program_.references.size()});
    program_.references.push_back(std::move(reference));
    return true;
  }

  void atom() {
    const std::size_t start = in_.skip();
    if (take_reference()) return;
    if (const std::optional<double> number = in_.number())
      return program_.steps.push_back({StepKind::Number, *number});
    const std::string_view name = in_.identifier();
    if (name == "time") return program_.steps.push_back({StepKind::Time});
    if (name == "pi") return program_.steps.push_back({StepKind::Number, std::numbers::pi});
    const Expression::Step call = call_of(name);
    if (!name.empty() && call.index == operations.size()) {
      std::vector<std::string_view> known{"time", "pi"};
      for (const Operation& operation : std::span(operations).subspan(first_function))
        known.push_back(operation.name);
      const std::string advice = suggestion(name, known);
      in_.fail(start, "unknown name " + in_quotes(name) + "." +
                          (advice.empty() ? " Use ID.KEY, " + list_choices(known) + "." : advice));
    }
    if (!in_.take("("))
      in_.fail(in_.at, name.empty() ? "expected a number, a name or (."
                                    : "expected ( after " + std::string(name) + ".");
    const Scanner::Level level(in_);
    sum();
    std::size_t count = 1;
    for (; !name.empty() && in_.take(","); ++count) {
      sum();
      if (name.starts_with('m') && count > 1) program_.steps.push_back(call);
    }
    if (!in_.take(")")) in_.fail(in_.at, "expected ).");
    if (name.empty()) return;
    const std::size_t wanted = operations.at(call.index).arguments;
    if (count < wanted || (count > wanted && !name.starts_with('m')))
      in_.fail(start, std::string(name) + (wanted == 1 ? " takes one number." : " takes two numbers."));
    program_.steps.push_back(call);
  }

  Scanner in_;
  Expression::Program program_;
};

}  // namespace

Expression::Expression(std::string_view text) : Expression(ExpressionReader(text).read()) {}

Expression::Expression(double constant)
    : Expression(Program{format_exact(constant), {{StepKind::Number, constant}}}) {}

Expression Expression::between(const Expression& from, const Expression& to, double t) {
  Program program;
  for (const auto& [part, share] : {std::pair{&from, 1 - t}, {&to, t}}) {
    program.text += program.text.empty() ? "(" : " + (";
    for (Step step : part->program_->steps) {
      if (step.kind == StepKind::Reference) step.index += program.references.size();
      program.steps.push_back(step);
    }
    for (const Reference& reference : part->references())
      program.references.push_back({reference.id, reference.key, reference.at + program.text.size()});
    program.text += part->text() + ") * " + format_exact(share);
    program.steps.insert(program.steps.end(), {{StepKind::Number, share}, call_of("*")});
  }
  program.steps.push_back(call_of("+"));
  return Expression(std::move(program));
}

const Reference* Expression::plain_link() const {
  return program_->steps.size() == 1 && references().size() == 1 ? references().data() : nullptr;
}

bool Expression::is_one_number() const { return parse_number(text()).has_value(); }

double Expression::evaluate(double time, const std::function<double(const Reference&)>& look_up) const {
  std::vector<double> stack;
  for (const Step& step : program_->steps) {
    if (step.kind == StepKind::Call) {
      const Operation& operation = operations.at(step.index);
      const double last = stack.back();
      stack.resize(stack.size() + 1 - operation.arguments);
      stack.back() = operation.apply(stack.back(), last);
    } else if (step.kind == StepKind::Reference) {
      stack.push_back(look_up(references()[step.index]));
    } else {
      stack.push_back(step.kind == StepKind::Time ? time : step.number);
    }
  }
  return stack.back();
}

Expression Expression::link_to(std::string_view id, std::string_view key) {
  return Expression(Program{std::string(id).append(".").append(key),
                            {{StepKind::Reference}},
                            {{std::string(id), std::string(key)}}});
}

std::string Expression::replaced(const Replacer& replace) const {
  std::string result = text();
  for (std::size_t i = references().size(); i-- > 0;) {
    const Reference& reference = references()[i];
    if (const auto other = replace(reference))
      result.replace(reference.at, reference.id.size() + 1 + reference.key.size(), *other);
  }
  return result;
}

}  // namespace skewlab
