#pragma once

namespace skewlab {

/// What the numbers of a drag are rounded to. 0 leaves them free.
struct DragSteps {
  double length = 0;
  double degrees = 0;
  double factor = 0;
  /// Of a matrix's first two columns.
  double cell = 0;
};

}  // namespace skewlab
