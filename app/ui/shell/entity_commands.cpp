// The commands that add entities, and those that act on the selection.
#include <algorithm>
#include <map>
#include <string>

#include "editor/starters.hpp"
#include "ui/panels/entity_clipboard.hpp"
#include "ui/shell/edit_screen.hpp"

namespace skewlab {
namespace {

/// Moves the selection past its next sibling in paint order, or its previous one.
void restack(Editor& editor, bool forward) {
  const Document& document = *editor.frame().scene.document;
  const std::size_t index = editor.frame().entity_of(*editor.selected_node());
  const int depth = document.entities[index]->depth;
  std::size_t other = forward ? document.subtree_end(index) : index - 1;
  while (!forward && other < index && document.entities[other]->depth > depth) --other;
  if (other >= document.entities.size() || document.entities[other]->depth != depth) return;
  editor.apply(action::Move{editor.selection(),
                            forward ? action::Move::Where::After : action::Move::Where::Before,
                            document.entities[other]->id});
}

/// The key that was just clicked on the timeline, else the selection.
void delete_chosen(Editor& editor, const std::optional<action::ToggleKey>& key) {
  if (!key || key->id != editor.selection()) return editor.apply(action::Delete{editor.selected_ids()});
  const Track* track = editor.selected_node()->entity->track(*key->property);
  if (track != nullptr && track->key_at(key->time) != nullptr) editor.apply(*key);
}

void leave_parent(Editor& editor) {
  if (const auto parent = editor.selected_node()->parent)
    editor.apply(action::Move{editor.selection(), action::Move::Where::After,
                              editor.frame().nodes[*parent].entity->id});
}

void reset_transforms(Editor& editor) {
  action::SetPoses poses;
  for (const std::string& id : editor.selected_ids())
    poses.each.push_back({id, untransformed(editor.frame().find(id)->props->pose)});
  editor.apply(poses);
}

void select_all(Editor& editor) {
  std::vector<std::string> ids;
  for (const Node& node : editor.frame().nodes) {
    if (!node.parent && node.visible && !node.copy.is_extra) ids.push_back(node.entity->id);
  }
  editor.select(std::move(ids));
}

/// Its name with a capital.
std::string_view title_of(KindId kind) {
  static std::map<std::string_view, std::string> titles;
  std::string& title = titles[kind->name];
  if (title.empty())
    title.append(1, static_cast<char>(kind->name[0] - 'a' + 'A')).append(kind->name.substr(1));
  return title;
}

/// Whether a slide is shown, and some of the selection belongs to it, or some does not.
bool has_selected(const Editor& editor, bool own) {
  const Frame& frame = editor.frame();
  return editor.slide() && std::ranges::any_of(editor.selected_roots(), [&](std::size_t root) {
           return frame.is_own(frame.nodes[root]) == own;
         });
}

}  // namespace

std::vector<Command> EditScreen::entity_commands() {
  Editor& editor = live.editor;
  const auto has_selection = [&] { return editor.selected().has_value(); };
  const auto has_one = [&] { return editor.selected() && !editor.has_several(); };
  const auto has_three = [&] { return editor.selected_roots().size() >= 3; };
  const auto has_children = [&, has_one] {
    const std::size_t index = has_one() ? editor.frame().entity_of(*editor.selected_node()) : 0;
    return has_one() && editor.frame().scene.document->subtree_end(index) > index + 1;
  };
  const auto adds = [&](const char* id, const Props& props) {
    return [&editor, id, props] { editor.apply(add_near_selection(editor, id, props)); };
  };
  const auto aligns = [&](int axis, double fraction) {
    return [&editor, axis, fraction] {
      editor.apply(aligned(editor.frame(), editor.selected_roots(), axis, fraction));
    };
  };
  const auto spaces = [&](int axis) {
    return [&editor, axis] { editor.apply(distributed(editor.frame(), editor.selected_roots(), axis)); };
  };
  const auto shares = [&](Owner to) {
    return [&editor, to] { editor.apply(action::Share{editor.selected_ids(), to}); };
  };
  const auto then_types = [this](const std::function<void()>& add) {
    return [this, add] {
      add();
      if (live.editor.selected() && canvas_.text().takes_letters()) canvas_.text().open();
    };
  };
  const auto cut = [&] {
    copy_entities(editor);
    editor.apply(action::Delete{editor.selected_ids()});
  };

  // clang-format off
  std::vector<Command> all{
      {"Clipboard", "Cut", ctrl('X'), cut, has_selection},
      {"Clipboard", "Copy", ctrl('C'), [&] { copy_entities(editor); }, has_selection},
      {"Clipboard", "Paste", ctrl('V'), [&] { if (is_clipboard_ready()) paste_clipboard(ui_, copy_as_); }},
      {"Clipboard", "Copy the transform", {key_marked('C'), {.command = true, .alt = true}},
       [&] { copy_as_.copy(); }, has_one},
      {"Entity", "Select all", ctrl('A'), [&] { select_all(editor); }},
      {"Entity", "Duplicate", ctrl('D'), [&] { editor.apply(action::Duplicate{editor.selected_ids()}); },
       has_selection},
      {"Entity", "Edit the text", {KeyCode::Enter}, [&] { canvas_.text().open(); },
       [&] { return canvas_.text().can_open(); }},
      {"Entity", "Rename", {KeyCode::F2}, [&] { sidebar_.start_renaming(); }, has_one},
      {"Entity", "Delete", {KeyCode::Delete}, [&] { delete_chosen(editor, timeline_.chosen_key()); },
       has_selection, nullptr, {KeyCode::Backspace}},
      {"Entity", "Reset skew, angle, scale", plain('R'), [&] { reset_transforms(editor); }, has_selection},
      {"Belonging", "Move to the whole talk", {}, shares(Owner::Scene),
       [&] { return has_selected(editor, true); }},
      {"Belonging", "Move to this slide", {}, shares(Owner::Slide), [&] { return has_selected(editor, false); }},

      {"Grouping", "Group them", ctrl('G'), [&] { editor.apply(action::Group{editor.selected_ids()}); },
       has_selection},
      {"Grouping", "Ungroup", ctrl_shift('G'), [&] { editor.apply(action::Ungroup{editor.selection()}); },
       has_children},
      {"Grouping", "Grid of copies", {}, [&] { editor.apply(action::Grid{editor.selected_ids()}); }, has_selection},
      {"Align", "Align left", {}, aligns(0, 0), has_selection},
      {"Align", "Align centres", {}, aligns(0, 0.5), has_selection},
      {"Align", "Align right", {}, aligns(0, 1), has_selection},
      {"Align", "Align top", {}, aligns(1, 0), has_selection},
      {"Align", "Align middles", {}, aligns(1, 0.5), has_selection},
      {"Align", "Align bottom", {}, aligns(1, 1), has_selection},
      {"Align", "Space across", {}, spaces(0), has_three},
      {"Align", "Space down", {}, spaces(1), has_three},
      {"Order", "Bring forward", ctrl(KeyCode::Up), [&] { restack(editor, true); }, has_one},
      {"Order", "Send backward", ctrl(KeyCode::Down), [&] { restack(editor, false); }, has_one},
      {"Order", "Move out of its parent", ctrl(KeyCode::Left), [&] { leave_parent(editor); }, has_one},

      {"Add", "Jellyfish", {}, adds("jellyfish", {.image = "builtin:jellyfish"})},
      {"Add", "Picture…", ctrl('I'), [&] { files.choose_picture(); }},
      {"Add", "Rectangle", {}, adds("rectangle", {.width = 200, .height = 200, .color = parse_paint("move")})},
      {"Add", "Text", {},
       then_types([&, adds] { adds("text", {.text = "Text", .font_size = editor.slide() ? 44.0 : 72.0})(); })},
      {"Add", "Bullets", {}, then_types([&] { editor.apply(add_bullets(editor)); })},
      {"Add", "Group", {}, adds("group", {})},
      {"Add", "Live CSS", {}, [&] { editor.apply(add_live_css(editor)); },
       [&, has_one] { return has_one() && editor.selected_node()->kind->has_place(); }},
      {"Add", "Flip card", {}, [&] { editor.apply(add_flip_card(editor)); }},
      {"Add", "Menko table", {}, [&] { editor.apply(action::AddTable{}); }, [&] { return !editor.frame().menko; }},
  };
  // clang-format on
  // The kinds come before the last three, which are put together from them.
  for (std::size_t i = 0; i < all_kinds.size(); ++i) {
    const KindId kind(Choice{i});
    if (kind->start != nullptr)
      all.insert(all.end() - 3,
                 {"Add", title_of(kind), {}, then_types([&editor, kind] { add_kind(editor, kind); })});
  }
  return all;
}

}  // namespace skewlab
