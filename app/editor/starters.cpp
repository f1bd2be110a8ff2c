#include "editor/starters.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "editor/arrange.hpp"

#include <optional>
#include <string>
#include <utility>

namespace skewlab {

action::Add add_near_selection(const Editor& editor, std::string id, Props props) {
  const Node* node = editor.selected_node();
  if (node != nullptr && node->props->kind != EntityKind::Plane)
    node = node->in_plane != nullptr ? &editor.frame().nodes[node->in_plane->plane] : nullptr;
  if (node == nullptr) {
    action::Add add = action::add_centred(editor.document(), std::move(id), std::move(props));
    // A line of text goes under the last one that is still in the middle.
    Vec2& place = add.props.pose.position;
    for (const Node& other : editor.frame().nodes) {
      if (!add.props.text.empty() && other.text && other.is_seen() && other.props->pose.position == place)
        place.y += std::round((other.size.y + add.props.font_size * 1.5) / 2);
    }
    return add;
  }
  for (std::optional<double>* side : {&props.width, &props.height}) {
    if (*side) **side /= 100;
  }
  for (std::size_t i = 0; i < props.shape->points.size(); ++i)
    props.shape.reach().points[i] /= i % 2 == 1 && node->props->math->y_up ? -100 : 100;
  if (props.kind == EntityKind::Arrow) props.height = 1;
  // A rectangle is the unit square, and lets the grid through.
  if (props.kind == EntityKind::Sprite && props.color && props.image.empty()) {
    props.width = props.height = 1;
    props.pose.anchor = Vec2{0};
    props.opacity = 0.5;
  }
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
  const Frame& frame = editor.frame();
  const Rect stage = frame.settings.stage();
  if (kind == EntityKind::Plane) {
    // It keeps clear of a title and a caption.
    if (!frame.settings.title.empty() || !frame.settings.caption.empty()) {
      add.props.math.reach().range = {-3, -1, 3, 2};
      add.props.math.reach().unit = std::round(std::min(stage.size().x / 8, stage.size().y / 5));
      add.props.pose.position = glm::round(stage.at({0.5, 0.64}));
    }
  } else if (std::ranges::any_of(frame.nodes, &Node::is_seen)) {
    // A formula stands clear of what it is about.
    add.props.pose.position = glm::round(stage.at({0.82, kind == EntityKind::Matrix ? 0.5 : 0.2}));
  } else {
    add.props.font_size = std::max(8.0, std::round(std::min(stage.size().x / 20, stage.size().y / 11.25)));
  }
  return add;
}

namespace {

/// With its top left corner at this share of the way across the stage's margins, and type that suits the
/// stage.
Props words_at(const Editor& editor, Vec2 place, std::string text, double size) {
  const Rect stage = editor.frame().settings.stage();
  Props props{.kind = EntityKind::Label};
  props.text = std::move(text);
  props.font_size = std::max(8.0, std::round(size * std::min(stage.size().x / 1280, stage.size().y / 720)));
  props.pose.anchor = Vec2{0};
  props.pose.position = glm::round(within_margins(stage).at(place));

  return props;
}

}  // namespace

action::Add add_bullets(const Editor& editor) {
  Props props = words_at(editor, {0, 0.2}, "First point\nSecond point\nThird point", 44);
  props.bullets = editor.slide() ? Bullets::OneByOne : Bullets::Together;
  props.width = std::round(within_margins(editor.frame().settings.stage()).size().x);
  return {"bullets", std::move(props)};
}

action::Add add_live_css(const Editor& editor) {
  Props props = words_at(editor, {0.58, 0.42}, "transform:\n  {" + editor.selection() + ".transform};", 28);
  props.font = "code";
  props.width = std::round(within_margins(editor.frame().settings.stage()).size().x * 0.42);
  return {"css", std::move(props)};
}

action::Add add_pasted_text(const Editor& editor, std::string_view text) {
  Props props = words_at(editor, {0, 0.2}, replace_all(std::string(trim(text)), "\r\n", "\n"), 36);
  const double room = within_margins(editor.frame().settings.stage()).size().x;
  if (layout_text(props.text, {props.font_size}).size.x > room) props.width = std::round(room);
  return {"text", std::move(props)};
}

action::Paste add_flip_card(const Editor& editor) {
  const Rect stage = editor.frame().settings.stage();
  const double side = std::round(std::min(stage.size().x, stage.size().y) / 2);
  const Vec2 corner = glm::round(stage.centre() - side / 2);
  const std::string size = R"("width": )" + format_exact(side) + R"(, "height": )" + format_exact(side);
  const std::string face =
      size + R"(, "backface": "hidden", "cornerRadius": )" + format_rounded(side / 20, 0);
  return {*read_clipping(
      R"({"entities": [{"id": "eye", "perspective": )" + format_rounded(side * 2.5, 0) + R"(, "x": )" +
      format_exact(corner.x) + R"(, "y": )" + format_exact(corner.y) + ", " + size +
      R"j(, "children": [{"id": "flip", "preserve3d": true, "live": true, "transform": "rotateY(40deg)", )j" +
      size + R"(, "children": [{"id": "front", "image": "builtin:tiger", )" + face +
      R"j(}, {"id": "back", "image": "builtin:card-back", "transform": "rotateY(180deg)", )j" + face +
      "}]}]}]}")};
}

}  // namespace skewlab
