#include "editor/starters.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "editor/arrange.hpp"
#include "figure/kind_hooks.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace skewlab {

namespace {

/// The selection if it is a plane, or else the plane that it lies in, if any.
const Node* selected_plane(const Editor& editor) {
  const Node* node = editor.selected_node();
  if (node == nullptr || node->kind->axes != nullptr) return node;
  return node->in_plane != nullptr ? &editor.frame().nodes[node->in_plane->plane] : nullptr;
}

action::Add add_in_middle(const Editor& editor, std::string id, Props props) {
  action::Add add = action::add_centred(editor.document(), std::move(id), std::move(props));
  // A line of text goes under the last one that is still in the middle.
  Vec2& place = add.props.pose.position;
  for (const Node& other : editor.frame().nodes) {
    if (!add.props.text.empty() && other.text && other.is_seen() && other.props->pose.position == place)
      place.y += std::round((other.size.y + add.props.font_size * 1.5) / 2);
  }
  return add;
}

/// Selects the topmost plane or space that is shown, after adding one if there is none.
void select_a_plane(Editor& editor, bool wants_space) {
  const auto suits = [&](const Kind* one) {
    return one->axes != nullptr && (one->space_axes != nullptr) == wants_space;
  };
  const auto nodes = editor.frame().distinct_nodes();
  const auto plane = std::find_if(nodes.rbegin(), nodes.rend(),
                                  [&](const Node& node) { return suits(&*node.kind) && node.is_seen(); });
  if (plane != nodes.rend()) return editor.select({plane->get().entity->id});
  const auto kind = std::ranges::find_if(all_kinds, suits);
  add_kind(editor, KindId::named((*kind)->name));
}

/// With its top left corner at this share of the way across the stage's margins, and type that suits the
/// stage.
Props words_at(const Editor& editor, Vec2 place, std::string text, double size) {
  const Rect stage = editor.frame().settings.stage();
  Props props{.kind = KindId::named("label")};
  props.text = std::move(text);
  props.font_size = std::max(8.0, std::round(size * std::min(stage.size().x / 1280, stage.size().y / 720)));
  props.pose.anchor = Vec2{0};
  props.pose.position = glm::round(within_margins(stage).at(place));

  return props;
}

}  // namespace

action::Add add_near_selection(const Editor& editor, std::string id, Props props) {
  const Node* plane = selected_plane(editor);
  if (plane == nullptr) return add_in_middle(editor, std::move(id), std::move(props));
  // A rectangle is the unit square, and lets the grid through.
  if (props.color && props.image.empty()) {
    props.width = props.height = 1;
    props.pose.anchor = Vec2{0};
    props.opacity = 0.5;
  }
  return {std::move(id), std::move(props), plane->entity->id};
}

void add_kind(Editor& editor, KindId kind) {
  const std::string id(kind->name);
  Starter starter{editor.frame(), editor.selected_node(), selected_plane(editor), {.kind = kind}};
  kind->start(starter);
  if (starter.place == Starter::Place::OnStage) return editor.apply(action::Add{id, starter.props});
  const bool wants_space = starter.place == Starter::Place::InSpace;
  if (starter.plane != nullptr && (!wants_space || starter.plane->kind->space_axes != nullptr))
    return editor.apply(action::Add{id, starter.props, starter.plane->entity->id});
  if (starter.place == Starter::Place::NearSelection)
    return editor.apply(add_in_middle(editor, id, starter.props));
  editor.begin_gesture();
  try {
    select_a_plane(editor, wants_space);
    add_kind(editor, kind);
  } catch (const Error&) {
    editor.cancel_gesture();
    throw;
  }
  editor.end_gesture();
}

action::Add add_bullets(const Editor& editor) {
  Props props = words_at(editor, {0, 0.2}, "First point\nSecond point\nThird point", 44);
  props.bullets = editor.slide() ? Bullets::OneByOne : Bullets::Together;
  props.width = std::round(within_margins(editor.frame().settings.stage()).size().x);
  return {"bullets", std::move(props)};
}

action::Add add_live_css(const Editor& editor) {
  Props props = words_at(editor, {0.58, 0.42}, "transform:\n  {" + editor.selection() + ".transform};", 28);
  props.font = "code";
  const Frame& frame = editor.frame();
  props.width = std::round(within_margins(frame.settings.stage()).size().x * 0.42);
  // It has room for a line or two more, as the transform grows.
  const double line = props.font_size * frame.settings.style.text_scale * line_height;
  props.pose.position = free_place(frame, {*props.width, 5 * line}, props.pose.position);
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
