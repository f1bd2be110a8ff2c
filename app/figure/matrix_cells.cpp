#include "figure/matrix_cells.hpp"

#include <algorithm>

#include "base/number.hpp"

namespace skewlab {
namespace {

MatrixCells identity_cells(std::string heading, Color color, const Palette& colors, std::size_t side = 3) {
  MatrixCells result{std::move(heading), color};
  for (std::size_t i = 0; i < side * side; ++i)
    result.cells.push_back({i % (side + 1) == 0 ? "1" : "0", colors.muted});
  return result;
}

/// Large numbers give up decimals, so that a cell stays about five characters wide.
int decimals_for(double value, bool is_offset) {
  const double size = std::abs(value);
  return size >= 999.95 ? 0 : is_offset || size >= 99.995 ? 1 : 2;
}

/// The column and row of a 4 × 4 matrix that a cell shows. A side of 3 leaves out z.
glm::ivec2 place_of(std::size_t cell, std::size_t side) {
  const glm::ivec2 place(cell % side, cell / side);
  return side == 4 ? place : place + place / 2;
}

std::string cell_text(double value, glm::ivec2 place, bool in_plane, bool is_brief) {
  // The cells that make a perspective are a few thousandths.
  if (place.y == 3 && place.x < 3 && std::abs(value) < 0.1) return format_display(value, 4);
  const bool is_offset = place.x == 3 && place.y < 3;
  const int decimals = decimals_for(value, is_offset && !in_plane);
  return is_offset && is_brief ? format_brief(value, decimals) : format_display(value, decimals);
}

MatrixCells term_cells(const Node& node, const FactorTerm& term, std::size_t side, const Palette& colors) {
  const Color color = faded(color_of(node, term, colors), 0.35 + 0.65 * term.applied);
  MatrixCells result = identity_cells(replace_all(term.name, "(-", "(−"), color, colors, side);
  const double undefined = std::nan("");
  const Vec2 skew = term.factor ? node.props->pose.skew : Vec2{90};
  const Mat4 matrix = term.matrix.value_or(
      in_space({{1, tangent({skew.y}).value_or(undefined), tangent({skew.x}).value_or(undefined), 1}}));
  for (std::size_t i = 0; i < result.cells.size(); ++i) {
    const glm::ivec2 place = place_of(i, side);
    if (const double value = matrix[place.x][place.y]; value != Mat4{1}[place.x][place.y])
      result.cells[i] = {cell_text(value, place, node.in_plane != nullptr, true), color};
  }
  return result;
}

}  // namespace

MatrixCells matrix_cells(std::string heading, const std::optional<Affine>& matrix, const Palette& colors,
                         bool in_plane) {
  MatrixCells result = identity_cells(std::move(heading), colors.text, colors);
  for (std::size_t i = 0; i < affine_cell_places.size(); ++i) {
    const double value = matrix ? matrix->cells()[i] : std::nan("");
    result.cells[affine_cell_places[i]] = {format_display(value, decimals_for(value, i >= 4 && !in_plane)),
                                           std::array{colors.x_axis, colors.y_axis, colors.text}[i / 2]};
  }
  return result;
}

MatrixCells matrix3d_cells(std::string heading, const std::optional<Mat4>& matrix, std::size_t side,
                           const Palette& colors, bool in_plane) {
  if (side == 3 && (!matrix || flattened(*matrix)))
    return matrix_cells(std::move(heading), matrix ? flattened(*matrix) : std::nullopt, colors, in_plane);
  MatrixCells result = identity_cells(std::move(heading), colors.text, colors, side);
  for (std::size_t i = 0; i < result.cells.size(); ++i) {
    const glm::ivec2 place = place_of(i, side);
    const double value = matrix ? (*matrix)[place.x][place.y] : std::nan("");
    if (place.y == 3 && value == Mat4{1}[place.x][3]) continue;
    const Color color = std::array{colors.x_axis, colors.y_axis, colors.move, colors.text}.at(place.x);
    result.cells[i] = {cell_text(value, place, in_plane, false), place.y == 3 ? colors.eigen : color};
  }
  return result;
}

Color color_of(const engines::Step& step, const Palette& colors) {
  if (step.name.starts_with("translate")) return colors.of(Factor::Move);
  for (const Factor factor : {Factor::Rotate, Factor::Scale, Factor::Skew}) {
    if (step.name.starts_with(verb(factor))) return colors.of(factor);
  }
  return step.name == "perspective" ? colors.eigen : colors.text;
}

Color color_of(const Node& node, const FactorTerm& term, const Palette& colors) {
  if (term.factor) return colors.of(*term.factor);
  if (term.step) return color_of(node.steps()[*term.step], colors);
  return term.is_played ? colors.text : colors.eigen;
}

std::vector<MatrixCells> equation_cells(const Node& node, Product product, std::span<const FactorTerm> terms,
                                        const Palette& colors) {
  const bool is_flat =
      std::ranges::all_of(terms, [](const FactorTerm& term) { return !term.matrix || is_2d(*term.matrix); });
  const std::size_t side = is_flat && !node.is_in_space() ? 3 : 4;
  const bool in_plane = node.in_plane != nullptr;
  std::vector<MatrixCells> all{product == Product::Own
                                   ? matrix3d_cells("M", node.local3d(), side, colors, in_plane)
                                   : matrix3d_cells(node.is_in_space() ? "in the space"
                                                    : in_plane         ? "in the plane"
                                                                       : "world",
                                                    product_of(terms), side, colors, in_plane)};
  for (const FactorTerm& term : terms) all.push_back(term_cells(node, term, side, colors));
  return all;
}

MatrixCells space_cells(std::string heading, const Mat3& matrix, Color color) {
  MatrixCells result{std::move(heading), color, std::vector<MatrixCell>(9)};
  for (int i = 0; i < 9; ++i) result.cells[i] = {format_display(matrix[i % 3][i / 3], 2), color};
  return result;
}

MatrixCells turn_cells(int axis, double degrees, const Palette& colors) {
  const Color color = std::array{colors.x_axis, colors.y_axis, colors.rotate}[axis];
  const std::string heading = std::array{"Rx(", "Ry(", "Rz("}[axis] + format_display(degrees, 0) + "°)";
  MatrixCells result =
      space_cells(heading, std::array{rotation_x, rotation_y, rotation_z}[axis]({degrees}), color);
  const MatrixCells identity = identity_cells("", color, colors);
  for (int i = 0; i < 9; ++i) {
    if (i % 3 == axis || i / 3 == axis) result.cells[i] = identity.cells[i];
  }
  return result;
}

}  // namespace skewlab
