#include "editor/starters.hpp"

#include <optional>
#include <string>
#include <utility>

namespace skewlab {

action::Add add_near_selection(const Editor& editor, std::string id, Props props) {
  const Node* node = editor.selected_node();
  if (node != nullptr && node->props->kind != EntityKind::Plane)
    node = node->in_plane != nullptr ? &editor.frame().nodes[node->in_plane->plane] : nullptr;
  if (node == nullptr) return action::add_centred(editor.document(), std::move(id), std::move(props));
  for (std::optional<double>* side : {&props.width, &props.height}) {
    if (*side) **side /= 100;
  }
  for (std::size_t i = 0; i < props.shape->points.size(); ++i)
    props.shape.reach().points[i] /= i % 2 == 1 && node->props->math->y_up ? -100 : 100;
  if (props.kind == EntityKind::Arrow) props.height = 1;
  if (props.kind == EntityKind::Point || props.kind == EntityKind::Label) props.pose.position = Vec2{1};
  return {std::move(id), std::move(props), node->entity->id};
}

action::Add add_kind(const Editor& editor, EntityKind kind) {
  const std::string id(traits_of(kind).name);
  const Node* selected = editor.selected_node();
  const bool has_matrix = selected != nullptr && selected->props->kind != EntityKind::Number;
  Props props{.kind = kind};
  switch (kind) {
    case EntityKind::Arrow: props.width = 200; break;
    case EntityKind::Label:
      props.text = selected == nullptr ? "Label"
                   : has_matrix        ? "det {" + editor.selection() + ".det}"
                                       : "{" + editor.selection() + ".value}";
      break;
    case EntityKind::Point: props.text = R"(\(p\))"; break;
    case EntityKind::Ellipse:
      props.width = props.height = 200;
      props.shape.reach().stroke = parse_paint("move");
      break;
    case EntityKind::PathShape:
      props.shape.reach() = {
          .points = {0, 0, 200, 0, 100, -150}, .closed = true, .stroke = parse_paint("move")};
      break;
    case EntityKind::Number: return {id, props};
    case EntityKind::Formula: props.text = R"(x' = x + y \tan\varphi)"; break;
    case EntityKind::Matrix: props.math.reach().of = has_matrix ? editor.selection() : ""; break;
    default: break;
  }
  if (kind != EntityKind::Plane && !traits_of(kind).is_formula) return add_near_selection(editor, id, props);
  action::Add add = action::add_centred(editor.document(), id, props);
  // A formula stands clear of what it is about.
  if (kind != EntityKind::Plane)
    add.props.pose.position =
        editor.document().settings.stage().at({0.82, kind == EntityKind::Matrix ? 0.5 : 0.2});
  return add;
}

}  // namespace skewlab
