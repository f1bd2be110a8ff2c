#include "expr/expr_value.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "math/spectrum.hpp"
#include "math/svd.hpp"
#include "math/turns.hpp"

namespace skewlab {
namespace {

using Type = ExprValue::Type;

constexpr std::array<std::string_view, 12> all_parts{"x",    "y", "z", "w", "linear", "translation",
                                                     "quat", "U", "S", "V", "values", "vectors"};

ExprValue svd_part(const ExprValue& value, std::size_t which) {
  const Svd parts = svd_of(Mat3(value.cells), value.size);
  const Mat3 stretches{parts.s.x, 0, 0, 0, parts.s.y, 0, 0, 0, parts.s.z};
  return {Type::Matrix, value.size, Mat4(which == 0 ? parts.u : which == 1 ? stretches : parts.v)};
}

ExprValue eigen_part(const ExprValue& value, bool wants_vectors) {
  auto [lines, is_even] = eigenlines(Mat2(value.cells));
  if (is_even) lines = {{{1, 0}, value.number()}, {{0, 1}, value.number()}};
  ExprValue result(wants_vectors ? Type::Matrix : Type::Vector, 2, Mat4{0});
  if (lines.empty()) return result.unanswered("Every direction turns: the eigenvalues are complex.");
  // A pure shear has one line, twice.
  if (lines.front().value < lines.back().value) std::swap(lines.front(), lines.back());
  for (const int i : {0, 1}) {
    const Eigenline& line = i == 0 ? lines.front() : lines.back();
    const Vec2 direction =
        glm::normalize(line.direction) * (line.direction.x + line.direction.y < 0 ? -1.0 : 1.0);
    if (wants_vectors) result.cells[i] = {direction, 0, 0};
    if (!wants_vectors) result.cells[0][i] = line.value;
  }
  return result;
}

}  // namespace

ExprValue::ExprValue(Type sort, int rows, const Mat4& all) : type(sort), size(rows) {
  for (int column = 0; column < columns(); ++column) {
    for (int row = 0; row < size; ++row) cells[column][row] = all[column][row];
  }
}

ExprValue ExprValue::unanswered(const char* why) const {
  ExprValue result(type, size, cells * std::nan(""));
  result.reason = why;
  return result;
}

bool ExprValue::has_answer() const {
  return type == Type::Number ? std::isfinite(number()) : is_finite(cells);
}

std::string ExprValue::type_name() const {
  const std::string count = std::to_string(size);
  if (type <= Type::Vector) return type == Type::Number ? "a number" : "a vector of " + count;
  if (type == Type::Matrix) return "a " + count + " × " + count + " matrix";
  return type == Type::Svd ? "what svd gives" : "what eigen gives";
}

std::string ExprValue::written(const std::function<std::string(double)>& write) const {
  if (type == Type::Number) return write(number());
  std::string text;
  for (int row = 0; row < size; ++row) {
    text.append(row == 0 ? "[" : ", ").append(type == Type::Vector ? "" : "[");
    for (int column = 0; column < columns(); ++column)
      text.append(column == 0 ? "" : ", ").append(write(cells[column][row]));
    text.append(type == Type::Vector ? "" : "]");
  }
  return type <= Type::Matrix ? text + "]" : (type == Type::Svd ? "svd(" : "eigen(") + text + "])";
}

std::span<const std::string_view> part_names() { return all_parts; }

std::span<const std::string_view> parts_of(const ExprValue& value) {
  switch (value.type) {
    case Type::Vector: return part_names().first(value.size);
    case Type::Matrix: return part_names().subspan(4, value.size > 2 ? 3 : 0);
    case Type::Svd: return part_names().subspan(7, 3);
    case Type::Eigen: return part_names().last(2);
    default: return {};
  }
}

ExprValue part_of(const ExprValue& value, std::string_view name) {
  const std::span<const std::string_view> known = parts_of(value);
  const auto which = static_cast<std::size_t>(std::ranges::find(known, name) - known.begin());
  if (which == known.size())
    throw Error(value.type_name() + " has no part " + in_quotes(name) + "." +
                (known.empty() ? "" : " It has " + list_choices(known) + ".") +
                (value.type == Type::Matrix ? " A cell is M[row, column], from 0." : ""));
  const auto part = [&](const ExprValue& whole) -> ExprValue {
    if (whole.type == Type::Vector) return whole.cells[0][static_cast<int>(which)];
    if (whole.type != Type::Matrix)
      return whole.type == Type::Svd ? svd_part(whole, which) : eigen_part(whole, which == 1);
    if (which == 2) return {Type::Vector, 4, {quaternion_of(whole.cells), {}, {}, {}}};
    const int last = whole.size - 1;
    return which == 0 ? ExprValue(Type::Matrix, last, whole.cells)
                      : ExprValue(Type::Vector, last, {whole.cells[last], {}, {}, {}});
  };
  return value.has_answer() ? part(value) : part({value.type, value.size, Mat4{1}}).unanswered(value.reason);
}

}  // namespace skewlab
