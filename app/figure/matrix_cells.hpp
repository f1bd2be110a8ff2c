#pragma once

#include <array>
#include <string>
#include <vector>

#include "scene/frame.hpp"

// Matrices as text and colours, for the overlays and the panels alike.
namespace skewlab {

struct MatrixCell {
  std::string text;
  Color color;
};

/// A 3 × 3 matrix ready to typeset.
struct MatrixCells {
  std::string heading;
  /// Of the heading and the brackets.
  Color color;
  /// Row by row.
  std::array<MatrixCell, 9> cells;
};

/// Where [a, b, c, d, e, f] stand among the nine cells.
inline constexpr std::array<std::size_t, 6> affine_cell_places{0, 3, 1, 4, 2, 5};

/// A whole matrix, with its columns in the colours of the basis arrows. One that is undefined shows dashes.
[[nodiscard]] MatrixCells matrix_cells(std::string heading, const std::optional<Affine>& matrix,
                                       const Palette& colors, bool in_plane = false);

/// The factor at `place` in factors(pose), with the cells that differ from the identity in its colour.
/// While `progress` has not reached it, it is faint.
[[nodiscard]] MatrixCells factor_cells(const Node& node, std::size_t place, const Palette& colors);

/// Any 3 × 3 matrix, in one colour.
[[nodiscard]] MatrixCells space_cells(std::string heading, const Mat3& matrix, Color color);

/// Rx, Ry or Rz, for `axis` 0, 1 or 2.
[[nodiscard]] MatrixCells turn_cells(int axis, double degrees, const Palette& colors);

}  // namespace skewlab
