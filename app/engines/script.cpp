#include "engines/script.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <map>
#include <numbers>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/scanner.hpp"
#include "base/text.hpp"
#include "engines/algebra.hpp"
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

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); });
}

/// Properties with parts of their own, which must not be taken for the object's x, y or origin.
bool has_parts(const std::string& name) {
  return is_decoration_key(name) || name.starts_with("global_") ||
         is_among(name, {"size", "pivot_offset_ratio", "rect_position", "rect_scale", "rect_size",
                         "rect_pivot_offset", "absolutePosition", "localTransform", "worldTransform",
                         "transformMatrix"});
}

/// What is made beside the object, and has a size or an offset of its own.
bool is_scenery(const std::string& name) {
  return name.ends_with("Filter") ||
         is_among(name, {"Application", "Stage", "Layer", "Canvas", "StaticCanvas", "Game", "Scene", "Shadow",
                         "Gradient", "Pattern", "Texture", "TextStyle"});
}

/// The last name with a capital: Sprite in PIXI.Sprite.from.
std::string class_in(const Names& path) {
  const auto found = std::find_if(path.rbegin(), path.rend(),
                                  [](const std::string& name) { return name[0] >= 'A' && name[0] <= 'Z'; });
  return found == path.rend() ? "" : *found;
}

/// scaleX for setScaleX, and position for set_position. Any other name is kept.
std::string property_set_by(const std::string& method) {
  if (method.size() > 4 && method.starts_with("set_")) return method.substr(4);
  if (method.size() < 4 || !method.starts_with("set") || method[3] > 'Z') return method;
  return lowercase(method.substr(3, 1)) + method.substr(4);
}

Json json_pair(Vec2 pair) { return Json::Array{pair.x, pair.y}; }

std::optional<Vec2> pair_in(const Json& value) {
  const auto* list = value.get<Json::Array>();
  if (list == nullptr || list->size() != 2) return std::nullopt;
  const double* x = list->front().get<double>();
  const double* y = list->back().get<double>();
  return x != nullptr && y != nullptr ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

/// The columns that Godot's constructors give, and the six numbers of its scene files.
std::optional<Json> transform_2d(const Json::Array& arguments) {
  std::string shape;
  std::vector<double> v;
  for (const Json& argument : arguments) {
    if (const std::optional<Vec2> pair = pair_in(argument)) {
      shape += 'v';
      v.insert(v.end(), {pair->x, pair->y});
    } else if (const double* number = argument.get<double>()) {
      shape += 'n';
      v.push_back(*number);
    } else {
      return std::nullopt;
    }
  }
  Affine m;
  if (shape == "vvv" || shape == "nnnnnn") {
    m = Affine::from_cells({v[0], v[1], v[2], v[3], v[4], v[5]});
  } else if (shape == "nv") {
    m = translation({v[1], v[2]}) * rotation(from_radians(v[0]));
  } else if (shape == "nvnv") {
    m = translation({v[4], v[5]}) * swing(from_radians(v[0]), from_radians(v[0] + v[3])) *
        scaling({v[1], v[2]});
  } else if (!shape.empty()) {
    return std::nullopt;
  }
  return Json::Array{json_pair(m.linear[0]), json_pair(m.linear[1]), json_pair(m.offset)};
}

std::optional<Json> named_constant(const Names& path) {
  const std::string& name = path.back();
  if (name == "true" || name == "false") return name == "true";
  if (name == "null" || name == "undefined") return Json{};
  if (name == "PI") return std::numbers::pi;
  if (name == "TAU" || name == "PI_2") return 2 * std::numbers::pi;
  if (name == "DEG_TO_RAD") return std::numbers::pi / 180;
  if (name == "RAD_TO_DEG") return 180 / std::numbers::pi;
  if (path.front() == "Transform2D" && name == "IDENTITY") return transform_2d({});
  if (path.front() != "Vector2") return std::nullopt;
  if (name == "ONE" || name == "ZERO") return json_pair(Vec2{name == "ONE" ? 1.0 : 0.0});
  if (name == "RIGHT" || name == "LEFT") return json_pair({name == "RIGHT" ? 1 : -1, 0});
  if (name == "DOWN" || name == "UP") return json_pair({0, name == "DOWN" ? 1 : -1});
  return std::nullopt;
}

std::optional<Json> known_call(const std::string& name, const Json::Array& arguments) {
  if (arguments.size() == 2 && (name == "Vector2" || name == "Vector2i" || name == "Point")) return arguments;
  if (!arguments.empty() && is_among(name, {"Vector3", "Euler", "Quaternion"})) return arguments;
  if (name == "Transform2D") return transform_2d(arguments);
  if (arguments.size() != 1 || arguments[0].get<double>() == nullptr) return std::nullopt;
  const double x = *arguments[0].get<double>();
  if (name == "deg_to_rad" || name == "deg2rad" || name == "degToRad" || name == "degreesToRadians")
    return to_radians({x});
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

  Typed read() {
    if (in_.take("<")) {
      attributes();
    } else {
      while (!in_.at_end()) {
        if (!in_.take(";") && !in_.take(",")) statement();
      }
    }
    if (typed_.kind.empty() && object_) typed_.kind = classes_[*object_];
    typed_.members = std::move(members_);
    return std::move(typed_);
  }

 private:
  void attributes() {
    typed_.kind = in_.word();
    while (!in_.at_end() && in_.peek() != '>' && in_.peek() != '/') {
      const std::size_t start = in_.at;
      while (!in_.word().empty() && in_.take(":")) continue;
      const std::string name(in_.since(start));
      if (name.empty()) in_.fail(start, "expected an attribute.");
      if (in_.take("=")) members_.push_back({name, is_quote(in_.next()) ? Json(in_.quoted()) : factor()});
    }
    const std::size_t end = in_.at;
    while (in_.peek() != '\0') ++in_.at;
    for (const std::string_view sign : {"transform=", "transform:", "<animateTransform", "<animateMotion"}) {
      if (const std::size_t place = in_.since(end).find(sign); place != std::string_view::npos)
        in_.fail(end + place, "a second tag has a transform. Paste one tag.");
    }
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
    if (names.size() == 1 && is_among(names[0], {"const", "let", "var"})) return declaration();
    if (names == Names{"new"}) names = path();
    if (in_.take("=")) {
      const bool is_variable =
          names.size() == (names[0] == "this" ? 2U : 1U) && !is_transform_key(names.back());
      if (is_variable && Scanner(in_).take_word("new")) return declared_value(names);
      return assign(names, sum(), start);
    }
    if (in_.take(":")) return assign(names, sum(), start);
    if (names.back() == class_in(names)) {
      // An object as a console prints it, or a declaration in C#.
      if (in_.next() == '{') return add_all(factor());
      if (is_letter(in_.peek())) return declaration();
    }
    if (in_.next() != '(')
      in_.fail(in_.at, R"(expected an object such as {"x": 10}, or assignments such as sprite.x = 10.)");
    calls(names, start);
  }

  void declaration() {
    const Names variable = path();
    // GDScript's := and types.
    if (in_.take(":") && in_.next() != '=') (void)path();
    if (!in_.take("=")) in_.fail(in_.at, "expected =.");
    declared_value(variable);
  }

  /// What follows `const name =` matters if it is an object, or a call that makes one.
  void declared_value(Names variable) {
    if (in_.next() == '{') return add_all(factor());
    const std::size_t start = in_.at;
    if (!is_letter(in_.peek())) return (void)sum();
    in_.take_word("await");
    in_.take_word("new");
    const Names names = path();
    const std::string name = dotted(variable, 0, variable.size());
    classes_[name] = class_in(names);
    if (in_.take("(") && construct(names, items(")"), start)) claim(name, start);
    if (!in_.take(".")) return;
    for (std::string& part : path()) variable.push_back(std::move(part));
    calls(variable, start);
  }

  /// Takes what a constructor is given. Returns whether that has any of an object's transform.
  bool construct(const Names& names, const Json::Array& arguments, std::size_t start) {
    const std::string kind = class_in(names);
    if (kind == "Transform2D") {
      members_.push_back({"transform", transform_2d(arguments).value_or(source_since(start))});
      return false;
    }
    if (arguments.empty() || is_scenery(kind) || take_cells(names.back(), arguments) ||
        arguments.back().get<Json::Object>() == nullptr)
      return false;
    const bool places = has_transform(arguments.back());
    if (places && std::exchange(is_constructed_, true))
      in_.fail(start, "this makes a second object. Paste one object's.");
    if (places) typed_.kind = kind;
    add_all(arguments.back());
    return places;
  }

  /// The calls that give a matrix all its cells, in three.js and PixiJS.
  bool take_cells(const std::string& method, const Json::Array& arguments) {
    const std::size_t count = arguments.size();
    if (method == "fromArray" && count == 1) {
      members_.push_back({"elements", arguments[0]});
    } else if (is_among(method, {"set", "Matrix3", "Matrix4"}) && (count == 9 || count == 16)) {
      members_.push_back({"rows", arguments});
    } else if (method == "set" && count == 6) {
      members_.push_back({"matrix", arguments});
    } else {
      return false;
    }
    return true;
  }

  void calls(Names names, std::size_t start) {
    while (in_.take("(")) {
      is_added_ = starts_with_any(names.back(), {"add", "append"});
      const Json::Array arguments = items(")");
      is_added_ = false;
      call(names, arguments, start);
      if (!in_.take(".")) return;
      names.pop_back();
      start = in_.skip();
      for (std::string& name : path()) names.push_back(std::move(name));
    }
  }

  [[noreturn]] void refuse_call(const std::string& method, std::size_t start) const {
    in_.fail(start, "skewlab cannot follow " + method + "(…). Set the properties instead.");
  }

  void call(Names names, const Json::Array& arguments, std::size_t start) {
    const std::string method = names.back();
    if (method == class_in(names)) return (void)construct(names, arguments, start);
    if (starts_with_any(
            method, {"center", "viewportCenter", "straighten", "flip", "move_and_", "look_at", "resize",
                     "toggle", "setFromMatrix", "setXY", "setRelative", "set_anchor", "set_offsets", "lookAt",
                     "applyMatrix", "applyQuaternion", "setRotationFrom"}))
      refuse_call(method, start);
    if (is_among(method, {"inverse", "affine_inverse", "invert", "orthonormalized"}))
      refuse_call(method, start);
    // position.add(…) and the like.
    const bool is_setter = is_among(method, {"set", "copy", "copyFrom", "fromArray", "setScalar"});
    if (names.size() > 2 && is_transform_key(names[names.size() - 2]) && (arguments.empty() || !is_setter))
      refuse_call(method, start);
    if (arguments.empty()) return typed_.calls.push_back(method);
    const bool is_of_part = names.size() > 1 && is_among(names[names.size() - 2],
                                                         {"position", "rotation", "quaternion", "scale"});
    if (is_of_part && is_among(method, {"copy", "fromArray", "setScalar"})) {
      names.pop_back();
      return assign(names, arguments[0], start);
    }
    if (take_cells(method, arguments)) return;
    const Json value = arguments.size() == 1 ? arguments[0] : Json(arguments);
    const std::string key = property_set_by(method);
    const bool is_relative = is_among(method, {"transform", "setTransform", "rotate", "translate"});
    if (!is_relative &&
        (is_transform_key(key) || has_parts(key) || is_among(key, {"crop", "clip", "transformsEnabled"}) ||
         starts_with_any(key, {"radius", "outerRadius", "flip_"}))) {
      names.back() = key;
      return assign(names, value, start);
    }
    names.pop_back();
    if (method == "set" || method == "setAttr" || method == "copyFrom") {
      if (!names.empty() && (is_transform_key(names.back()) || has_parts(names.back())))
        return assign(names, value, start);
      if (arguments.size() == 2 && arguments[0].get<std::string>() != nullptr) {
        names.push_back(*arguments[0].get<std::string>());
        return assign(names, arguments[1], start);
      }
      if (!names.empty() && arguments[0].get<Json::Object>() == nullptr) return assign(names, value, start);
    }
    const bool takes_object = arguments.back().get<Json::Object>() != nullptr;
    for (const std::string_view verb :
         {"rotate", "translate", "move", "scale", "skew", "transform", "flip", "position"}) {
      if (lowercase(method).find(verb) != std::string::npos && !(takes_object && method == "updateTransform"))
        refuse_call(method, start);
    }
    if (!takes_object && method == "animate") refuse_call(method, start);
    const bool is_query = starts_with_any(
        method, {"get", "toGlobal", "toLocal", "toData", "toImage", "toCanvas", "contains", "cache"});
    if (!takes_object || is_query || method == "init") return members_.push_back({method + "()", {}});
    if (method.starts_with("set") && has_transform(arguments.back()))
      claim(dotted(names, 0, names.size()), start);
    add_all(arguments.back());
  }

  void assign(Names names, Json value, std::size_t start) {
    // A node's transform.origin and its position are one object's.
    names.erase(std::remove(names.begin(), names.end() - 1, "transform"), names.end() - 1);
    const auto* variable = value.get<std::string>();
    if (names.back() == "transform" && variable != nullptr && classes_[*variable] == "Transform2D")
      return object_.reset();
    std::size_t first = names.size() - 1;
    const bool is_axis = is_among(names.back(), {"x", "y", "z", "w"}) ||
                         (names.back() == "order" && first > 0 && names[first - 1] == "rotation");
    if (first > 0 && is_axis &&
        (is_transform_key(names[first - 1]) || (first > 1 && is_near_transform_key(names[first - 1]))))
      --first;
    first = std::min<std::size_t>(first, std::ranges::find_if(names, has_parts) - names.begin());
    if (is_transform_key(names[first])) claim(dotted(names, 0, first), start);
    members_.push_back({dotted(names, first, names.size()), std::move(value)});
  }

  void claim(std::string object, std::size_t start) {
    if (object == "self") object.clear();
    const auto name = [](const std::string& path) {
      return path.empty() ? "the script's own node" : in_quotes(path);
    };
    if (object_ && *object_ != object)
      in_.fail(start, "this sets " + name(object) + ", and an earlier line " + name(*object_) +
                          ". Paste one object's.");
    object_ = std::move(object);
  }

  static bool has_transform(const Json& object) {
    return std::ranges::any_of(*object.get<Json::Object>(), is_transform_key, &Json::Member::key);
  }

  /// The size comes last, as a PixiJS sprite's constructor sets it after the scale.
  void add_all(const Json& object) {
    for (const bool sizes : {false, true}) {
      for (const Json::Member& member : *object.get<Json::Object>()) {
        if (is_among(member.key, {"width", "height"}) == sizes) members_.push_back(member);
      }
    }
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
      return is_among(in_.identifier(), {"", "f"}) ? Json(*number) : Json(in_.since(start));
    }
    if (is_quote(in_.peek())) return in_.quoted();
    if (in_.take("{")) return object();
    if (in_.take("[")) return items("]");
    if (in_.take("-")) return combined(0, '-', factor(), start);
    if (in_.take("(")) {
      Json inside = sum();
      if (in_.take(",")) inside = Json::Array{inside, sum()};
      if (!in_.take(")")) in_.fail(in_.at, "expected ).");
      return inside;
    }
    if (!is_letter(in_.peek()) && in_.peek() != '_' && in_.peek() != '$')
      in_.fail(start, "expected a value.");
    const bool is_added = std::exchange(is_added_, false);
    const bool is_new = in_.take_word("new");
    const Names names = path();
    std::optional<Json> known = named_constant(names);
    if (in_.take("(")) {
      const Json::Array arguments = items(")");
      known = known_call(names.back(), arguments);
      if (is_new && is_added) construct(names, arguments, start);
    }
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
    const auto apply = [sign](auto a, auto b) {
      if (sign == '+' || sign == '-') return sign == '+' ? a + b : a - b;
      return sign == '*' ? a * b : a / b;
    };
    const double* a = left.get<double>();
    const double* b = right.get<double>();
    if (a != nullptr && b != nullptr) return apply(*a, *b);
    const std::optional<Vec2> u = a != nullptr ? Vec2{*a} : pair_in(left);
    const std::optional<Vec2> v = b != nullptr ? Vec2{*b} : pair_in(right);
    return u && v ? json_pair(apply(*u, *v)) : source_since(start);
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
  Typed typed_;
  /// Of each variable that was declared.
  std::map<std::string, std::string> classes_;
  bool is_constructed_ = false;
  /// The next value is the argument of a call such as layer.add(…).
  bool is_added_ = false;
  /// What the assignments so far have been to.
  std::optional<std::string> object_;
};

}  // namespace

Typed read_script(std::string_view text) { return ScriptReader(text).read(); }

}  // namespace skewlab::engines
