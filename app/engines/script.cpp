#include "engines/script.hpp"

#include <cmath>
#include <numbers>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/scanner.hpp"
#include "base/text.hpp"
#include "engines/properties.hpp"
#include "math/angle.hpp"

namespace skewlab::engines {
namespace {

using Names = std::vector<std::string>;

std::string dotted(const Names& path, std::size_t from, std::size_t to) {
  std::string text;
  for (std::size_t i = from; i < to; ++i) text += (i > from ? "." : "") + path[i];
  return text;
}

std::optional<Json> named_constant(const Names& path) {
  const std::string& name = path.back();
  if (name == "true" || name == "false") return name == "true";
  if (name == "null" || name == "undefined") return Json{};
  if (name == "PI") return std::numbers::pi;
  if (name == "TAU" || name == "PI_2") return 2 * std::numbers::pi;
  if (name == "DEG_TO_RAD") return std::numbers::pi / 180;
  if (name == "RAD_TO_DEG") return 180 / std::numbers::pi;
  if (path.front() == "Vector2" && (name == "ONE" || name == "ZERO")) return name == "ONE" ? 1 : 0;
  return std::nullopt;
}

std::optional<Json> known_call(const std::string& name, const Json::Array& arguments) {
  if (arguments.size() == 2 && (name == "Vector2" || name == "Vector2i" || name == "Point")) return arguments;
  if (arguments.size() != 1 || arguments[0].get<double>() == nullptr) return std::nullopt;
  const double x = *arguments[0].get<double>();
  if (name == "deg_to_rad" || name == "deg2rad" || name == "degreesToRadians") return to_radians({x});
  if (name == "rad_to_deg" || name == "rad2deg" || name == "radiansToDegrees") return from_radians(x).value;
  if (name == "sqrt") return std::sqrt(x);
  if (name == "sin") return std::sin(x);
  if (name == "cos") return std::cos(x);
  if (name == "tan") return std::tan(x);
  if (name == "atan") return std::atan(x);
  return std::nullopt;
}

class ScriptReader {
 public:
  explicit ScriptReader(std::string_view text) : in_(text, Scanner::Comments::Lines) {}

  Json::Object read() {
    if (in_.take("<")) return attributes();
    while (!in_.at_end()) {
      if (!in_.take(";") && !in_.take(",")) statement();
    }
    return std::move(members_);
  }

 private:
  Json::Object attributes() {
    (void)in_.word();
    while (!in_.at_end() && in_.peek() != '>' && in_.peek() != '/') {
      const std::size_t start = in_.at;
      while (!in_.word().empty() && in_.take(":")) continue;
      const std::string name(in_.since(start));
      if (name.empty()) in_.fail(start, "expected an attribute.");
      if (in_.take("=")) members_.push_back({name, is_quote(in_.next()) ? Json(in_.quoted()) : factor()});
    }
    return std::move(members_);
  }

  Names path() {
    Names names;
    do {
      in_.skip();
      const std::string_view name = in_.identifier();
      if (name.empty()) in_.fail(in_.at, "expected a name.");
      names.emplace_back(name);
    } while (in_.take("."));
    return names;
  }

  void statement() {
    const std::size_t start = in_.skip();
    if (in_.peek() == '{') return add_all(factor());
    if (is_quote(in_.peek())) {
      const std::string key = in_.quoted();
      if (!in_.take(":")) in_.fail(in_.at, "expected a colon after the key.");
      return members_.push_back({key, sum()});
    }
    Names names = path();
    if (names.size() == 1 && (names[0] == "const" || names[0] == "let" || names[0] == "var")) {
      (void)path();
      if (!in_.take("=")) in_.fail(in_.at, "expected =.");
      return declared_value();
    }
    if (names == Names{"new"}) names = path();
    if (in_.take("=") || in_.take(":")) return assign(names, sum(), start);
    if (in_.next() != '(')
      in_.fail(in_.at, R"(expected an object such as {"x": 10}, or assignments such as sprite.x = 10.)");
    calls(names, start);
  }

  /// What follows `const name =` matters if it is an object, or a call that is given one.
  void declared_value() {
    if (in_.next() == '{') return add_all(factor());
    const std::size_t start = in_.at;
    if (!is_letter(in_.peek())) return (void)sum();
    in_.take_word("await");
    in_.take_word("new");
    const Names names = path();
    if (in_.take("(")) {
      const Json::Array arguments = items(")");
      if (!arguments.empty() && arguments.back().get<Json::Object>() != nullptr) add_all(arguments.back());
    }
    if (in_.take(".")) calls(path(), start);
  }

  void calls(Names names, std::size_t start) {
    while (in_.take("(")) {
      call(names, items(")"), start);
      if (!in_.take(".")) return;
      names.pop_back();
      start = in_.skip();
      for (std::string& name : path()) names.push_back(std::move(name));
    }
  }

  void call(Names names, const Json::Array& arguments, std::size_t start) {
    if (arguments.empty()) return;
    const std::string method = names.back();
    const Json value = arguments.size() == 1 ? arguments[0] : Json(arguments);
    if (is_transform_key(method) && method != "transform" && method != "rotate" && method != "translate")
      return assign(names, value, start);
    if (method == "set" || method == "setAttr" || method == "copyFrom") {
      names.pop_back();
      if (!names.empty() && is_transform_key(names.back())) return assign(names, value, start);
      if (arguments.size() == 2 && arguments[0].get<std::string>() != nullptr) {
        names.push_back(*arguments[0].get<std::string>());
        return assign(names, arguments[1], start);
      }
      if (!names.empty() && arguments[0].get<Json::Object>() == nullptr) return assign(names, value, start);
    }
    if (arguments.back().get<Json::Object>() != nullptr && method != "move") return add_all(arguments.back());
    for (const std::string_view verb :
         {"rotate", "translate", "move", "scale", "skew", "transform", "flip", "position"}) {
      if (lowercase(method).find(verb) != std::string::npos)
        in_.fail(start, "skewlab cannot follow " + method + "(…). Set the properties instead.");
    }
    members_.push_back({method + "()", {}});
  }

  void assign(const Names& names, Json value, std::size_t start) {
    std::size_t first = names.size() - 1;
    const bool is_axis = names.back() == "x" || names.back() == "y";
    if (first > 0 && is_axis &&
        (is_transform_key(names[first - 1]) || (first > 1 && is_near_transform_key(names[first - 1]))))
      --first;
    const std::string key = dotted(names, first, names.size());
    if (is_transform_key(names[first])) {
      const std::string object = dotted(names, 0, first);
      if (object_.value_or(object) != object)
        in_.fail(start, "this sets " + in_quotes(object) + ", and an earlier line " + in_quotes(*object_) +
                            ". Paste one object's.");
      object_ = object;
    }
    members_.push_back({key, std::move(value)});
  }

  void add_all(const Json& object) {
    const auto& members = *object.get<Json::Object>();
    members_.insert(members_.end(), members.begin(), members.end());
  }

  Json::Array items(std::string_view close) {
    Json::Array list;
    while (!in_.take(close)) {
      list.push_back(sum());
      if (!in_.take(",") && in_.next() != close[0])
        in_.fail(in_.at, "expected a comma or " + std::string(close) + ".");
    }
    return list;
  }

  Json::Object object() {
    Json::Object members;
    std::set<std::string> seen;
    while (!in_.take("}")) {
      const std::size_t start = in_.skip();
      const std::string key = is_quote(in_.peek()) ? in_.quoted() : std::string(in_.identifier());
      if (in_.at == start) in_.fail(start, "expected a key, or }.");
      if (!seen.insert(key).second)
        in_.fail(start, "the key " + in_quotes(key) + " is repeated. Keep one of them.");
      members.push_back({key, in_.take(":") ? sum() : Json(key)});
      if (!in_.take(",") && in_.next() != '}') in_.fail(in_.at, "expected a comma or }.");
    }
    return members;
  }

  Json factor() {
    const Scanner::Level level(in_);
    const std::size_t start = in_.skip();
    if (const std::optional<double> number = in_.number()) {
      // 0xff0000 and 10px are no numbers of ours.
      return in_.identifier().empty() ? Json(*number) : Json(in_.since(start));
    }
    if (is_quote(in_.peek())) return in_.quoted();
    if (in_.take("{")) return object();
    if (in_.take("[")) return items("]");
    if (in_.take("-")) return combined(0, '-', factor(), start);
    if (in_.take("(")) {
      Json inside = sum();
      if (!in_.take(")")) in_.fail(in_.at, "expected ).");
      return inside;
    }
    if (!is_letter(in_.peek()) && in_.peek() != '_' && in_.peek() != '$')
      in_.fail(start, "expected a value.");
    in_.take_word("new");
    const Names names = path();
    std::optional<Json> known = in_.take("(") ? known_call(names.back(), items(")")) : named_constant(names);
    while (in_.take(".") || in_.take("(")) {
      known.reset();
      if (in_.since(start).back() == '(') {
        (void)items(")");
      } else {
        (void)path();
      }
    }
    return known.value_or(source_since(start));
  }

  /// Enough of it for a message.
  [[nodiscard]] Json source_since(std::size_t start) const { return trim(in_.since(start).substr(0, 200)); }

  [[nodiscard]] Json combined(const Json& left, char sign, const Json& right, std::size_t start) const {
    const double* a = left.get<double>();
    const double* b = right.get<double>();
    if (a == nullptr || b == nullptr) return source_since(start);
    if (sign == '+' || sign == '-') return sign == '+' ? *a + *b : *a - *b;
    return sign == '*' ? *a * *b : *a / *b;
  }

  template <typename Operand>
  Json chain(std::string_view signs, Operand operand) {
    const std::size_t start = in_.skip();
    Json left = operand();
    while (signs.find(in_.next()) != std::string_view::npos) {
      const char sign = in_.peek();
      ++in_.at;
      left = combined(left, sign, operand(), start);
    }
    return left;
  }

  Json sum() {
    return chain("+-", [&] { return chain("*/", [&] { return factor(); }); });
  }

  Scanner in_;
  Json::Object members_;
  /// What the assignments so far have been to.
  std::optional<std::string> object_;
};

}  // namespace

Json::Object read_script(std::string_view text) { return ScriptReader(text).read(); }

}  // namespace skewlab::engines
