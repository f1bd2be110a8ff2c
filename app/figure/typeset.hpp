#pragma once

#include "figure/matrix_cells.hpp"
#include "figure/sheet.hpp"

// Matrices on the stage, with brackets.
namespace skewlab {

/// A matrix on a panel that finds room as a label does.
void queue_matrix_card(Sheet& sheet, const MatrixCells& cells, Vec2 point, Vec2 away, double gap);

/// Matrices one under another on a panel, shrunk to fit `room`.
void paint_column(Sheet& sheet, const std::vector<MatrixCells>& matrices, const Rect& room);

/// Paints matrices in a row on one panel, with `signs[i]` ("=", or nothing) after matrix i. The row is
/// centred on the stage at the foot of the sheet's room, which it takes, and shrinks to fit.
void paint_equation(Sheet& sheet, const std::vector<MatrixCells>& matrices,
                    const std::vector<std::string>& signs);

}  // namespace skewlab
