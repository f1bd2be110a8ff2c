// From an expression's text to its steps.

#include <algorithm>
#include <numbers>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"
#include "expr/expression.hpp"

namespace skewlab {
namespace {

class ExpressionReader {
 public:
  explicit ExpressionReader(std::string_view text) : in_(text), program_{std::string(text)} {}

  Expression::Program read() {
    if (program_.text.size() > limits::formula_characters)
      throw Error("the expression is over the limit of " + format_count(limits::formula_characters) +
                  " characters.");
    sum();
    if (!in_.at_end()) in_.fail(in_.at, "expected + - * / or ^." + advice_on_operator());
    return std::move(program_);
  }

 private:
  using Kind = Expression::Step::Kind;

  /// For what follows a whole expression with no operator between.
  [[nodiscard]] std::string advice_on_operator() const {
    const std::string_view rest = std::string_view(program_.text).substr(in_.at);
    if (rest.starts_with('=')) return " Write only what stands after the =.";
    if (rest.starts_with('<') || rest.starts_with('>')) return " A test stands only in if(a < b, c, d).";
    if (rest.starts_with('%')) return " For a remainder, write mod(x, y).";
    if (rest.starts_with(',')) return " A vector has square brackets, as in [1, 2].";
    if (rest.starts_with("²")) return " A power is written with ^, as in x^2.";
    return rest.starts_with('(') || is_letter(rest.front()) ? " A product is written with *, as in 2 * x."
                                                            : "";
  }

  /// For what stands where a number should.
  [[nodiscard]] std::string advice_on_operand() const {
    if (in_.peek() == '{') return " Within an expression, ID.KEY has no braces.";
    if (in_.peek() == '|') return " For |x|, write abs(x).";
    return in_.peek() == '*' ? " A power is written with ^, as in x^2." : "";
  }

  bool take_minus() { return in_.take("-") || in_.take("−"); }

  void add_call(std::string_view name, std::size_t at, std::size_t count = 2) {
    program_.steps.push_back({Kind::Call, at, count, 0, forms_of(name)});
  }

  void sum() {
    product();
    for (;;) {
      const std::size_t at = in_.skip();
      const bool adds = in_.take("+");
      if (!adds && !take_minus()) return;
      product();
      add_call(adds ? "+" : "-", at);
    }
  }

  void product() {
    power();
    for (;;) {
      const std::size_t at = in_.skip();
      const bool multiplies = in_.take("*");
      if (!multiplies && !in_.take("/")) return;
      power();
      add_call(multiplies ? "*" : "/", at);
    }
  }

  /// -2^2 is -4, and 2^3^2 is 2^9.
  void power() {
    const std::size_t start = in_.skip();
    if (take_minus()) {
      const Scanner::Level level(in_);
      power();
      return add_call("-", start, 1);
    }
    in_.take("+");
    atom();
    parts();
    const std::size_t at = in_.skip();
    if (!in_.take("^")) return;
    const Scanner::Level level(in_);
    power();
    add_call("^", at);
  }

  /// Expressions with commas between, up to the closing bracket. Returns how many.
  std::size_t items() {
    const Scanner::Level level(in_);
    std::size_t count = 1;
    for (sum(); in_.take(","); ++count) sum();
    if (!in_.take("]")) in_.fail(in_.at, "expected a comma or ].");
    return count;
  }

  /// Any number of .NAME and [INDEX].
  void parts() {
    for (;;) {
      const std::size_t at = in_.at;
      if (in_.peek() == '[') {
        ++in_.at;
        const std::size_t count = items();
        program_.steps.push_back({Kind::Index, at, count});
        continue;
      }
      if (in_.peek() != '.' || !is_letter(in_.peek(1))) return;
      ++in_.at;
      const std::string_view name = in_.identifier();
      const auto found = std::ranges::find(part_names(), name);
      if (found == part_names().end())
        in_.fail(at + 1,
                 "no value has a part " + in_quotes(name) + ". Use " + list_choices(part_names()) + ".");
      program_.steps.push_back({Kind::Part, at, static_cast<std::size_t>(found - part_names().begin())});
    }
  }

  void add_reference(Reference reference) {
    program_.steps.push_back({Kind::Reference, reference.at, program_.references.size()});
    program_.references.push_back(std::move(reference));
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
    add_reference(std::move(reference));
    return true;
  }

  /// It may be Greek: those letters are two bytes, of which the first is one of these.
  std::string_view take_name() {
    const std::size_t start = in_.at;
    const auto is_greek = [&] { return (in_.peek() == '\xCE' || in_.peek() == '\xCF') && in_.peek(1) != 0; };
    for (in_.identifier(); is_greek(); in_.identifier()) in_.at += 2;
    return in_.since(start);
  }

  void comparison() {
    const std::size_t at = in_.skip();
    for (const std::string_view sign : {"<=", ">=", "<", ">"}) {
      if (!in_.take(sign)) continue;
      sum();
      return add_call(sign, at);
    }
    in_.fail(at, std::string("expected <, >, <= or >=, as in if(a < b, c, d).") +
                     (in_.peek() == '=' ? " For whole numbers that are equal, write abs(a - b) < 1." : ""));
  }

  [[noreturn]] void refuse_function(std::string_view name, std::size_t start) const {
    std::vector<std::string_view> known;
    for (const Function& function : all_functions()) {
      if (!function.usage.empty()) known.push_back(function.name);
    }
    // sinh is no slip for sin.
    const std::string advice = name.size() > 2 && !name.ends_with('h') ? suggestion(name, known) : "";
    in_.fail(start, "unknown name " + in_quotes(name) + "." +
                        (advice.empty() ? " Use " + list_choices(known) + "." : advice));
  }

  /// After its opening bracket.
  void function_call(std::string_view name, std::size_t start) {
    const std::span<const Function> forms = forms_of(name);
    if (forms.empty()) refuse_function(name, start);
    const Scanner::Level level(in_);
    sum();
    if (forms.front().takes[1] == Takes::Any) comparison();
    std::size_t count = 1;
    for (; in_.take(","); ++count) {
      if (forms.front().folds && count == 2) add_call(name, start, count--);
      sum();
    }
    if (!in_.take(")")) in_.fail(in_.at, "expected ).");
    if (std::ranges::count(forms, count, &Function::count) == 0) in_.fail(start, what_it_takes(forms));
    add_call(name, start, count);
  }

  void atom() {
    const std::size_t start = in_.skip();
    if (take_reference()) return;
    if (const std::optional<double> number = in_.number())
      return program_.steps.push_back({Kind::Number, start, 0, *number});
    if (in_.take("[")) {
      const std::size_t count = items();
      if (count < 2 || count > 4) in_.fail(start, "a vector has 2 to 4 numbers, and a matrix 2 to 4 rows.");
      return program_.steps.push_back({Kind::List, start, count});
    }
    const std::string_view name = take_name();
    if (name == "time") return program_.steps.push_back({Kind::Time, start});
    if (name == "pi") return program_.steps.push_back({Kind::Number, start, 0, std::numbers::pi});
    if (!name.empty()) {
      const std::size_t end = in_.at;
      if (in_.take("(")) return function_call(name, start);
      if (!forms_of(name).empty() && (is_digit(in_.next()) || is_letter(in_.next())))
        in_.fail(in_.at, "expected ( after " + std::string(name) + ".");
      in_.at = end;
      return add_reference({std::string(name), "", start});
    }
    if (!in_.take("(")) in_.fail(in_.at, "expected a number, a name or (." + advice_on_operand());
    const Scanner::Level level(in_);
    sum();
    if (!in_.take(")"))
      in_.fail(in_.at,
               in_.next() == ',' ? "expected ). A vector has square brackets, as in [1, 2]." : "expected ).");
  }

  Scanner in_;
  Expression::Program program_;
};

}  // namespace

Expression::Program read_expression(std::string_view text) { return ExpressionReader(text).read(); }

}  // namespace skewlab
