#include "ui/panels/sidebar.hpp"

#include "scene/builtin.hpp"
#include "ui/panels/menko_controls.hpp"
#include "ui/panels/slide_controls.hpp"

namespace skewlab {
namespace {

void tree_heading(const Commands& commands, const Rect& area) {
  const widget::Panel panel("tree heading", area);
  Rect row = widget::section("Scene");
  row = {row.min - Vec2{0, px(3)}, row.max + Vec2{px(8), px(3)}};
  const auto button = [&](paint::Icon icon, std::string_view label) {
    const Command& command = commands.named(label);
    if (widget::icon_button(icon, widget::cut_right(row, px(26)), label, look().colors().muted,
                            command.is_enabled()))
      commands.start(command);
  };
  button(paint::Icon::Trash, "Delete");
  button(paint::Icon::Duplicate, "Duplicate");
  const Rect add = widget::cut_right(row, px(26));
  if (widget::begin_menu("add", add,
                         widget::icon_button(paint::Icon::Plus, add, "Add an entity", look().colors().muted),
                         190)) {
    commands.menu_items("Add");
    ImGui::EndPopup();
  }
}

void lists(const Editing& ui, FileFlows& files, const Rect& area) {
  const widget::Panel panel("lists", area, true);
  slide_list(ui);
  if (ui.editor().frame().menko) card_list(ui);
  widget::section("Examples");
  for (const Example& example : examples()) {
    if (widget::text_row(example.name, example.title, files.file().name() == example.name).clicked)
      files.open_named(std::string(example.name));
  }
}

}  // namespace

void Sidebar::show(const Rect& area) {
  Rect rest = area;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(10)});
  tree_heading(commands_, widget::cut_top(rest, px(42)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), 0});
  const double rows =
      std::max<double>(ui_.editor().frame().menko ? 0.1 : 4, ui_.editor().frame().nodes.size());
  tree(widget::cut_top(rest, std::min(rows * px(widget::list_row_height),
                                      std::floor(rest.size().y * 0.42 / px(widget::list_row_height)) *
                                          px(widget::list_row_height))));
  widget::cut_top(rest, px(12));
  lists(ui_, files_, rest);
  ImGui::PopStyleVar(3);
}

void Sidebar::tree(const Rect& area) {
  const widget::Panel panel("tree", area, true);
  const DocumentPtr document = ui_.editor().frame().scene.document;
  const std::optional<std::size_t> selected = ui_.editor().selected();
  const bool reveal =
      std::exchange(last_selection_, ui_.editor().selection()) != ui_.editor().selection() || rename_asked_;
  for (auto up = reveal && selected ? document->parent_of(*selected) : std::nullopt; up;
       up = document->parent_of(*up)) {
    folded_.erase(document->entities[*up]->id);
  }
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; i < document->entities.size();
       i = folded_.contains(document->entities[i]->id) ? document->subtree_end(i) : i + 1) {
    if (reveal && selected == i) {
      const float top = static_cast<float>(rows.size()) * px(widget::list_row_height);
      ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + px(widget::list_row_height) -
                                                                        static_cast<float>(area.size().y))));
    }
    rows.push_back(i);
  }
  if (rows.empty() && !ui_.editor().frame().menko)
    widget::paragraph("Add an entity with +, or drop a picture here.", look().colors().muted, Type::Small);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), px(widget::list_row_height));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) tree_row(*document, rows[row]);
  }
  if (!ImGui::IsMouseDown(0)) carried_.clear();
  if (!selected) rename_asked_ = false;
}

void Sidebar::tree_row(const Document& document, std::size_t index) {
  const Entity& entity = *document.entities[index];
  const widget::IdScope scope(entity.id);
  const Rect row = widget::take_list_row();
  const bool selected = ui_.editor().selection() == entity.id;
  const FieldResult name =
      ui_.form.fields.typing(row, entity.id, selected && std::exchange(rename_asked_, false));
  if (name.typed) ui_.act(action::Rename{entity.id, std::string(trim(*name.typed))});
  if (name.typing) return;

  Rect rest = row;
  widget::cut_left(rest, px(3 + 14 * std::min(entity.depth, 8)));
  const Rect arrow = widget::cut_left(rest, px(18));
  const bool has_children =
      index + 1 < document.entities.size() && document.entities[index + 1]->depth > entity.depth;
  const widget::Touch state = widget::list_row("row", row, selected);
  const bool on_arrow = has_children && arrow.contains(vec(ImGui::GetIO().MousePos));
  if (state.clicked && on_arrow && folded_.erase(entity.id) == 0) folded_.insert(entity.id);
  if (ImGui::IsItemActivated() && !on_arrow) ui_.act(action::Select{entity.id});
  if (state.hovered && !on_arrow && ImGui::IsMouseDoubleClicked(0)) rename_asked_ = true;
  if (state.held && ImGui::IsMouseDragging(0)) carried_ = entity.id;
  const bool wants_menu = state.hovered && ImGui::IsMouseClicked(1);
  if (wants_menu) ui_.act(action::Select{entity.id});

  if (has_children)
    paint::icon(folded_.contains(entity.id) ? paint::Icon::Right : paint::Icon::Down, arrow.centre(),
                look().colors().muted);
  paint::fitted_text(entity.id, rest,
                     faded(look().colors().text, entity.props.visible && carried_ != entity.id ? 1 : 0.45));
  if (!carried_.empty() && carried_ != entity.id) accept_drop({{arrow.min.x, row.min.y}, row.max}, entity.id);
  if (widget::begin_menu("menu", row, wants_menu)) {
    commands_.menu_items("Entity");
    ImGui::EndPopup();
  }
}

void Sidebar::accept_drop(const Rect& row, const std::string& target) {
  using Where = action::Move::Where;
  const Vec2 pointer = vec(ImGui::GetIO().MousePos);
  const double down = (pointer.y - row.min.y) / row.size().y;
  if (down < 0 || down >= 1 || pointer.x > row.max.x) return;
  const Where where = down < 0.28 ? Where::Before : down > 0.72 ? Where::After : Where::Into;
  const Color color = look().chrome().accent_hot;
  if (where == Where::Into) {
    paint::frame(row, color);
  } else {
    paint::box(Rect::centred(row.at({0.5, where == Where::After ? 0.96 : 0.04}), {row.size().x, px(2)}),
               color, 1);
  }
  if (ImGui::IsMouseReleased(0)) ui_.act(action::Move{carried_, where, target});
}

}  // namespace skewlab
