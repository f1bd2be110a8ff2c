// The parts of the entity property table that have files of their own.
#pragma once

#include <utility>

#include "scene/props.hpp"

namespace skewlab {

using EntityRows = PropertyTable<Props>;

template <typename Reach>
[[nodiscard]] EntityProperty entity_row(Reach reach, PropertyInfo info) {
  EntityProperty row = make_property<Props>(reach, std::move(info));
  row.links = row.kind == ValueKind::Number;
  return row;
}

/// What planes, numbers, matrices, paths, ellipses and points are.
[[nodiscard]] EntityRows figure_rows();
[[nodiscard]] EntityRows stroke_rows();
[[nodiscard]] EntityRows overlay_rows();
/// The chain of transforms, and what it takes to be seen in 3D.
[[nodiscard]] EntityRows space_rows();
[[nodiscard]] EntityProperty product_row();

}  // namespace skewlab
