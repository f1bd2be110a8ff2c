#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engines/algebra.hpp"
#include "engines/transform_string.hpp"

namespace skewlab::engines {
namespace {

Affine matrix_compose(const Values& v) {
  const auto& list = *v.at("matrix").get<Json::Array>();
  if (list.size() != 6 ||
      !std::ranges::all_of(list, [](const Json& cell) { return cell.get<double>() != nullptr; }))
    throw Error("a matrix is six numbers: [a, b, c, d, e, f].");
  std::array<double, 6> cells{};
  std::ranges::transform(list, cells.begin(), [](const Json& cell) { return *cell.get<double>(); });
  return Affine::from_cells(cells);
}

void matrix_solve(const Placed& own, double /*degrees*/, Values& out) {
  const std::array<double, 6> cells = own.matrix.cells();
  out.set("matrix", Json::Array(cells.begin(), cells.end()));
}

std::string matrix_code(const Values& v) { return std::string(trim(write_json(v.at("matrix")))); }

Reading matrix_read(const Engine& engine, std::string_view text) {
  if (trim(text).starts_with('{')) return read_properties(engine, text);
  const Affine matrix = parse_transform(text, Syntax::Pasted);
  return {matrix, {matrix}};
}

}  // namespace

const Engine& matrix_engine() {
  using enum Role;
  static const Engine engine{.id = "matrix",
                             .title = "Matrix",
                             .defaults = {{"matrix", Json::Array{1, 0, 0, 1, 0, 0}, Notation}},
                             .compose = matrix_compose,
                             .solve = matrix_solve,
                             .code = matrix_code,
                             .read = matrix_read};
  return engine;
}

}  // namespace skewlab::engines
