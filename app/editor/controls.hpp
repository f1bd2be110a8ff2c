#pragma once

#include "scene/frame.hpp"

namespace skewlab {

/// The property as a control should treat it for this entity: a number slides from its `min` to its `max`,
/// and in a plane, where 1 is a long way, lengths move finely.
[[nodiscard]] inline PropertyInfo control_for(const EntityProperty& property, const Node& node) {
  PropertyInfo control = static_cast<const PropertyInfo&>(property);
  const MathProps& range = *node.props->math;
  if (property.key == "value" && range.min < range.max) control.slider = Range{range.min, range.max};
  const bool is_in_units =
      node.in_plane != nullptr || (node.props->kind == EntityKind::Plane && property.key == "gridSpacing");
  if (is_in_units && property.unit == Unit::Length && property.key != "strokeWidth" &&
      property.key != "fontSize")
    control.unit = Unit::Factor;
  return control;
}

}  // namespace skewlab
