#include "ui/panels/value_rows.hpp"

#include <string>

#include "base/number.hpp"

namespace skewlab {
namespace {

std::string reading_of(const ExprValue& value) {
  if (!value.has_answer()) return value.reason != nullptr ? value.reason : "It has no value.";
  std::string text;
  for (const std::string_view name :
       value.type > ExprValue::Type::Matrix ? parts_of(value) : std::span<const std::string_view>())
    text.append(text.empty() ? "" : "\n").append(name).append(" ").append(reading_of(part_of(value, name)));
  return text.empty() ? "= " + value.written([](double number) { return format_brief(number, 3); }) : text;
}

std::optional<std::string> value_field(const Editing& ui, const char* id, const Rect& area,
                                       const std::string& text, Color color) {
  const widget::IdScope scope(id);
  const FieldResult field = ui.form.fields.text(area, text);
  if (!field.typing) {
    paint::box(area, field.hovered ? look().chrome().field_hot : look().chrome().field);
    paint::fitted_text(text, {area.min + Vec2{px(8), 0}, area.max - Vec2{px(4), 0}}, color);
  }
  return field.typed;
}

void value_row(const Editing& ui, const NamedValue& named, const KnownValue& known) {
  const widget::IdScope scope(named.name);
  Rect row = widget::take_row(27);
  const Rect name_area = widget::cut_left(row, px(80));
  widget::cut_left(row, px(4));
  const Rect button = widget::cut_right(row, px(27));
  if (const auto name = value_field(ui, "name", name_area, named.name, look().colors().text))
    ui.act(action::SetNamedValue{named.name, NamedValue{std::string(trim(*name)), named.expression}});
  ui.form.fields.is_expression = true;
  const auto typed = value_field(ui, "expression", row, named.expression.text(), look().colors().move);
  ui.form.fields.is_expression = false;
  if (typed)
    ui.notices.attempt([&] {
      ui.editor().apply(action::SetNamedValue{named.name, NamedValue{named.name, read_named_value(*typed)}});
    });
  if (widget::icon_button(paint::Icon::Close, button, "Remove the value", look().colors().muted))
    ui.act(action::SetNamedValue{named.name});
  const bool is_good = known.fault.empty() && known.value.has_answer();
  widget::paragraph(
      known.fault.empty() ? reading_of(known.value) : known.fault.substr(0, known.fault.find('\n')),
      is_good ? look().colors().muted : look().colors().warning, Type::Small);
}

}  // namespace

void value_rows(const Editing& ui) {
  const widget::IdScope scope("let");
  // Copies, since an edit replaces the frame.
  const NamedValues values = ui.editor().frame().settings.let;
  const std::vector<KnownValue> known = ui.editor().frame().values;
  widget::section("Values");
  for (std::size_t i = 0; i < values.size(); ++i) value_row(ui, values[i], known[i]);
  Rect row = widget::take_row(27);
  widget::cut_left(row, px(84));
  widget::cut_right(row, px(27));
  const bool adds = widget::button("Add a value", row);
  widget::tooltip("A name for a number, a vector or a matrix, which any link can use.");
  if (!adds) return;
  std::string name = "k";
  for (int number = 2; find_named(values, name) != nullptr || ui.editor().frame().index_of(name); ++number)
    name = "k" + std::to_string(number);
  ui.act(action::SetNamedValue{"", NamedValue{name, Expression(1.0)}});
}

}  // namespace skewlab
