#include "ui/panels/turn_rows.hpp"

#include <array>
#include <string>

#include "base/number.hpp"
#include "editor/step_list.hpp"
#include "math/turns.hpp"

namespace skewlab {
namespace {

void turn_fact(std::string_view name, std::initializer_list<double> numbers, int decimals,
               std::string_view unit) {
  std::string text;
  for (const double number : numbers)
    text.append(text.empty() ? "" : ",  ").append(format_display(number, decimals)).append(unit);
  Rect row = widget::take_row(20);
  widget::touch(name, row);
  paint::text(name, widget::cut_left(row, px(84)).at({0, 0.5}), {0, 0.5}, look().colors().muted, Type::Small);
  paint::fitted_text(text, row, look().colors().text, Type::Small);
}

}  // namespace

void turn_rows(const Editing& ui) {
  constexpr std::array<std::string_view, 3> names{"rotateX", "rotateY", "rotateZ"};
  widget::section("Turn", look().colors().rotate);
  Vec3 angles{0};
  for (const int axis : {0, 1, 2}) {
    const Node& node = *ui.editor().selected_node();
    const StepList list(ui.editor().frame(), node);
    if (const std::optional<std::size_t> step = list.turn(axis)) angles[axis] = list.number(*step, 0);
    const PropertyInfo row{.key = names.at(axis),
                           .help = "A step of its transform. The three make Rx · Ry · Rz, so Z acts first.",
                           .unit = Unit::Degrees,
                           .slider = Range{-180, 180},
                           .fallback = 0.0};
    if (const std::optional<Value> value = ui.form.row(row, angles[axis]))
      ui.act(action::OnSteps{action::DragTurn{node.entity->id, axis, std::get<double>(*value)}});
  }
  const std::optional<Mat4> own = ui.editor().selected_node()->local3d();
  if (!own || glm::determinant(Mat3(*own)) == 0) return;
  const Vec4 quaternion = quaternion_of(Mat3(*own));
  const Vec4 of_angles =
      quaternion_of(axis_turn(0, {angles.x}) * axis_turn(1, {angles.y}) * axis_turn(2, {angles.z}));
  // Its other steps turn it too.
  if (const Vec3 all = euler_of(turn_of_quaternion(quaternion));
      std::abs(glm::dot(quaternion, of_angles)) < 1 - 1e-9)
    turn_fact("in all", {all.x, all.y, all.z}, 1, "°");
  const auto [axis, angle] = axis_angle_of(quaternion);
  turn_fact("axis", {axis.x, axis.y, axis.z}, 3, "");
  turn_fact("about it", {angle.value}, 1, "°");
  turn_fact("quaternion", {quaternion.x, quaternion.y, quaternion.z, quaternion.w}, 3, "");
  widget::tooltip("x, y, z and w.");
}

}  // namespace skewlab
