#include "ui/panels/sidebar.hpp"

#include "ui/panels/menko_controls.hpp"

#include "base/number.hpp"
#include "ui/panels/tree_rows.hpp"

namespace skewlab {
namespace {

/// Returns the row, as wide as its buttons may go.
Rect list_heading(std::string_view title) {
  const Rect row = widget::section(title);
  return {row.min - Vec2{0, px(3)}, row.max + Vec2{px(8), px(3)}};
}

void heading_button(const Commands& commands, Rect& row, paint::Icon icon, std::string_view label) {
  const Command& command = commands.named(label);
  if (widget::icon_button(icon, widget::cut_right(row, px(26)), label, look().colors().muted,
                          command.is_enabled()))
    commands.start(command);
}

void slides_heading(const Commands& commands, const Rect& area) {
  const widget::Panel panel("slides heading", area);
  Rect row = list_heading("Slides");
  heading_button(commands, row, paint::Icon::Trash, "Delete the slide");
  heading_button(commands, row, paint::Icon::Duplicate, "Duplicate the slide");
  heading_button(commands, row, paint::Icon::StepOn, "Add a click");
  heading_button(commands, row, paint::Icon::Plus, "New slide");
}

void tree_heading(const Commands& commands, const Rect& area, std::optional<std::size_t> slide) {
  const widget::Panel panel("tree heading", area);
  Rect row = list_heading(slide ? "Slide " + std::to_string(*slide + 1) : "Scene");
  heading_button(commands, row, paint::Icon::Trash, "Delete");
  heading_button(commands, row, paint::Icon::Duplicate, "Duplicate");
  const Rect add = widget::cut_right(row, px(26));
  if (widget::begin_menu("add", add,
                         widget::icon_button(paint::Icon::Plus, add, "Add an entity", look().colors().muted),
                         190)) {
    commands.menu_items("Add");
    ImGui::EndPopup();
  }
}

}  // namespace

void Sidebar::lists(const Rect& area) {
  const widget::Panel panel("lists", area, true);
  slides_.show();
  if (ui_.editor().frame().menko) card_list(ui_);
  examples_.show();
}

void Sidebar::show(const Rect& area) {
  Rect rest = area;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(10)});
  tree_heading(commands_, widget::cut_top(rest, px(42)), ui_.editor().slide());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), 0});
  // In a talk the tree keeps its height, or the slides would move under the pointer that chooses one.
  const Frame& frame = ui_.editor().frame();
  const double room = rest.size().y / px(widget::list_row_height);
  const double rows =
      ui_.editor().document().slides.empty()
          ? std::min(std::max<double>(frame.menko ? 0.1 : 4, frame.scene.document->entities.size()),
                     std::floor(room * 0.42))
          : std::floor(room * 0.3);
  tree(widget::cut_top(rest, rows * px(widget::list_row_height)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(10)});
  slides_heading(commands_, widget::cut_top(rest, px(42)));
  ImGui::PopStyleVar();
  lists(rest);
  ImGui::PopStyleVar(3);
}

void Sidebar::tree(const Rect& area) {
  const widget::Panel panel("tree", area, true);
  const DocumentPtr document = ui_.editor().frame().scene.document;
  const Node* node = ui_.editor().selected_node();
  const std::size_t selected = node != nullptr ? ui_.editor().frame().entity_of(*node) : SIZE_MAX;
  const bool reveal =
      std::exchange(last_selection_, ui_.editor().selection()) != ui_.editor().selection() || rename_asked_;
  for (auto up = reveal && node != nullptr ? document->parent_of(selected) : std::nullopt; up;
       up = document->parent_of(*up)) {
    folded_.erase(document->entities[*up]->id);
  }
  const std::vector<std::string> ids = ui_.editor().selected_ids();
  selected_ = {ids.begin(), ids.end()};
  const Frame& frame = ui_.editor().frame();
  const TreeRows rows(frame, folded_, shows_hidden_, selected);
  if (const std::optional<std::size_t> row = reveal ? rows.row_of(selected) : std::nullopt) {
    const float top = static_cast<float>(*row) * px(widget::list_row_height);
    ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + px(widget::list_row_height) -
                                                                      static_cast<float>(area.size().y))));
  }
  if (rows.size() == 0 && !ui_.editor().frame().menko)
    widget::paragraph("Add an entity with +, or drop a picture here.", look().colors().muted, Type::Small);
  const std::size_t hidden = count_hidden(frame);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), px(widget::list_row_height));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
      tree_row(*document, rows.entity_at(row));
  }
  if (hidden > 0) {
    const Rect row = widget::take_list_row();
    if (widget::list_row("hidden", row, false).clicked) shows_hidden_ = !shows_hidden_;
    paint::fitted_text(
        shows_hidden_ ? "Leave out the hidden" : "… and " + format_count(hidden) + " hidden here",
        {row.min + Vec2{px(21), 0}, row.max}, look().colors().muted, Type::Small);
  }
  if (!ImGui::IsMouseDown(0)) carried_.clear();
  if (node == nullptr) rename_asked_ = false;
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
  const widget::Touch state = widget::list_row("row", row, selected_.contains(entity.id));
  const bool on_arrow = has_children && arrow.contains(vec(ImGui::GetIO().MousePos));
  if (state.clicked && on_arrow && folded_.erase(entity.id) == 0) folded_.insert(entity.id);
  const bool adds = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
  if (ImGui::IsItemActivated() && !on_arrow)
    adds ? ui_.editor().toggle_selected(entity.id) : ui_.editor().select({entity.id});
  if (state.hovered && !on_arrow && !adds && ImGui::IsMouseDoubleClicked(0)) rename_asked_ = true;
  if (state.held && ImGui::IsMouseDragging(0)) carried_ = entity.id;
  const bool wants_menu = state.hovered && ImGui::IsMouseClicked(1);
  if (wants_menu && !selected_.contains(entity.id)) ui_.act(action::Select{entity.id});

  if (has_children)
    paint::icon(folded_.contains(entity.id) ? paint::Icon::Right : paint::Icon::Down, arrow.centre(),
                look().colors().muted);
  const Frame& frame = ui_.editor().frame();
  // An edit in this very frame may have moved it.
  const bool is_in_place =
      index < frame.nodes.size() && frame.nodes[index].entity == &entity && !frame.nodes[index].copy.is_extra;
  const Node* node = is_in_place ? &frame.nodes[index] : frame.find(entity.id);
  if (frame.slide && node != nullptr && !frame.is_own(*node) && entity.depth == 0)
    rest.max.x -= px(12) + paint::text("shared", rest.at({1, 0.5}) - Vec2{px(8), 0}, {1, 0.5},
                                       look().colors().muted, Type::Tiny);
  const bool is_solid = node != nullptr && node->visible && carried_ != entity.id;
  paint::fitted_text(entity.id, rest, faded(look().colors().text, is_solid ? 1 : 0.45));
  if (!carried_.empty() && carried_ != entity.id) accept_drop({{arrow.min.x, row.min.y}, row.max}, entity.id);
  if (widget::begin_menu("menu", row, wants_menu)) {
    commands_.menu_items("Clipboard");
    commands_.menu_items("Entity");
    commands_.menu_items("Belonging");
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
