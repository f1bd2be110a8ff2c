#include "expr/functions.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "math/camera.hpp"
#include "math/geometry.hpp"
#include "math/turns.hpp"

namespace skewlab {
namespace {

using Args = Function::Arguments;
using ValueType = ExprValue::Type;

/// How far rounding may have taken a number out of a function's domain.
constexpr double rounding_error = 1e-9;

/// A sine or a cosine that is ±1 but for rounding is ±1, since the inverse is steepest there.
double within_one(double x) {
  return std::abs(x) > 1 - 5e-16 && std::abs(x) < 1 + rounding_error ? std::copysign(1, x) : x;
}

double sin_of(double x) { return std::isfinite(x) ? sine({x}) : std::nan(""); }
double cos_of(double x) { return std::isfinite(x) ? cosine({x}) : std::nan(""); }
double tan_of(double x) { return std::isfinite(x) ? tangent({x}).value_or(std::nan("")) : std::nan(""); }
double asin_of(double x) { return from_radians(std::asin(within_one(x))).value; }
double acos_of(double x) { return from_radians(std::acos(within_one(x))).value; }
double atan_of(double x) { return from_radians(std::atan(x)).value; }
double sqrt_of(double x) { return x < 0 && x > -rounding_error ? 0 : std::sqrt(x); }
double exp_of(double x) { return std::exp(x); }
double log_of(double x) { return std::log(x); }
double abs_of(double x) { return std::abs(x); }
double sign_of(double x) { return std::isnan(x) ? x : glm::sign(x); }
double floor_of(double x) { return std::floor(x); }
double ceil_of(double x) { return std::ceil(x); }
double round_of(double x) { return std::round(x); }

/// Of a number, or of each number of a vector.
template <double (*of_number)(double)>
ExprValue each(Args x) {
  ExprValue result = x[0];
  for (int row = 0; row < result.size; ++row) result.cells[0][row] = of_number(result.cells[0][row]);
  return result;
}

ExprValue like(const ExprValue& model, const Mat4& cells) { return {model.type, model.size, cells}; }
ExprValue sum(Args x) { return like(x[0], x[0].cells + x[1].cells); }
ExprValue difference(Args x) { return like(x[0], x[0].cells - x[1].cells); }
ExprValue negated(Args x) { return like(x[0], 0.0 - x[0].cells); }
ExprValue times_number(Args x) { return like(x[0], x[0].cells * x[1].number()); }
ExprValue number_times(Args x) { return like(x[1], x[1].cells * x[0].number()); }
ExprValue quotient(Args x) { return like(x[0], x[0].cells / x[1].number()); }
ExprValue matrix_times(Args x) { return like(x[1], x[0].cells * x[1].cells); }
ExprValue mixed(Args x) { return like(x[0], x[0].cells * (1 - x[2].number()) + x[1].cells * x[2].number()); }

ExprValue mapped_point(Args x) {
  Mat4 point = x[1].cells;
  point[0][x[1].size] = 1;
  const Mat4 image = x[0].cells * point;
  const double w = image[0][x[1].size];
  return w == 0 ? x[1].unanswered("The point goes to infinity: its w is 0.") : like(x[1], image / w);
}

ExprValue truth(Args x, bool holds) {
  return std::isnan(x[0].number() - x[1].number()) ? std::nan("") : holds ? 1 : 0;
}

/// With 1s on the rest of the diagonal.
Mat4 filled_out(const ExprValue& matrix) {
  Mat4 whole = matrix.cells;
  for (int i = matrix.size; i < 4; ++i) whole[i][i] = 1;
  return whole;
}

ExprValue inverse_of(Args x) {
  const Mat4 whole = filled_out(x[0]);
  // A far translation makes no matrix nearer to singular.
  const int last = x[0].size - 1;
  const int linear = last > 1 && glm::transpose(whole)[last] == Mat4{1}[last] ? last : x[0].size;
  double squares = 0;
  double volume = 1;
  for (int i = 0; i < linear; ++i) {
    squares += glm::dot(whole[i], whole[i]);
    volume *= glm::length(whole[i]);
  }
  if (std::abs(glm::determinant(whole)) <= 1e-12 * (linear == 2 ? squares : volume))
    return x[0].unanswered("The determinant is 0: a collapsed matrix has no inverse.");
  return like(x[0], glm::inverse(whole));
}

ExprValue normalized(Args x) {
  const double length = glm::length(x[0].cells[0]);
  return length == 0 ? x[0].unanswered("A vector of length 0 has no direction.")
                     : like(x[0], x[0].cells / length);
}

ExprValue plane_map(const Mat2& linear, Vec2 offset = Vec2{0}) {
  return ExprValue::of(Projection(Affine{linear, offset}).matrix);
}

ExprValue skewing(Args x) {
  const ExprValue map = plane_map({1, tan_of(x[1].number()), tan_of(x[0].number()), 1});
  return map.has_answer() ? map : map.unanswered("tan 90° has no value: that skew has no matrix.");
}

ExprValue reflection(Args x) {
  const Vec2 point(x[0].cells[0]);
  const Vec2 along = Vec2(x[1].cells[0]) - point;
  if (along == Vec2{0}) return plane_map(Mat2{1}).unanswered("Two points in one place fix no line.");
  const Mat2 mirror = 2.0 * glm::outerProduct(along, along) / glm::dot(along, along) - Mat2{1};
  return plane_map(mirror, point - mirror * point);
}

Vec3 vector_in(const ExprValue& value) { return value.cells[0]; }
Vec3 three_numbers(Args x) { return {x[0].number(), x[1].number(), x[2].number()}; }

ExprValue space_map(const std::optional<Mat4>& matrix, const char* why_not = nullptr) {
  return matrix ? ExprValue::of(*matrix) : ExprValue::of(Mat4{1}).unanswered(why_not);
}

Mat4 turned(int axis, double degrees) {
  return std::isfinite(degrees) ? Mat4(axis_turn(axis, {degrees})) : Mat4{degrees};
}

template <int axis>
ExprValue rotated(Args x) {
  return space_map(turned(axis, x[0].number()));
}

ExprValue axis_angle(Args x) {
  const ExprValue axis = normalized(x);
  if (!axis.has_answer() || !x[1].has_answer()) return space_map(std::nullopt, axis.reason);
  return space_map(Mat4(turn_about(vector_in(axis), {x[1].number()})));
}

ExprValue quaternion(Vec4 parts) {
  if (parts == Vec4{0}) return space_map(std::nullopt, "A quaternion of length 0 is no rotation.");
  return space_map(Mat4(turn_of_quaternion(glm::normalize(parts))));
}

ExprValue slerp_of(Args x) {
  if (!x[0].has_answer() || !x[1].has_answer()) return space_map(std::nullopt);
  return quaternion(slerped(quaternion_of(filled_out(x[0])), quaternion_of(filled_out(x[1])), x[2].number()));
}

ExprValue stretched(Vec3 by) { return space_map(Mat4(Mat3{by.x, 0, 0, 0, by.y, 0, 0, 0, by.z})); }

using enum Takes;
// clang-format off
constexpr std::array function_table = std::to_array<Function>({
    {"+", {Number, Number}, [](Args x) -> ExprValue { return x[0].number() + x[1].number(); }},
    {"+", {Vector, Vector}, sum},
    {"+", {Matrix, Matrix}, sum},
    {"-", {Number, Number}, [](Args x) -> ExprValue { return x[0].number() - x[1].number(); }},
    {"-", {Vector, Vector}, difference},
    {"-", {Matrix, Matrix}, difference},
    {"-", {Number}, negated},
    {"-", {Vector}, negated},
    {"-", {Matrix}, negated},
    {"*", {Number, Number}, [](Args x) -> ExprValue { return x[0].number() * x[1].number(); }},
    {"*", {Matrix, Matrix}, matrix_times},
    {"*", {Matrix, Vector}, matrix_times},
    {"*", {Matrix, Point}, mapped_point},
    {"*", {Number, Vector}, number_times},
    {"*", {Number, Matrix}, number_times},
    {"*", {Vector, Number}, times_number},
    {"*", {Matrix, Number}, times_number},
    {"/", {Number, Number}, [](Args x) -> ExprValue { return x[0].number() / x[1].number(); }},
    {"/", {Vector, Number}, quotient},
    {"/", {Matrix, Number}, quotient},
    {"^", {Number, Number}, [](Args x) -> ExprValue { return std::pow(x[0].number(), x[1].number()); }},
    {"<", {Number, Number}, [](Args x) { return truth(x, x[0].number() < x[1].number()); }},
    {">", {Number, Number}, [](Args x) { return truth(x, x[0].number() > x[1].number()); }},
    {"<=", {Number, Number}, [](Args x) { return truth(x, x[0].number() <= x[1].number()); }},
    {">=", {Number, Number}, [](Args x) { return truth(x, x[0].number() >= x[1].number()); }},

    {"sin", {Number}, each<sin_of>, "sin(a)", "The sine of an angle in degrees."},
    {"cos", {Number}, each<cos_of>, "cos(a)", "The cosine."},
    {"tan", {Number}, each<tan_of>, "tan(a)", "The tangent. It has no value at 90."},
    {"asin", {Number}, each<asin_of>, "asin(x)", "The angle with this sine, in degrees."},
    {"acos", {Number}, each<acos_of>, "acos(x)", "The angle with this cosine."},
    {"atan", {Number}, each<atan_of>, "atan(x)", "The angle with this tangent."},
    {"atan2", {Number, Number}, [](Args x) -> ExprValue { return from_radians(std::atan2(x[0].number(), x[1].number())).value; },
     "atan2(y, x)", "The angle of the direction (x, y)."},
    {"sqrt", {Number}, each<sqrt_of>, "sqrt(x)", "The square root."},
    {"exp", {Number}, each<exp_of>, "exp(x)", "e to the power x."},
    {"log", {Number}, each<log_of>, "log(x)", "The natural logarithm."},
    {"abs", {Number}, each<abs_of>, "abs(x)", "A number, or each of a vector's, without its sign."},
    {"abs", {Vector}, each<abs_of>},
    {"sign", {Number}, each<sign_of>, "sign(x)", "-1, 0 or 1."},
    {"floor", {Number}, each<floor_of>, "floor(x)", "A number or a vector, rounded down."},
    {"floor", {Vector}, each<floor_of>},
    {"ceil", {Number}, each<ceil_of>, "ceil(x)", "A number or a vector, rounded up."},
    {"ceil", {Vector}, each<ceil_of>},
    {"round", {Number}, each<round_of>, "round(x)", "A number or a vector, rounded, with halves away from 0."},
    {"round", {Vector}, each<round_of>},
    {"mod", {Number, Number},
     [](Args x) -> ExprValue { return x[0].number() - x[1].number() * std::floor(x[0].number() / x[1].number()); },
     "mod(x, y)", "The remainder, with the sign of y: mod(-1, 3) is 2."},
    {"clamp", {Number, Number, Number},
     [](Args x) -> ExprValue {
       return std::isnan(x[1].number()) || std::isnan(x[2].number()) ? std::nan("")
                                                                     : std::min(std::max(x[0].number(), x[1].number()), x[2].number());
     },
     "clamp(x, low, high)", "x, kept between the two."},
    {"min", {Number, Number}, [](Args x) { return std::isnan(x[1].number()) || x[1].number() < x[0].number() ? x[1] : x[0]; },
     "min(x, y, ...)", "The least.", true},
    {"max", {Number, Number}, [](Args x) { return std::isnan(x[1].number()) || x[0].number() < x[1].number() ? x[1] : x[0]; },
     "max(x, y, ...)", "The greatest.", true},

    {"if", {Number, Any, Any}, [](Args x) { return x[0].has_answer() ? x[x[0].number() != 0 ? 1 : 2] : x[1].unanswered(x[0].reason); },
     "if(a < b, c, d)", "c if the test holds, and otherwise d. It takes <, >, <= or >=."},
    {"lerp", {Number, Number, Number}, mixed, "lerp(a, b, t)", "From a at 0 to b at 1: numbers, vectors or matrices."},
    {"lerp", {Vector, Vector, Number}, mixed},
    {"lerp", {Matrix, Matrix, Number}, mixed},
    {"dot", {Vector, Vector}, [](Args x) -> ExprValue { return glm::dot(x[0].cells[0], x[1].cells[0]); }, "dot(u, v)", "The dot product."},
    {"cross", {Vector2, Vector2}, [](Args x) -> ExprValue { return glm::cross(Vec3(x[0].cells[0]), Vec3(x[1].cells[0])).z; },
     "cross(u, v)", "The cross product. In the plane it is a number: the signed area."},
    {"cross", {Vector3, Vector3}, [](Args x) { return like(x[0], {Vec4{glm::cross(Vec3(x[0].cells[0]), Vec3(x[1].cells[0])), 0}, {}, {}, {}}); }},
    {"length", {Vector}, [](Args x) -> ExprValue { return glm::length(x[0].cells[0]); }, "length(v)", "The length of a vector."},
    {"normalize", {Vector}, normalized, "normalize(v)", "The vector of length 1 in that direction."},
    {"det", {Matrix}, [](Args x) -> ExprValue { return glm::determinant(filled_out(x[0])); }, "det(M)", "The determinant."},
    {"transpose", {Matrix}, [](Args x) { return like(x[0], glm::transpose(x[0].cells)); }, "transpose(M)", "Its rows as columns."},
    {"inverse", {Matrix}, inverse_of, "inverse(M)", "The matrix that undoes it. A collapsed one has none."},
    {"svd", {Matrix2}, [](Args x) { return ExprValue(ValueType::Svd, 2, x[0].cells); },
     "svd(M)", "Its parts .U, .S and .V, where M = U · S · transpose(V). For 2 × 2 and 3 × 3."},
    {"svd", {Matrix3}, [](Args x) { return ExprValue(ValueType::Svd, 3, x[0].cells); }},
    {"eigen", {Matrix2}, [](Args x) { return ExprValue(ValueType::Eigen, 2, x[0].cells); },
     "eigen(M)", "Its .values, the greater first, and its .vectors, as unit columns. For 2 × 2."},
    {"rotate", {Number}, [](Args x) { return plane_map({cos_of(x[0].number()), sin_of(x[0].number()), 0 - sin_of(x[0].number()), cos_of(x[0].number())}); },
     "rotate(a)", "The 3 × 3 matrix that turns the plane, from x towards y."},
    {"scale", {Number, Number}, [](Args x) { return plane_map({x[0].number(), 0, 0, x[1].number()}); },
     "scale(x, y)", "The one that stretches it. With one number, evenly. With three, a 4 × 4 matrix."},
    {"scale", {Number}, [](Args x) { return plane_map(Mat2{x[0].number()}); }},
    {"scale", {Number, Number, Number}, [](Args x) { return stretched(three_numbers(x)); }},
    {"skew", {Number, Number}, skewing, "skew(x, y)", "The one that leans it by skewX and skewY."},
    {"translate", {Number, Number}, [](Args x) { return plane_map(Mat2{1}, {x[0].number(), x[1].number()}); },
     "translate(x, y)", "The one that moves it. It takes a vector too. With three numbers, a 4 × 4 matrix."},
    {"translate", {Vector2}, [](Args x) { return plane_map(Mat2{1}, Vec2(x[0].cells[0])); }},
    {"translate", {Number, Number, Number}, [](Args x) { return space_map(moved_by(three_numbers(x))); }},
    {"translate", {Vector3}, [](Args x) { return space_map(moved_by(vector_in(x[0]))); }},
    {"reflect", {Vector2, Vector2}, reflection, "reflect(p, q)", "The one that mirrors it in the line through two points."},

    {"rotateX", {Number}, rotated<0>, "rotateX(a)", "The 4 × 4 matrix that turns space about x, from y towards z."},
    {"rotateY", {Number}, rotated<1>, "rotateY(a)", "About y, from z towards x."},
    {"rotateZ", {Number}, rotated<2>, "rotateZ(a)", "About z, from x towards y."},
    {"axisAngle", {Vector3, Number}, axis_angle, "axisAngle(axis, a)", "About any axis, by the right-hand rule."},
    {"euler", {Number, Number, Number},
     [](Args x) { return space_map(turned(0, x[0].number()) * turned(1, x[1].number()) * turned(2, x[2].number())); },
     "euler(x, y, z)", "rotateX(x) * rotateY(y) * rotateZ(z)."},
    {"quat", {Number, Number, Number, Number}, [](Args x) { return quaternion({three_numbers(x), x[3].number()}); },
     "quat(x, y, z, w)", "The rotation of a quaternion, which is normalized first. It takes a vector too."},
    {"quat", {Vector4}, [](Args x) { return quaternion(x[0].cells[0]); }},
    {"slerp", {Matrix, Matrix, Number}, slerp_of, "slerp(A, B, t)", "From the rotation of A to that of B, the shorter way, at an even speed."},
    {"lookAt", {Vector3, Vector3, Vector3},
     [](Args x) { return space_map(look_at(vector_in(x[0]), vector_in(x[1]), vector_in(x[2])), no_look_at); },
     "lookAt(eye, target, up)", "A view matrix: it takes the eye to the origin, looking down -z."},
    {"perspective", {Number, Number, Number, Number},
     [](Args x) { return space_map(perspective_of({x[0].number()}, x[1].number(), x[2].number(), x[3].number()), no_projection); },
     "perspective(fov, aspect, near, far)", "OpenGL's projection. fov is vertical."},
    {"ortho", {Number, Number, Number, Number, Number, Number},
     [](Args x) {
       return space_map(ortho_of({x[0].number(), x[2].number(), x[4].number()}, {x[1].number(), x[3].number(), x[5].number()}), no_projection);
     },
     "ortho(left, right, bottom, top, near, far)", "Its projection with no perspective."},
});
// clang-format on

bool accepts(const Function& form, Args arguments) {
  if (form.count() != arguments.size()) return false;
  const ExprValue* model = nullptr;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const ExprValue& given = arguments[i];
    const Takes wanted = form.takes.at(i);
    if (model == nullptr && wanted != Number) model = &given;
    const ValueType type = wanted == Any                                                ? model->type
                           : wanted == Number                                           ? ValueType::Number
                           : wanted == Matrix || wanted == Matrix2 || wanted == Matrix3 ? ValueType::Matrix
                                                                                        : ValueType::Vector;
    const int size = wanted == Number                         ? 1
                     : wanted == Vector2 || wanted == Matrix2 ? 2
                     : wanted == Vector4                      ? 4
                     : wanted == Vector3 || wanted == Matrix3 ? 3
                                                              : model->size - (wanted == Point ? 1 : 0);
    if (!given.is(type, size)) return false;
  }
  return true;
}

std::string joined_by_and(const std::vector<std::string>& parts) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i)
    text.append(i == 0 ? "" : i + 1 == parts.size() ? " and " : ", ").append(parts[i]);
  return text;
}

std::string wanted_by(const Function& form) {
  static constexpr std::array names{"",
                                    "a number",
                                    "a vector",
                                    "a matrix",
                                    "a vector of 2",
                                    "a vector of 3",
                                    "a vector of 4",
                                    "a 2 × 2 matrix",
                                    "a 3 × 3 matrix"};
  if (form.takes[1] == Any) return "a test and two values of one type";
  if (std::ranges::count(form.takes, Number) == static_cast<std::ptrdiff_t>(form.count()))
    return std::array{"one number",   "two numbers",  "three numbers",
                      "four numbers", "five numbers", "six numbers"}
        .at(form.count() - 1);
  std::vector<std::string> parts;
  for (const Takes one : std::span(form.takes).first(form.count()))
    parts.emplace_back(names.at(static_cast<std::size_t>(one)));
  if (form.takes[0] == form.takes[1] && form.takes[0] <= Matrix) {
    parts.erase(parts.begin());
    parts.front() = form.takes[0] == Vector ? "two vectors of one size" : "two matrices of one size";
  }
  return joined_by_and(parts);
}

std::string advice_on_types(std::span<const Function> forms, Args arguments) {
  const bool has_both_sizes =
      std::ranges::any_of(arguments, [](const ExprValue& one) { return one.is(ValueType::Matrix, 3); }) &&
      (forms.front().takes[0] == Matrix2 ||
       std::ranges::any_of(arguments, [](const ExprValue& one) { return one.is(ValueType::Matrix, 2); }));
  std::string linear = has_both_sizes ? " M.linear is the 2 × 2 part of a 3 × 3 matrix." : "";
  if (arguments.size() == 2 && arguments[0].type == ValueType::Matrix &&
      arguments[1].type == ValueType::Matrix && arguments[0].size + arguments[1].size == 7)
    linear =
        " M.linear is the 3 × 3 part of a 4 × 4 matrix. In a space, use rotateZ, and three numbers in scale "
        "and translate.";
  if (!forms.front().usage.empty()) return " " + what_it_takes(forms) + linear;
  if (arguments.front().type == ValueType::Matrix && forms.front().name == "^")
    return " Write inverse(M), transpose(M) or M * M.";
  if (arguments.front().type != ValueType::Vector || forms.front().name != "*") return linear;
  return arguments.back().type == ValueType::Vector ? " Use dot or cross."
                                                    : " Vectors are columns, so the matrix comes first.";
}

/// The forms before this one that take numbers also give a number.
constexpr std::size_t forms_of_numbers =
    std::ranges::find(function_table, std::string_view("dot"), &Function::name) - function_table.begin();

/// With the form inlined, all of an ExprValue but its number falls away.
template <std::size_t index>
[[gnu::flatten]] void over_columns(const double* const* columns, std::span<double> results) {
  constexpr Function form = function_table[index];
  constexpr std::size_t count = std::ranges::find(form.takes, Nothing) - form.takes.begin();
  const std::array<const double*, 3> from{columns[0], columns[count > 1 ? 1 : 0], columns[count - 1]};
  for (std::size_t row = 0; row < results.size(); ++row) {
    const std::array<ExprValue, 3> arguments{from[0][row], from[1][row], from[2][row]};
    results[row] = form.apply({arguments.data(), count}).number();
  }
}

template <std::size_t index>
constexpr ColumnFunction column_function_at() {
  constexpr auto is_number = [](Takes one) { return one == Number || one == Any || one == Nothing; };
  if constexpr (std::ranges::all_of(function_table[index].takes, is_number)) return over_columns<index>;
  return nullptr;
}

}  // namespace

ColumnFunction column_function(std::span<const Function> forms, Args arguments) {
  static constexpr auto all = []<std::size_t... index>(std::index_sequence<index...>) {
    return std::array{column_function_at<index>()...};
  }
  (std::make_index_sequence<forms_of_numbers>());
  const auto form = std::ranges::find_if(forms, [&](const Function& one) { return accepts(one, arguments); });
  const auto index = static_cast<std::size_t>(std::to_address(form) - function_table.data());
  const bool takes_numbers =
      std::ranges::count(arguments, ValueType::Number, &ExprValue::type) == std::ssize(arguments);
  return form != forms.end() && takes_numbers && index < all.size() ? all.at(index) : nullptr;
}

std::size_t Function::count() const { return std::ranges::find(takes, Nothing) - takes.begin(); }

std::span<const Function> all_functions() { return function_table; }

std::span<const Function> forms_of(std::string_view name) {
  const auto first = std::ranges::find(function_table, name, &Function::name);
  return {first,
          std::find_if(first, function_table.end(), [&](const Function& form) { return form.name != name; })};
}

ExprValue call(std::span<const Function> forms, Args arguments) {
  for (const Function& form : forms) {
    if (!accepts(form, arguments)) continue;
    ExprValue result = form.apply(arguments);
    // What `if` leaves out is no cause.
    if (result.has_answer() || form.takes[1] == Any) return result;
    const auto cause = std::ranges::find_if_not(arguments, &ExprValue::has_answer);
    if (cause != arguments.end()) result.reason = cause->reason;
    return result;
  }
  std::vector<std::string> given;
  for (const ExprValue& argument : arguments) given.push_back(argument.type_name());
  throw Error(std::string(forms.front().name) + " cannot take " + joined_by_and(given) + "." +
              advice_on_types(forms, arguments));
}

std::string what_it_takes(std::span<const Function> forms) {
  std::string text = std::string(forms.front().name) + " takes ";
  for (const Function& form : forms)
    text.append(&form == forms.data() ? "" : ", or ").append(wanted_by(form));
  return text + ".";
}

}  // namespace skewlab
