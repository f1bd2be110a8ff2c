#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "math/projective.hpp"

namespace skewlab {

/// What an expression comes to: docs/values.md.
struct ExprValue {
  /// The last two hold the matrix that they are of.
  enum class Type : std::uint8_t { Number, Vector, Matrix, Svd, Eigen };

  ExprValue(double number = 0) { cells[0].x = number; }  // NOLINT(google-explicit-constructor)
  /// Of the top left of `all`.
  ExprValue(Type sort, int rows, const Mat4& all);
  [[nodiscard]] static ExprValue of(Vec2 point) { return {Type::Vector, 2, {Vec4{point, 0, 0}, {}, {}, {}}}; }
  [[nodiscard]] static ExprValue of(const Mat3& matrix) { return {Type::Matrix, 3, Mat4(matrix)}; }
  [[nodiscard]] static ExprValue of(const Mat4& matrix) { return {Type::Matrix, 4, matrix}; }
  [[nodiscard]] static ExprValue of(Vec3 point) { return {Type::Vector, 3, {Vec4{point, 0}, {}, {}, {}}}; }
  /// The same type with no numbers. `why` is a sentence for the stage, or null if that is told elsewhere.
  [[nodiscard]] ExprValue unanswered(const char* why) const;

  [[nodiscard]] double number() const { return cells[0].x; }
  [[nodiscard]] int columns() const { return type <= Type::Vector ? 1 : size; }
  [[nodiscard]] bool is(Type sort, int rows) const { return type == sort && size == rows; }
  /// Whether all its numbers are finite.
  [[nodiscard]] bool has_answer() const;
  /// "a vector of 2", "a 3 × 3 matrix".
  [[nodiscard]] std::string type_name() const;
  /// As an expression would have it, with each number as `write` gives it.
  [[nodiscard]] std::string written(const std::function<std::string(double)>& write) const;

  Type type = Type::Number;
  /// Its rows.
  int size = 1;
  /// Column by column. Those that it does not have are 0.
  Mat4 cells{0};
  /// Why it has no answer, if that is known.
  const char* reason = nullptr;
};

/// Those that a value of any type may have.
[[nodiscard]] std::span<const std::string_view> part_names();
/// Those that this one has.
[[nodiscard]] std::span<const std::string_view> parts_of(const ExprValue& value);
/// V.x, M.linear, svd(M).U and so on. Throws if it has no such part.
[[nodiscard]] ExprValue part_of(const ExprValue& value, std::string_view name);

}  // namespace skewlab
