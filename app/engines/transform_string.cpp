#include "engines/transform_string.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

namespace skewlab::engines {
namespace {

struct Argument {
  double number = 0;
  std::string unit;
  std::size_t at = 0;
};

struct Function {
  std::string_view name;
  /// One letter an argument: l a length, a an angle, s a scale, n a plain number.
  std::string_view kinds;
  std::size_t least;
};
constexpr std::array<Function, 21> css_functions{{{"matrix", "nnnnnn", 6},
                                                  {"translate", "ll", 1},
                                                  {"translateX", "l", 1},
                                                  {"translateY", "l", 1},
                                                  {"scale", "ss", 1},
                                                  {"scaleX", "s", 1},
                                                  {"scaleY", "s", 1},
                                                  {"rotate", "a", 1},
                                                  {"skew", "aa", 1},
                                                  {"skewX", "a", 1},
                                                  {"skewY", "a", 1},
                                                  {"rotateZ", "a", 1},
                                                  {"translate3d", "lll", 3},
                                                  {"translateZ", "l", 1},
                                                  {"scale3d", "sss", 3},
                                                  {"scaleZ", "s", 1},
                                                  {"matrix3d", "nnnnnnnnnnnnnnnn", 16},
                                                  {"rotate3d", "nnna", 4},
                                                  {"rotateX", "a", 1},
                                                  {"rotateY", "a", 1},
                                                  {"perspective", "l", 1}}};
constexpr std::array<Function, 6> svg_functions{{{"matrix", "nnnnnn", 6},
                                                 {"translate", "ll", 1},
                                                 {"scale", "nn", 1},
                                                 {"rotate", "all", 1},
                                                 {"skewX", "a", 1},
                                                 {"skewY", "a", 1}}};

struct UnitSize {
  char kind;
  std::string_view name;
  double times;
  double over = 1;
};
constexpr std::array<UnitSize, 13> units{{{'a', "deg", 1},
                                          {'a', "°", 1},
                                          {'a', "rad", 180, std::numbers::pi},
                                          {'a', "grad", 9, 10},
                                          {'a', "turn", 360},
                                          {'l', "px", 1},
                                          {'l', "in", 96},
                                          {'l', "pt", 96, 72},
                                          {'l', "pc", 16},
                                          {'l', "cm", 96, 2.54},
                                          {'l', "mm", 96, 25.4},
                                          {'l', "q", 96, 101.6},
                                          {'s', "%", 1, 100}}};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

class Parser {
 public:
  Parser(std::string_view text, bool css) : text_(text), css_(css) {}

  Affine declarations() {
    Affine matrix;
    Vec2 origin{0};
    bool seen = false;
    do {
      const std::size_t start = skip();
      const std::string name = lowercase(word());
      const bool is_origin = name == "transform-origin" && take(":");
      if (is_origin) {
        origin.x = value(argument(), 'l');
        origin.y = value(argument(), 'l');
        continue;
      }
      if (std::exchange(seen, true)) fail(start, "expected nothing more, or a transform-origin.");
      const bool attribute = name == "transform" && take("=");
      if (!attribute && !(name == "transform" && take(":"))) at_ = start;
      const bool quoted = take("\"") || take("'");
      matrix = list();
      if (quoted && !take("\"") && !take("'")) fail(skip(), "expected the closing quote.");
    } while (take(";") && skip() < text_.size());
    if (skip() < text_.size() || !seen) fail(at_, "expected a function such as rotate(…).");
    matrix = translation(origin) * matrix * translation(-origin);
    if (!is_finite(matrix)) fail(0, "the numbers are too large.");
    return matrix;
  }

  Affine six_numbers() {
    const bool bracket = take("[");
    std::array<double, 6> cells{};
    for (double& cell : cells) {
      cell = value(argument(), 'n');
      take(",");
    }
    if ((bracket && !take("]")) || skip() < text_.size())
      fail(at_, "expected just six numbers: a, b, c, d, e, f.");
    if (!is_finite(Affine::from_cells(cells))) fail(0, "the numbers are too large.");
    return Affine::from_cells(cells);
  }

 private:
  [[noreturn]] void fail(std::size_t at, const std::string& cause) const {
    const std::string_view before = text_.substr(0, at);
    const std::size_t start = before.rfind('\n') + 1;
    const std::size_t column = decode_utf8(before.substr(start)).size();
    const std::size_t hidden = column > 60 ? column - 60 : 0;
    const std::u32string line =
        decode_utf8(text_.substr(start, text_.find('\n', start) - start)).substr(hidden, 100);
    const std::string row =
        start == 0 ? "" : "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", ";
    throw Error(row + "column " + std::to_string(column + 1) + ": " + cause + "\n  " + encode_utf8(line) +
                "\n  " + std::string(column - hidden, ' ') + "^");
  }

  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  /// Passes over spaces and comments, and returns where it stops.
  std::size_t skip() {
    for (;;) {
      at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
      const std::size_t close =
          text_.substr(at_).starts_with("/*") ? text_.find("*/", at_ + 2) : std::string_view::npos;
      if (close == std::string_view::npos) return at_;
      at_ = close + 2;
    }
  }

  bool take(std::string_view token) {
    const bool found = text_.substr(skip()).starts_with(token);
    if (found) at_ += token.size();
    return found;
  }

  std::string_view word() {
    const std::size_t start = at_;
    while (is_letter(peek()) || (at_ > start && (is_digit(peek()) || (peek() == '-' && is_letter(peek(1))))))
      ++at_;
    return text_.substr(start, at_ - start);
  }

  Argument argument() {
    Argument result{.at = skip()};
    const bool negative = take("-") || take("−");
    if (!negative) take("+");
    if (!is_digit(peek()) && !(peek() == '.' && is_digit(peek(1)))) {
      fail(result.at, is_letter(peek()) && !word().empty() && peek() == '('
                          ? "calc() and var() need a browser. Write the number that they come to."
                          : "expected a number.");
    }
    std::string_view rest = text_.substr(at_);
    const std::optional<double> number = take_number(rest);
    if (!number) fail(result.at, "this number is out of range.");
    at_ = text_.size() - rest.size();
    result.number = negative ? -*number : *number;
    const std::string_view sign = text_.substr(at_).starts_with("°") ? "°" : peek() == '%' ? "%" : "";
    at_ += sign.size();
    result.unit = sign.empty() ? lowercase(word()) : sign;
    return result;
  }

  [[nodiscard]] double value(const Argument& argument, char kind) const {
    for (const UnitSize& unit : units) {
      if (unit.kind == kind && unit.name == argument.unit) return argument.number * unit.times / unit.over;
    }
    const bool needs_unit = css_ && argument.number != 0 && (kind == 'a' || kind == 'l');
    if (argument.unit.empty() && !needs_unit) return argument.number;
    if (kind == 'a') fail(argument.at, "an angle needs deg, rad, grad or turn.");
    if (kind != 'l') fail(argument.at, "expected a number with no unit.");
    fail(argument.at, argument.unit.empty()
                          ? "a length needs a unit such as px."
                          : "a length in " + argument.unit + " depends on the page. Write it in px.");
  }

  Affine list() {
    Affine product;
    const std::size_t start = skip();
    if (lowercase(word()) == "none" && (skip() == text_.size() || peek() == ';')) return product;
    at_ = start;
    while (skip() < text_.size() && is_letter(peek())) {
      product = product * function();
      take(",");
    }
    return product;
  }

  Affine function() {
    const std::size_t start = at_;
    const std::string_view typed = word();
    const std::span<const Function> known =
        css_ ? std::span<const Function>(css_functions) : std::span<const Function>(svg_functions);
    const auto found = std::ranges::find_if(
        known, [&](const Function& candidate) { return lowercase(candidate.name) == lowercase(typed); });
    if (found == known.end()) {
      std::vector<std::string_view> names;
      for (const Function& candidate : known) names.push_back(candidate.name);
      fail(start, in_quotes(typed) +
                      (css_ ? " is not a CSS transform function." : " is not an SVG transform function.") +
                      suggestion(typed == "shear" ? "skew" : typed, names));
    }
    const std::string name(found->name);
    if (!take("(")) fail(at_, "expected ( after " + name + ".");
    std::vector<double> values;
    do {
      const Argument next = argument();
      if (values.size() == found->kinds.size())
        fail(next.at, name + " takes no more than " + std::to_string(values.size()) + ".");
      values.push_back(value(next, found->kinds[values.size()]));
      if (skip() == text_.size()) fail(at_, "expected ) to close " + name + ".");
    } while (take(",") || !take(")"));
    if (values.size() < found->least || (name == "rotate" && values.size() == 2))
      fail(at_ - 1, name + " needs " + std::to_string(found->kinds.size()) + " numbers.");
    const std::optional<Affine> matrix = matrix_of(name, values);
    if (matrix) return *matrix;
    fail(start, name.starts_with("skew") ? "a skew of 90° has no matrix."
                                         : name + " is a 3D transform here, and skewlab converts 2D ones.");
  }

  static std::optional<Affine> matrix_of(const std::string& name, const std::vector<double>& given) {
    const bool scales = name.starts_with("scale");
    const double rest = scales ? 1 : 0;
    std::array<double, 16> v{};
    v.fill(rest);
    std::ranges::copy(given, v.begin() + (name.ends_with('Z') ? 2 : name.ends_with('Y') ? 1 : 0));
    if (name == "scale" && given.size() == 1) v[1] = v[0];
    if (name == "matrix") return Affine::from_cells({v[0], v[1], v[2], v[3], v[4], v[5]});
    if (name == "matrix3d") {
      const bool flat =
          v[10] == 1 && v[15] == 1 &&
          std::ranges::all_of(std::array{2, 3, 6, 7, 8, 9, 11, 14}, [&](int i) { return v[i] == 0; });
      return flat ? std::optional(Affine::from_cells({v[0], v[1], v[4], v[5], v[12], v[13]})) : std::nullopt;
    }
    if (name == "rotate") return translation({v[1], v[2]}) * rotation({v[0]}) * translation({-v[1], -v[2]});
    if (name == "rotateZ") return rotation({v[2]});
    if (name == "rotate3d" && v[0] == 0 && v[1] == 0) return rotation({v[3] * glm::sign(v[2])});
    if (name.starts_with("skew")) return skew({v[0]}, {v[1]});
    if ((!scales && !name.starts_with("translate")) || v[2] != rest) return std::nullopt;
    return scales ? scaling({v[0], v[1]}) : translation({v[0], v[1]});
  }

  std::string_view text_;
  bool css_;
  std::size_t at_ = 0;
};

}  // namespace

Affine parse_transform(std::string_view text, Syntax syntax) {
  if (syntax != Syntax::Pasted) return Parser(text, syntax == Syntax::Css).declarations();
  if (text.find('(') == std::string_view::npos && lowercase(trim(text)) != "none")
    return Parser(text, false).six_numbers();
  try {
    return Parser(text, false).declarations();
  } catch (const Error&) {
    return Parser(text, true).declarations();
  }
}

}  // namespace skewlab::engines
