#include "figure/matrix_cells.hpp"

#include "base/number.hpp"

namespace skewlab {
namespace {

MatrixCells identity_cells(std::string heading, Color color, const Palette& colors) {
  MatrixCells result{std::move(heading), color};
  for (std::size_t i = 0; i < result.cells.size(); ++i)
    result.cells[i] = {i % 4 == 0 ? "1" : "0", faded(colors.muted, 0.62)};
  return result;
}

/// Large numbers give up decimals, so that a cell stays about five characters wide.
int decimals_for(double value, bool is_offset) {
  const double size = std::abs(value);
  return size >= 999.95 ? 0 : is_offset || size >= 99.995 ? 1 : 2;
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

MatrixCells factor_cells(const Node& node, std::size_t place, const Palette& colors) {
  const Pose& pose = node.props->pose;
  const std::vector<Factor> all = factors(pose);
  const Factor factor = all[place];
  const Color color =
      faded(colors.of(factor), 0.35 + 0.65 * factor_progress(place, all.size(), node.props->progress));
  MatrixCells result =
      identity_cells(std::string(symbol(factor)) + " · " + std::string(verb(factor)), color, colors);
  const double undefined = std::nan("");
  const Affine matrix = factor_matrix(factor, pose, node.size)
                            .value_or(Affine{{1, tangent({pose.skew.y}).value_or(undefined),
                                              tangent({pose.skew.x}).value_or(undefined), 1}});
  for (std::size_t i = 0; i < affine_cell_places.size(); ++i) {
    const double value = matrix.cells()[i];
    if (value == Affine{}.cells()[i]) continue;
    const int decimals = decimals_for(value, i >= 4 && node.in_plane == nullptr);
    result.cells[affine_cell_places[i]] = {
        i >= 4 ? format_brief(value, decimals) : format_display(value, decimals), color};
  }
  return result;
}

MatrixCells space_cells(std::string heading, const Mat3& matrix, Color color) {
  MatrixCells result{std::move(heading), color};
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
