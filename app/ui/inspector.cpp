#include "ui/inspector.hpp"

#include "ui/copy_as.hpp"
#include "ui/file_flows.hpp"
#include "ui/property_row.hpp"
#include "ui/slide_controls.hpp"
#include "ui/table_controls.hpp"

namespace skewlab {
namespace {

/// Whether the property does anything for this kind of entity.
bool applies(const EntityProperty& property, const Props& props) {
  if (property.group == "Swarm") return props.kind == EntityKind::Swarm;
  if (property.key == "image" && props.kind == EntityKind::Swarm) return true;
  if (property.group == "Engines") return props.kind == EntityKind::Engines;
  if (props.kind == EntityKind::Engines) {
    return property.key == "kind" || property.key == "image" || property.group == "Skew" ||
           property.group == "Rotate" || property.group == "Scale";
  }
  if (property.group == "Turn") return props.kind == EntityKind::Card;
  if (property.key == "image" && props.kind == EntityKind::Card) return true;
  if (property.key == "strokeWidth") return props.kind == EntityKind::Arrow;
  if (property.group == "Text") return props.kind == EntityKind::Sprite || props.kind == EntityKind::Label;
  if (property.key == "image" || property.key == "filter" || property.key == "edges")
    return props.kind == EntityKind::Sprite;
  return true;
}

void heading(Desk& desk, std::string_view title) {
  Rect row = widget::take_row(24);
  if (const std::optional<std::size_t> slide = desk.editor().moment().slide) {
    const std::string note = "on slide " + std::to_string(*slide + 1);
    row.max.x -= px(8) + paint::text(note, row.at({1, 0.5}), {1, 0.5}, look().colors().muted, Type::Small);
  }
  paint::fitted_text(title, row, look().colors().text, Type::Heading);
}

void picture_button(Desk& desk, const std::string& id, const Props& props) {
  const bool broken = !props.image.empty() && desk.editor().frame().scene.assets->problem(props.image);
  Rect row = widget::take_row(27);
  widget::cut_left(row, px(84));
  widget::cut_right(row, px(27));
  if (widget::button(broken ? "Relink…" : "Choose…", row,
                     broken ? widget::Tone::Primary : widget::Tone::Plain))
    choose_picture_for(desk, id);
}

void entity_rows(Desk& desk, const Node& node) {
  // Copies, since an edit replaces the frame that `node` is in.
  const Entity entity = *node.entity;
  const Props props = *node.props;
  const Vec2 size = node.size;
  const widget::IdScope scope(entity.id);
  heading(desk, entity.id);
  std::string_view group;
  for (const EntityProperty& property : entity_properties()) {
    if (!applies(property, props)) continue;
    if (std::exchange(group, property.group) != property.group)
      widget::section(group, property_color(property));
    RowOptions options{.entity = &entity};
    if (property.group == "Size") options.automatic = property.key == "width" ? size.x : size.y;
    if (auto value = property_row(desk, property, property.get(props), options)) {
      desk.act(action::SetProperty{entity.id, &property, std::move(*value)});
    }
    if (property.key == "image") picture_button(desk, entity.id, props);
    if (property.key == (props.kind == EntityKind::Engines ? "scaleY" : "overlays") &&
        desk.editor().selected())
      copy_as_rows(desk);
  }
}

void scene_rows(Desk& desk) {
  Editor& editor = desk.editor();
  heading(desk, editor.moment().slide ? "Slide" : desk.at_table() ? "Menko" : "Scene");
  if (editor.moment().slide) slide_rows(desk);
  if (desk.at_table()) table_rows(desk);
  const widget::IdScope scope("scene");
  Settings settings = editor.document().settings;
  settings.theme = editor.theme().value_or(settings.theme);
  property_rows(desk, scene_properties(), settings,
                [&](const Property<Settings>& property, const Value& value) {
                  if (property.key == "theme") editor.set_theme(std::nullopt);
                  desk.act(action::SetSceneProperty{&property, value});
                });
  widget::take_row(6);
  widget::paragraph("Click an entity, on the stage or in the tree, to edit its transform.",
                    look().colors().muted, Type::Small);
}

}  // namespace

void show_inspector(Desk& desk, const Rect& area) {
  const widget::Panel panel("inspector", area, true);
  if (const Node* node = desk.editor().selected_node()) {
    entity_rows(desk, *node);
  } else {
    scene_rows(desk);
  }
}

}  // namespace skewlab
