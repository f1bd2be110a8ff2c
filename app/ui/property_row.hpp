#pragma once

#include "ui/desk.hpp"

namespace skewlab {

struct RowOptions {
  /// What an unset number comes to, such as an image's own width.
  std::optional<double> automatic;
  /// The entity to key it on, through a diamond after the label.
  const Entity* entity = nullptr;
  /// Off in a talk, where the keyboard belongs to the remote.
  bool typing = true;
};

/// One row of the inspector for any property: its name, a control that suits its kind, a reset button and a
/// tooltip. Returns the new value when the user changes it; what is typed wrongly becomes a notice.
[[nodiscard]] std::optional<Value> property_row(Desk& desk, const PropertyInfo& property, const Value& value,
                                                const RowOptions& options = {});

/// The colour of the property's factor, if it has one.
[[nodiscard]] std::optional<Color> property_color(const PropertyInfo& property);

/// Rows for a whole table, under a heading for each group. Calls `changed(property, value)`.
template <typename Owner, typename Changed>
void property_rows(Desk& desk, const PropertyTable<Owner>& table, const Owner& owner, Changed changed) {
  std::string_view group;
  for (const Property<Owner>& property : table) {
    if (std::exchange(group, property.group) != property.group) widget::section(group);
    if (const std::optional<Value> value = property_row(desk, property, property.get(owner)))
      changed(property, *value);
  }
}

}  // namespace skewlab
