#pragma once

#include "figure/matrix_cells.hpp"
#include "figure/sheet.hpp"

// Matrices on the stage, with brackets.
namespace skewlab {

/// A matrix on a panel that finds room as a label does.
void queue_matrix_card(Sheet& sheet, const MatrixCells& cells, Vec2 point, Vec2 away, double gap);

/// Matrices one under another on a panel, shrunk to fit `room`.
void paint_column(Sheet& sheet, const std::vector<MatrixCells>& matrices, const Rect& room);

/// The `factors` overlay: M = its factors, across the stage and just above `floor`. Returns the y of its top.
double paint_factor_row(Sheet& sheet, const Node& node, double floor);

/// Paints matrices in a row on one panel, with `signs[i]` ("=", or nothing) after matrix i. The row is
/// centred on the stage above `floor`, and shrinks to fit. Returns the y of its top.
double paint_equation(Sheet& sheet, const std::vector<MatrixCells>& matrices,
                      const std::vector<std::string>& signs, double floor);

}  // namespace skewlab
