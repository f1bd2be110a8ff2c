#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "expr/expr_value.hpp"

// The one table of operators and functions. It gives their types, their help, and the hints in errors, and a
// test holds the manual to it.
namespace skewlab {

/// What an argument must be. Those with no size of their own have that of the first such.
enum class Takes : std::uint8_t {
  Nothing,
  Number,
  Vector,
  Matrix,
  Vector2,
  Vector3,
  Vector4,
  Matrix2,
  Matrix3,
  /// A vector that is one shorter than the matrix.
  Point,
  /// Of the same type as any other of these.
  Any,
};

/// One form of a function. Those of one name stand together.
struct Function {
  using Arguments = std::span<const ExprValue>;

  std::string_view name;
  std::array<Takes, 6> takes;
  ExprValue (*apply)(Arguments);
  /// On the first form of each that has a name: how it is called, and what it gives.
  std::string_view usage;
  std::string_view help;
  /// It takes any number of arguments, two at a time.
  bool folds = false;

  [[nodiscard]] std::size_t count() const;
};

[[nodiscard]] std::span<const Function> all_functions();
/// Empty if no function has the name.
[[nodiscard]] std::span<const Function> forms_of(std::string_view name);
/// Throws if none of the forms takes these types.
[[nodiscard]] ExprValue call(std::span<const Function> forms, Function::Arguments arguments);
/// Applies a function to each row of some columns of numbers, one for each argument. The results may be one
/// of those.
using ColumnFunction = void (*)(const double* const* arguments, std::span<double> results);
/// For the form that takes these. Null unless they and its result are numbers.
[[nodiscard]] ColumnFunction column_function(std::span<const Function> forms, Function::Arguments arguments);
/// "dot takes two vectors of one size."
[[nodiscard]] std::string what_it_takes(std::span<const Function> forms);

}  // namespace skewlab
