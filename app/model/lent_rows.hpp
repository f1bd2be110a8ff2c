// Fields that two kinds have in common. One of the two lists their rows, and the other takes them by their
// Feature.
#pragma once

#include <optional>
#include <string>

#include "model/props.hpp"

namespace skewlab {

/// Of a plane or a space.
struct CoordinateFields {
  /// See pair_of().
  Value unit = 100.0;
  NumberList range{-4, -3, 4, 3};
  std::optional<double> tick_size;

  bool operator==(const CoordinateFields&) const = default;
};

/// unit, range and tickSize.
[[nodiscard]] EntityRows coordinate_rows();

/// Of a matrix or a view.
struct SubjectFields {
  std::string of;

  bool operator==(const SubjectFields&) const = default;
};

[[nodiscard]] EntityProperty subject_row();

}  // namespace skewlab
