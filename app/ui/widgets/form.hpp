#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include "model/property.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/highlight.hpp"
#include "ui/widgets/notices.hpp"

namespace skewlab {

struct RowOptions {
  /// What a link or an unset number comes to, such as an image's own width.
  std::optional<double> automatic;
  /// Shows a diamond that keys it, after the label of a number or colour.
  std::function<void(const Rect& area, bool pointed_at)> key_button;
};

/// Rows that edit properties.
class Form {
 public:
  /// What is typed wrongly becomes a notice.
  explicit Form(Notices& notices) : notices_(notices) {}

  /// One row for any property: its name, a control that suits its kind, a reset button and a tooltip. Returns
  /// the new value when the user changes it.
  [[nodiscard]] std::optional<Value> row(const PropertyInfo& property, const Value& value,
                                         const RowOptions& options = {});

  /// Only the box of a text, which fills `area`.
  [[nodiscard]] std::optional<Value> text_box(const PropertyInfo& property, const Value& value,
                                              const Rect& area);

  /// Rows for a whole table, under a heading for each group. Calls `changed(property, value)`.
  template <typename Owner, typename Changed>
  void rows(const PropertyTable<Owner>& table, const Owner& owner, Changed changed,
            const PropertyInfo* left_out = nullptr) {
    std::string_view group;
    for (const Property<Owner>& property : table) {
      if (&property == left_out) continue;
      if (std::exchange(group, property.group) != property.group) widget::section(group);
      if (const std::optional<Value> value = row(property, property.get(owner))) changed(property, *value);
    }
  }

  /// Call once in each frame, after all rows.
  void end_frame() {
    fields.end_frame();
    highlight.end_frame();
  }

  Fields fields;
  Highlight highlight;
  /// What named colours are shown as.
  ColorScheme scheme;
  /// Whether the value that row() last returned came from a drag.
  bool was_dragged = false;

 private:
  Notices& notices_;
};

/// The colour of the property's factor, if it has one.
[[nodiscard]] std::optional<Color> property_color(const PropertyInfo& property);

}  // namespace skewlab
