#include "ui/panels/inspector.hpp"

#include <algorithm>
#include <optional>

#include "base/number.hpp"
#include "editor/controls.hpp"
#include "editor/handles.hpp"
#include "eval/scope.hpp"
#include "model/chain.hpp"
#include "model/repeat.hpp"
#include "ui/panels/menko_controls.hpp"
#include "ui/panels/slide_controls.hpp"
#include "ui/panels/turn_rows.hpp"
#include "ui/panels/value_rows.hpp"

namespace skewlab {
namespace {

/// Solid on a key, hollow between keys, and faint where there are none.
void key_button(const Editing& ui, const Entity& entity, const EntityProperty& property, const Rect& area,
                bool pointed_at) {
  const double time = ui.editor().frame().time;
  const Track* track = entity.track(property);
  const bool on_key = track != nullptr && track->key_at(time) != nullptr;
  const widget::Touch state = widget::touch("key", area);
  widget::tooltip(on_key ? "Delete the key at the playhead" : "Add a key at the playhead");
  const Color color = track != nullptr ? property_color(property).value_or(look().colors().text)
                                       : faded(look().colors().muted, pointed_at ? 1 : 0.3);
  paint::icon(on_key ? paint::Icon::Key : paint::Icon::KeyOutline, area.centre(),
              state.hovered ? look().colors().text : color);
  if (state.clicked) ui.act(action::ToggleKey{entity.id, &property, time});
}

/// Whether a row is among those that matter most for such an entity: a text's words, a colour, or what only
/// its kind has.
bool is_leading(const EntityProperty& row, const Props& props, bool text_first) {
  const Kind& kind = *props.kind;
  if (text_first || kind.text_comes_first) {
    if (features::paragraphs.has(row.feature)) return true;
  }
  if (row.feature == Feature::Color)
    return text_first || !kind.may_be_group || (props.color && props.image.empty());
  return !kind.may_be_group &&
         (row.own_kind == &kind || row.feature == Feature::Subject || row.feature == Feature::Coordinates);
}

/// In the table's order, but after the leading rows, and a chain may come before the pose.
std::vector<const EntityProperty*> rows_for(const Props& props, bool text_first, bool chain_first) {
  std::vector<const EntityProperty*> rows;
  for (const EntityProperty& property : entity_properties()) rows.push_back(&property);
  std::ranges::stable_partition(
      rows, [&](const EntityProperty* row) { return chain_first && row->feature == Feature::Chain; });
  std::ranges::stable_partition(
      rows, [&](const EntityProperty* row) { return is_leading(*row, props, text_first); });
  std::ranges::stable_partition(rows, [&](const EntityProperty* row) {
    return row->content == Content::EntityText && is_leading(*row, props, text_first) &&
           props.kind->write_tex == nullptr;
  });
  return rows;
}

/// The only child of a group, if that is repeated: the group is then a grid of copies.
const Node* repeated_child(const Frame& frame, const Node& node) {
  const auto next = static_cast<std::size_t>(&node - frame.nodes.data()) + 1;
  if (!node.is_group() || next >= node.end || frame.nodes[next].props->tree->repeat.empty()) return nullptr;
  const Node& child = frame.nodes[next];
  const std::size_t copies = repeat_of(child).columns * repeat_of(child).rows;
  return next + copies * (child.end - next) == node.end ? &child : nullptr;
}

void fold_button(const Rect& title, bool& is_open) {
  const widget::Touch state = widget::touch("options", title);
  if (state.clicked) is_open = !is_open;
  paint::icon(is_open ? paint::Icon::Down : paint::Icon::Right, title.at({1, 0.5}) - Vec2{px(12), 0},
              state.hovered ? look().colors().text : look().colors().muted);
}

void heading(const Editing& ui, std::string_view title) {
  Rect row = widget::take_row(24);
  if (const std::optional<std::size_t> slide = ui.editor().slide()) {
    const std::size_t click = ui.editor().selected() ? ui.editor().click() : 0;
    const std::string note =
        "on slide " + std::to_string(*slide + 1) + (click > 0 ? ", click " + std::to_string(click) : "");
    row.max.x -= px(8) + paint::text(note, row.at({1, 0.5}), {1, 0.5}, look().colors().muted, Type::Small);
  }
  paint::fitted_text(title, row, look().colors().text, Type::Heading);
}

/// Under a text or a function that is being typed, what is wrong with it so far.
void show_faults(const Editing& ui, const std::string& id, const PropertyInfo& property) {
  for (const Fault& fault : ui.editor().frame().faults) {
    if (fault.property == &property && fault.id == id && !fault.is_link)
      widget::paragraph(fault.cause.substr(0, fault.cause.find('\n')), look().colors().warning, Type::Small);
  }
}

void style_rows(const Editing& ui) {
  static const PropertyInfo file{.key = "style",
                                 .help = "A JSON file of these keys, which many scenes can share.",
                                 .kind = ValueKind::Text,
                                 .fallback = std::string()};
  const Settings settings = ui.editor().document().settings;
  widget::section("Style");
  if (const auto path = ui.form.row(file, settings.style_file))
    ui.act(action::SetStyle{ui.editor().frame().settings.style, std::get<std::string>(*path)});
  if (!settings.style_file.empty()) return;
  for (const Property<Style>& property : style_properties()) {
    const std::optional<Value> value = ui.form.row(property, property.get(settings.style));
    if (!value) continue;
    Style changed = settings.style;
    property.set(changed, *value);
    ui.act(action::SetStyle{changed});
  }
}

void scene_rows(const Editing& ui, FileFlows& files) {
  Editor& editor = ui.editor();
  // A card that has been clicked is what is being worked on.
  const bool table_first =
      ui.live.plays_menko() && editor.slide() && !editor.frame().menko->table.explain.empty();
  if (table_first) menko_rows(ui, files);
  if (editor.slide()) slide_rows(ui);
  if (!table_first && ui.live.plays_menko()) menko_rows(ui, files);
  const bool has_values = !editor.frame().settings.let.empty();
  if (has_values) value_rows(ui);
  const widget::IdScope scope("scene");
  Settings settings = editor.document().settings;
  settings.theme = editor.theme().value_or(settings.theme);
  ui.form.rows(scene_properties(), settings, [&](const Property<Settings>& property, const Value& value) {
    if (property.role == Role::Theme) editor.set_theme(std::nullopt);
    ui.act(action::SetSceneProperty{&property, value});
  });
  style_rows(ui);
  if (!has_values) value_rows(ui);
  widget::take_row(6);
  widget::paragraph("Click an entity, on the stage or in the tree, to edit its transform.",
                    look().colors().muted, Type::Small);
}

}  // namespace

void Inspector::picture_button(const std::string& id, const Props& props) {
  const bool broken = !props.image.empty() && ui_.editor().frame().scene.assets->problem(props.image);
  Rect row = widget::take_row(27);
  widget::cut_left(row, px(84));
  widget::cut_right(row, px(27));
  if (widget::button(broken ? "Relink…" : "Choose…", row,
                     broken ? widget::Tone::Primary : widget::Tone::Plain))
    files_.choose_picture_for(id);
}

void Inspector::command_row(std::initializer_list<std::string_view> labels) const {
  Rect row = widget::take_row(27);
  const auto count = static_cast<double>(labels.size());
  const double width = std::floor((row.size().x - px(6) * (count - 1)) / count);
  for (const std::string_view label : labels) {
    if (widget::button(label, widget::cut_left(row, width))) commands_.start(label);
    widget::cut_left(row, px(6));
  }
}

void Inspector::several_rows() {
  heading(ui_, format_count(ui_.editor().selected_ids().size()) + " entities");
  widget::section("Line up");
  command_row({"Align left", "Align top"});
  command_row({"Align centres", "Align middles"});
  command_row({"Align right", "Align bottom"});
  if (commands_.named("Space across").is_enabled()) command_row({"Space across", "Space down"});
  widget::section("Together");
  command_row({"Group them", "Duplicate"});
  command_row({"Grid of copies"});
  widget::paragraph("Drag any of them to move them all. Shift-click adds one, or takes it out.",
                    look().colors().muted, Type::Small);
}

void Inspector::copies_row(const Node& cell) {
  static const std::array<PropertyInfo, 2> sides{{{.key = "columns",
                                                   .help = "How many copies there are across.",
                                                   .unit = Unit::Whole,
                                                   .valid = {1, 1000},
                                                   .fallback = 4.0},
                                                  {.key = "rows",
                                                   .help = "How many copies there are down.",
                                                   .unit = Unit::Whole,
                                                   .valid = {1, 1000},
                                                   .fallback = 4.0}}};
  const Repeat& repeat = cell.props->tree->repeat.as<Repeat>();
  if (!repeat.items.empty()) return;
  const std::string id = cell.entity->id;
  Vec2 counts(repeat.columns, repeat.rows);
  widget::section("Grid");
  for (const int axis : {0, 1}) {
    const std::optional<Value> value = ui_.form.row(sides.at(axis), counts[axis]);
    if (!value || !std::holds_alternative<double>(*value)) continue;
    counts[axis] = std::get<double>(*value);
    ui_.act(action::SetProperty{id, &entity_property("repeat"), write_json(Json::Array{counts.x, counts.y})});
  }
}

void Inspector::unselected_rows() {
  const Editor& editor = ui_.editor();
  if (editor.click() > 0) {
    heading(ui_, "Click " + std::to_string(editor.click()));
    click_rows(ui_);
    widget::take_row(6);
    command_row({"Add a click", "Delete the click"});
    if (ui_.live.plays_menko()) menko_rows(ui_, files_);
    return;
  }
  heading(ui_, editor.slide() ? "Slide" : ui_.live.plays_menko() ? "Menko" : "Scene");
  if (editor.slide() && is_empty_slide(editor.document().slides[*editor.slide()]) &&
      editor.frame().nodes.empty() && !editor.frame().menko) {
    widget::section("Start with");
    command_row({"Title slide", "Section slide"});
    command_row({"Text beside a figure"});
  }
  scene_rows(ui_, files_);
}

void Inspector::entity_rows(const Node& node) {
  const bool is_live = live_target(ui_.editor().frame(), *ui_.editor().selected()).has_value();
  // Copies, since an edit replaces the frame that `node` is in.
  const Entity entity = *node.entity;
  Props props = *node.props;
  if (is_mix(props.space->transform))
    props.space.reach().transform =
        ParsedText::of(ParsedText::Form{StepList(ui_.editor().frame(), node).text()});
  // The rows hold still while the first step is added.
  if (std::exchange(ordered_for_, entity.id) != entity.id) {
    chain_comes_first_ = props.has_space() && (!node.is_in_space() || !props.space->transform.empty());
    text_comes_first_ = !props.text.empty() && props.image.empty() && props.kind->may_be_group;
  }
  const Vec2 size = node.size;
  const bool is_in_space = node.is_in_space();
  std::vector<PropertyInfo> controls;
  for (const EntityProperty& property : entity_properties()) controls.push_back(control_for(property, node));
  const widget::IdScope scope(entity.id);
  heading(ui_, entity.id);
  if (const Node* cell = repeated_child(ui_.editor().frame(), node)) copies_row(*cell);
  if (is_in_space && props.kind->has(Feature::Linear)) turn_rows(ui_);
  std::string_view group;
  for (const EntityProperty* row : rows_for(props, text_comes_first_, chain_comes_first_)) {
    const EntityProperty& property = *row;
    // Copy as comes under the transform and its overlays, whichever of those this kind has.
    if (property.kind == ValueKind::FactorOrder && props.kind->has_place() && ui_.editor().selected())
      copy_as_.show(commands_);
    if (property.role == Role::InSpace && !is_in_space) continue;
    if (!applies(property, props) || (property.factor && props.is_pinned())) continue;
    const bool is_option = features::overlay_options.has(property.feature);
    const std::string_view section = !is_leading(property, props, text_comes_first_) ? property.group
                                     : props.kind->may_be_group ? (text_comes_first_ ? "Text" : "Rectangle")
                                                                : props.kind->name;
    if (std::exchange(group, section) != section) {
      const Rect title = widget::section(group, property_color(property));
      if (is_option) fold_button(title, shows_every_option_);
    }
    if (is_option && !shows_every_option_ && property.declared(props) == property.fallback) continue;
    RowOptions options{.key_button = [&](const Rect& area, bool pointed_at) {
      key_button(ui_, entity, property, area, pointed_at);
    }};
    if (property.role == Role::Side) options.automatic = size[property.axis];
    if (property.role == Role::Live) options.automatic = is_live ? 1 : 0;
    if (const Value now = property.get(props); props.link(property) != nullptr && now != Value{})
      options.automatic = std::get<double>(now);
    ui_.form.fields.is_expression = property.points > 0 || property.role == Role::Warp;
    auto value =
        ui_.form.row(controls[&property - entity_properties().data()], property.declared(props), options);
    ui_.form.fields.is_expression = false;
    if (value) ui_.act(action::SetProperty{entity.id, &property, std::move(*value), ui_.form.was_dragged});
    if (property.asset == Asset::Picture) picture_button(entity.id, props);
    for (const std::string_view move : {"Move to the whole talk", "Move to this slide"}) {
      if (property.role == Role::Live && commands_.named(move).is_enabled()) command_row({move});
    }
    if (property.mix != nullptr && property.points == 0) steps_.show();
    if (property.content != Content::Plain) show_faults(ui_, entity.id, property);
  }
}

void Inspector::show(const Rect& area) {
  const widget::Panel panel("inspector", area, true);
  ui_.form.fields.complete = [&editor = ui_.editor()](std::string_view typed) {
    return completions_of(editor.frame(), typed);
  };
  const std::pair subject{ui_.editor().slide(), ui_.editor().selected().has_value()};
  if (std::exchange(scrolled_for_, subject) != subject) ImGui::SetScrollY(0);
  if (ui_.editor().has_several()) {
    several_rows();
  } else if (const Node* node = ui_.editor().selected_node()) {
    entity_rows(*node);
  } else {
    unselected_rows();
  }
}

}  // namespace skewlab
