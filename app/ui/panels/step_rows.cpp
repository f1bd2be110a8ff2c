#include "ui/panels/step_rows.hpp"

#include "base/number.hpp"
#include "figure/matrix_cells.hpp"

namespace skewlab {
namespace {

/// Each does nothing until its numbers change, but for the perspective.
constexpr std::array<std::string_view, 12> new_steps{
    "translate(0px, 0px)", "rotate(0deg)",
    "scale(1, 1)",         "skewX(0deg)",
    "skewY(0deg)",         "matrix(1, 0, 0, 1, 0, 0)",
    "rotateX(0deg)",       "rotateY(0deg)",
    "translateZ(0px)",     "rotate3d(1, 1, 0, 0deg)",
    "perspective(800px)",  "matrix3d(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)"};

struct DragFeel {
  double speed = 1;
  double snap = 10;
  int decimals = 1;
};

DragFeel feel_of(const engines::Step& step, std::size_t argument, bool in_plane) {
  if (step.measure(argument) == engines::Measure::Angle) return {1, 15};
  if (step.name == "matrix3d" && argument % 4 == 3 && argument < 15) return {1e-5, 1e-3, 4};
  const bool is_length = step.measure(argument) == engines::Measure::Length ||
                         (step.name == "matrix" && argument >= 4) ||
                         (step.name == "matrix3d" && argument >= 12 && argument < 15);
  if (is_length && !in_plane) return {step.name == "perspective" ? 5.0 : 1.0};
  return {0.01, 0.25, 2};
}

}  // namespace

bool StepRows::write(const std::string& text) const {
  return ui_.act(action::SetProperty{ui_.editor().selection(), &entity_property("transform"), text});
}

void StepRows::number_field(const StepList& list, std::size_t index, std::size_t argument, const Rect& area) {
  const widget::IdScope scope(argument);
  const engines::Step& step = list.steps()[index];
  const bool is_percentage = list.is_percentage(index, argument);
  const DragFeel feel =
      feel_of(step, argument, ui_.editor().selected_node()->in_plane != nullptr && !is_percentage);
  const std::string link = list.link(index, argument);
  const double number = list.number(index, argument);
  const FieldResult field = ui_.form.fields.number(area, number, feel.speed, feel.snap, link);
  if (field.typed) write(list.with_typed(index, argument, *field.typed));
  if (field.typing) return;
  widget::tooltip(link.empty() ? "Drag, or click and type a number, CSS such as 50%, or a link." : link);
  // A skew passes over 90°, where it has no matrix.
  if (field.dragged && (!step.name.starts_with("skew") || tangent({*field.dragged})))
    ui_.act(action::DragStepNumber{ui_.editor().selection(), index, argument, *field.dragged});
  paint::box(area, field.hovered ? look().chrome().field_hot : look().chrome().field);
  const bool is_angle = step.measure(argument) == engines::Measure::Angle;
  const std::string text =
      format_brief(field.dragged.value_or(number), feel.decimals) + (is_angle        ? "°"
                                                                     : is_percentage ? "%"
                                                                                     : "");
  const bool is_tight = paint::number_width(text, Type::Body) > area.size().x - px(12);
  paint::number(text, area.at({1, 0.5}) - Vec2{px(is_tight ? 3 : 8), 0}, {1, 0.5},
                link.empty() ? look().colors().text : look().colors().move,
                is_tight ? Type::Tiny : Type::Body);
}

Rect StepRows::step_row(const StepList& list, std::size_t index) {
  const widget::IdScope scope("step " + std::to_string(index + 1));
  const engines::Step& step = list.steps()[index];
  const Color color = color_of(step, look().colors());
  Rect row = widget::take_row(27);
  Rect whole = row;
  const Rect name = widget::cut_left(row, px(96));
  const widget::Touch grip = widget::touch("name", name);
  widget::tooltip("Drag up or down to change the order. The last step acts first.");
  if (grip.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsItemActivated()) carried_ = index;
  if (carried_ ? carried_ == index : grip.hovered)
    paint::box({name.min - Vec2{px(5), 0}, name.max - Vec2{px(4), 0}}, faded(color, 0.18));
  for (int dot = 0; dot < 6; ++dot)
    paint::box(
        Rect::centred(name.at({0, 0.5}) + Vec2{px(2 + 4 * (dot % 2)), px(4) * (std::floor(dot / 2.0) - 1)},
                      Vec2{px(2)}),
        look().colors().muted, 0);
  paint::fitted_text(step.link ? step.place.in(list.text()) : step.name,
                     {name.min + Vec2{px(14), 0}, step.link ? row.max - Vec2{px(24), 0} : name.max}, color);
  if (widget::icon_button(paint::Icon::Close, widget::cut_right(row, px(24)), "Remove the step",
                          look().colors().muted))
    write(list.without(index));

  // A matrix has a column on each row, as CSS lists them.
  const std::size_t count = step.arguments.size();
  const std::size_t across = step.name == "matrix" ? 2 : std::min<std::size_t>(count, 4);
  Rect room = row;
  for (std::size_t i = 0; i < count; ++i) {
    if (i % across == 0 && (i > 0 || across == 4)) {
      const Rect next = widget::take_row(27);
      room = {{across == 4 ? next.min.x : row.min.x, next.min.y}, {row.max.x, next.max.y}};
      whole.max.y = next.max.y;
    }
    const double width = room.size().x / static_cast<double>(across);
    number_field(list, index, i,
                 Rect::sized(room.min + Vec2{width * static_cast<double>(i % across), 0},
                             {width - px(3), room.size().y}));
  }
  return whole;
}

void StepRows::add_menu(const StepList& list) {
  Rect row = widget::take_row(27);
  widget::cut_left(row, px(84));
  widget::cut_right(row, px(27));
  if (!widget::begin_menu("steps", row, widget::button("Add a step", row), 170)) return;
  for (const std::string_view step : new_steps) {
    // A perspective must act last to be seen.
    if (widget::menu_item(step.substr(0, step.find('('))))
      write(list.with_step(step.starts_with("perspective") ? 0 : list.steps().size(), step));
  }
  ImGui::EndPopup();
}

void StepRows::show() {
  const Node* node = ui_.editor().selected_node();
  if (node == nullptr) return;
  const StepList list(ui_.editor().frame(), *node);
  std::vector<Rect> rows;
  rows.reserve(list.steps().size());
  for (std::size_t i = 0; i < list.steps().size(); ++i) rows.push_back(step_row(list, i));
  add_menu(list);
  if (!ImGui::IsMouseDown(0) || carried_ >= rows.size()) carried_.reset();
  if (!carried_) return;
  // It changes places with a neighbour once the pointer would be over it in the new place too.
  const std::size_t place = *carried_;
  const double y = ImGui::GetIO().MousePos.y;
  const double height = rows[place].size().y;
  std::size_t other = place;
  if (place > 0 && y < std::min(rows[place].min.y, rows[place - 1].min.y + height)) other = place - 1;
  if (place + 1 < rows.size() && y > std::max(rows[place].max.y, rows[place + 1].max.y - height))
    other = place + 1;
  if (other != place && write(list.swapped(place, other))) carried_ = other;
}

}  // namespace skewlab
