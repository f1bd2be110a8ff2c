#include "ui/widgets/form.hpp"

#include "base/number.hpp"
#include "expr/expression.hpp"

namespace skewlab {
namespace {

using widget::cut_left;
using widget::cut_right;

/// A number may also be typed as a sum, such as 690+100.
Value typed_value(const PropertyInfo& property, const std::string& typed) {
  try {
    return parse_value(property, typed);
  } catch (const Error&) {
    if (property.kind != ValueKind::Number || typed.find_first_of("+-*/^(", 1) == std::string::npos ||
        typed.find('{') != std::string::npos)
      throw;
    const Expression sum(typed);
    if (!sum.references().empty() || sum.reads_time())
      throw Error("To follow other values, put it in braces: {" + typed + "}.");
    const ExprValue result = sum.evaluate({});
    if (result.type != ExprValue::Type::Number || !std::isfinite(result.number()))
      throw Error(in_quotes(typed) + " comes to no number.");
    // Fifteen digits, since 0.1 + 0.2 is meant to be 0.3.
    const int whole_digits = static_cast<int>(std::log10(std::max(1.0, std::abs(result.number()))));
    return parse_value(property, format_rounded(result.number(), std::max(0, 14 - whole_digits)));
  }
}

struct Row {
  Form& form;
  Notices& notices;
  const PropertyInfo& property;
  const Value& value;
  Rect area;

  [[nodiscard]] std::optional<Value> parsed(const std::optional<std::string>& typed) const {
    std::optional<Value> result;
    if (!typed) return result;
    notices.attempt([&] {
      if (property.kind == ValueKind::Text)
        result = *typed;
      else
        result = trim(*typed).empty() ? property.fallback : typed_value(property, *typed);
    });
    return result;
  }

  void background(const FieldResult& field) const {
    widget::tooltip(property.help);
    paint::box(area, field.hovered ? look().chrome().field_hot : look().chrome().field);
  }
};

std::string shown_number(const PropertyInfo& property, double value) {
  switch (property.unit) {
    case Unit::Degrees:
      return format_display(value, property.factor == Factor::Skew ? angle_decimals(value, 1) : 1) + "°";
    case Unit::Length: return format_brief(value, 1);
    case Unit::Seconds: return format_display(value, 2) + " s";
    case Unit::Factor:
    case Unit::Fraction: return format_display(value, 2);
    default: return format_brief(value, 2);
  }
}

std::optional<Value> number_control(const Row& row, const RowOptions& options) {
  const std::optional<double> automatic = options.automatic;
  const PropertyInfo& property = row.property;
  const double* set = std::get_if<double>(&row.value);
  const double value = set != nullptr ? *set : automatic.value_or(property.start_from_none.value_or(0));
  const std::string link =
      std::holds_alternative<Expression>(row.value) ? value_text(property, row.value) : "";
  const bool fine =
      property.unit == Unit::Factor || property.unit == Unit::Fraction || property.unit == Unit::Seconds;
  const double speed =
      property.slider ? (property.slider->max - property.slider->min) / (row.area.size().x / look().scale())
      : fine          ? 0.01
                      : 1;
  const FieldResult field = row.form.fields.number(row.area, value, speed,
                                                   property.unit == Unit::Degrees ? 15
                                                   : fine                         ? 0.25
                                                                                  : 10,
                                                   link);
  row.form.was_dragged = field.dragged.has_value();
  if (field.typing) return row.parsed(field.typed);
  const double now =
      field.dragged ? std::clamp(property.unit == Unit::Whole ? std::round(*field.dragged) : *field.dragged,
                                 property.valid.min, property.valid.max)
                    : value;

  row.background(field);
  const std::string text = set != nullptr || automatic || field.dragged
                               ? shown_number(property, link.empty() ? now : value)
                           : property.start_from_none ? "none"
                                                      : "auto";
  if (const std::optional<Range> span = property.slider; span && link.empty()) {
    const auto x_of = [&](double v) {
      return row.area.grown(-px(3))
          .at({std::clamp((v - span->min) / (span->max - span->min), 0.0, 1.0), 0})
          .x;
    };
    const Color color = property_color(property).value_or(look().chrome().accent_hot);
    const double zero = span->min >= 0 ? row.area.min.x : x_of(0);
    paint::box({{std::min(zero, x_of(now)), row.area.min.y}, {std::max(zero, x_of(now)), row.area.max.y}},
               faded(color, 0.22), span->min >= 0 ? 6 : 0);
    // Behind the number, the mark is faint.
    const bool under_text = x_of(now) > row.area.max.x - px(13) - paint::number_width(text, Type::Body);
    paint::box({{x_of(now) - px(1.4), row.area.min.y + px(3)}, {x_of(now) + px(2), row.area.max.y - px(3)}},
               faded(color, under_text ? 0.3 : 1), 1.5);
  }
  paint::number(text, row.area.at({1, 0.5}) - Vec2{px(9), 0}, {1, 0.5},
                set != nullptr ? look().colors().text : look().colors().muted);
  if (!link.empty())
    paint::fitted_text(link,
                       {row.area.min + Vec2{px(7), 0},
                        row.area.max - Vec2{px(14) + paint::number_width(text, Type::Body), 0}},
                       look().colors().move, Type::Small);
  return field.dragged ? std::optional<Value>(now) : std::nullopt;
}

std::optional<Value> text_control(const Row& row, const std::string& text, bool multiline) {
  const FieldResult field = row.form.fields.text(row.area, text, multiline, row.property.as_typed);
  if (field.typing) return row.parsed(field.typed);
  row.background(field);
  const Rect inside{row.area.min + Vec2{px(9), 0}, row.area.max - Vec2{px(6), 0}};
  const Color color = text.empty() ? look().colors().muted : look().colors().text;
  const std::string_view unset = features::overlay_options.has(row.property.feature) ? "auto" : "none";
  const std::string_view shown = text.empty() ? unset : std::string_view(text);
  multiline ? paint::wrapped_text(shown, inside.grown(-px(1)), color)
            : paint::fitted_text(shown, inside, color);
  return std::nullopt;
}

std::optional<Value> paint_control(Row row) {
  const Paint* set = std::get_if<Paint>(&row.value);
  const ColorScheme& ink = row.form.scheme;
  const Color color = set != nullptr ? set->in(ink) : transparent;
  const Rect swatch = cut_left(row.area, px(27));
  cut_left(row.area, px(5));
  const bool open = widget::touch("swatch", swatch).clicked;
  paint::box(swatch, color);
  paint::frame(swatch, faded(look().colors().muted, 0.6));
  if (set == nullptr) paint::line(swatch.at({0.25, 0.75}), swatch.at({0.75, 0.25}), look().colors().muted);
  std::optional<Value> result = text_control(row, set != nullptr ? format_paint(*set) : "", false);
  if (!widget::begin_menu("picker", swatch, open, 232)) return result;
  ImVec4 channels = ImGui::ColorConvertU32ToFloat4(packed(set != nullptr ? color : white));
  ImGui::SetNextItemWidth(px(220));
  if (ImGui::ColorPicker4("##picker", &channels.x,
                          ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                              ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoOptions)) {
    const glm::u8vec4 bytes(glm::vec4(channels.x, channels.y, channels.z, channels.w) * 255.0F + 0.5F);
    result = Paint{{bytes.r, bytes.g, bytes.b, bytes.a}};
  }
  std::vector<std::string_view> all(paint_names.begin(), paint_names.end());
  for (const auto& defined : *ink.defined) {
    if (all.size() < 60 && std::ranges::count(all, defined.first) == 0) all.emplace_back(defined.first);
  }
  Rect names;
  for (const std::string_view name : all) {
    if (names.size().x < px(21)) names = widget::take_row(22);
    const Rect cell = cut_left(names, px(22));
    if (widget::touch(name, cell).clicked) result = *parse_paint(name);
    widget::tooltip(std::string(name) + ": follows the theme");
    paint::box(cell.grown(-px(2)), parse_paint(name)->in(ink), 4);
  }
  ImGui::EndPopup();
  return result;
}

std::optional<Value> order_control(const Row& row) {
  std::vector<std::string> all;
  std::string letters = "KRST";
  do {
    all.push_back(letters);
  } while (std::next_permutation(letters.begin(), letters.end()));
  const std::vector<std::string_view> choices(all.rbegin(), all.rend());
  const auto picked = widget::dropdown(row.area, format_order(std::get<Order>(row.value)), choices);
  return picked ? std::optional<Value>(*parse_order(choices[*picked])) : std::nullopt;
}

std::optional<Value> flags_control(const PropertyInfo& property, Flags flags) {
  constexpr std::size_t columns = 4;
  std::optional<Value> result;
  Rect row;
  for (std::size_t i = 0; i < property.choices.size(); ++i) {
    if (i % columns == 0) row = widget::take_row(26);
    const double width = (row.size().x + px(5)) / columns;
    std::string label(property.choices[i]);
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
    if (label == "Matrix3d") label = "4 × 4";
    if (widget::chip(label,
                     Rect::sized(row.min + Vec2{width * static_cast<double>(i % columns), 0},
                                 {width - px(5), row.size().y}),
                     flags.has(i))) {
      result = flags.toggled(i);
    }
    widget::tooltip(property.choice_help.empty() ? property.help : property.choice_help[i]);
  }
  return result;
}

}  // namespace

std::optional<Color> property_color(const PropertyInfo& property) {
  return property.factor ? std::optional(look().colors().of(*property.factor)) : std::nullopt;
}

std::optional<Value> Form::text_box(const PropertyInfo& property, const Value& value, const Rect& area) {
  const widget::IdScope scope(property.key);
  return text_control({*this, notices_, property, value, area}, text_of(value), true);
}

std::optional<Value> Form::row(const PropertyInfo& property, const Value& value, const RowOptions& options) {
  const widget::IdScope scope(property.key);
  was_dragged = false;
  if (property.kind == ValueKind::Flags) return flags_control(property, std::get<Flags>(value));

  // A box of several lines takes the whole width, under its name.
  Rect area = widget::take_row(property.lines == 1 ? 27 : 39 + 17 * property.lines);
  const Rect whole = area;
  const bool pointed_at = ImGui::IsWindowHovered() && area.contains(vec(ImGui::GetIO().MousePos));
  if (property.factor && pointed_at) highlight.light(*property.factor, false);
  if (property.factor && highlight.lit() == property.factor) {
    paint::box({area.min - Vec2{px(7), px(2)}, area.max + Vec2{px(5), px(3)}},
               faded(*property_color(property), 0.13));
  }
  Rect label = cut_left(area, px(84));
  label.max.y = label.min.y + px(27);
  if (options.key_button &&
      (property.kind == ValueKind::Number || property.kind == ValueKind::Paint || property.mix != nullptr)) {
    options.key_button(cut_right(label, px(20)), pointed_at);
  }
  widget::touch("label", label);
  widget::tooltip(property.help);
  const double room = label.size().x - px(4);
  const Type type = paint::text_size(property.key).x <= room                ? Type::Body
                    : paint::text_size(property.key, Type::Small).x <= room ? Type::Small
                                                                            : Type::Tiny;
  paint::text(property.key, label.at({0, 0.5}), {0, 0.5}, look().colors().text, type);
  Rect reset = cut_right(area, px(24));
  reset.max.y = label.max.y;
  cut_right(area, px(3));

  if (property.lines > 1) area = {whole.min + Vec2{0, px(27)}, whole.max};
  const Row row{*this, notices_, property, value, area};
  std::optional<Value> result;
  switch (property.kind) {
    case ValueKind::Number:
      result = std::holds_alternative<NumberList>(value)
                   ? text_control(row, value_text(property, value), false)
                   : number_control(row, options);
      break;
    case ValueKind::Text: result = text_control(row, text_of(value), property.lines > 1); break;
    case ValueKind::Numbers:
      result = text_control(row, value_text(property, value), property.lines > 1);
      break;
    case ValueKind::Paint: result = paint_control(row); break;
    case ValueKind::FactorOrder: result = order_control(row); break;
    case ValueKind::Switch: {
      const bool is_on = value == Value{} ? options.automatic == 1.0 : std::get<bool>(value);
      if (widget::toggle(area, is_on)) result = !is_on;
      break;
    }
    case ValueKind::Choice:
      if (const auto picked =
              widget::dropdown(area, property.choices[std::get<Choice>(value).index], property.choices))
        result = Choice{*picked};
      break;
    case ValueKind::Flags: break;
  }
  widget::tooltip(property.kind == ValueKind::Switch || property.kind == ValueKind::Choice ? property.help
                                                                                           : "");
  if (widget::icon_button(paint::Icon::Reset, reset, "Reset", look().colors().muted,
                          value != property.fallback))
    result = property.fallback;
  return result;
}

}  // namespace skewlab
