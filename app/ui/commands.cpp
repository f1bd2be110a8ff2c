#include "ui/commands.hpp"

#include "ui/copy_as.hpp"
#include "ui/export_dialog.hpp"
#include "ui/file_flows.hpp"
#include "ui/help.hpp"
#include "ui/preferences.hpp"

namespace skewlab {
namespace {

constexpr Shortcut plain(char mark) { return {key_marked(mark)}; }
constexpr Shortcut command(char mark, bool shift = false) {
  return {key_marked(mark), {.command = true, .shift = shift}};
}

bool has_selection(Desk& desk) { return desk.editor().selected().has_value(); }

/// Moves the selection past its next sibling in paint order, or its previous one.
void restack(Desk& desk, bool forward) {
  const Document& document = *desk.editor().frame().scene.document;
  const std::size_t index = *desk.editor().selected();
  const int depth = document.entities[index]->depth;
  std::size_t other = forward ? document.subtree_end(index) : index - 1;
  while (!forward && other < index && document.entities[other]->depth > depth) --other;
  if (other >= document.entities.size() || document.entities[other]->depth != depth) return;
  desk.act(action::Move{desk.editor().selection(),
                        forward ? action::Move::Where::After : action::Move::Where::Before,
                        document.entities[other]->id});
}

/// The key that was just clicked on the timeline, else the selection.
void delete_chosen(Desk& desk) {
  const std::optional<action::ToggleKey>& key = desk.chosen_key;
  if (!key || key->id != desk.editor().selection())
    return desk.editor().apply(action::Delete{desk.editor().selection()});
  const Track* track = desk.editor().selected_node()->entity->track(*key->property);
  if (track != nullptr && track->key_at(key->time) != nullptr) desk.editor().apply(*key);
}

void leave_parent(Desk& desk) {
  const Frame& frame = desk.editor().frame();
  if (const auto parent = desk.editor().selected_node()->parent) {
    desk.act(
        action::Move{desk.editor().selection(), action::Move::Where::After, frame.nodes[*parent].entity->id});
  }
}

void reset_transform(Desk& desk) {
  Pose pose = desk.editor().selected_node()->props->pose;
  pose.angle = 0;
  pose.scale = Vec2{1};
  pose.skew = Vec2{0};
  desk.act(action::SetPose{desk.editor().selection(), pose});
}

void switch_theme(Desk& desk) {
  const Theme theme = desk.editor().frame().settings.theme == Theme::Dark ? Theme::Light : Theme::Dark;
  desk.editor().set_theme(theme);
  save_preferences({theme});
}

void step_slide(Desk& desk, int by) {
  const std::optional<std::size_t> slide = desk.editor().moment().slide;
  const auto count = static_cast<int>(desk.editor().document().slides.size());
  const int next = std::clamp((slide ? static_cast<int>(*slide) : -1) + by, -1, count - 1);
  desk.act(action::ShowSlide{next < 0 ? std::nullopt : std::optional<std::size_t>(next)});
}

void step_frame(Desk& desk, int by) {
  const Frame& frame = desk.editor().frame();
  desk.editor().playing = false;
  desk.act(action::Seek{(std::round(frame.time * frame.settings.fps) + by) / frame.settings.fps});
}

bool has_time(Desk& desk) { return desk.editor().duration() > 0; }
bool has_slides(Desk& desk) { return !desk.editor().document().slides.empty(); }

const std::vector<Command> table{
    {"File", "New", command('N'), start_new},
    {"File", "Open…", command('O'), choose_scene},
    {"File", "Save", command('S'), [](Desk& d) { save(d); }},
    {"File", "Save As…", command('S', true), [](Desk& d) { save_as(d); }},
    {"Output", "Export…", command('E'), [](Desk& d) { d.dialog = make_export_dialog(d); }},
    {"Output", "Save a PNG", plain('P'), save_snapshot},
    {"Output", "Copy the picture", command('C', true), [](Desk& d) { copy_picture(d); }},
    {"Quit", "Quit", command('Q'), quit},

    {"History", "Undo", command('Z'), [](Desk& d) { d.act(action::Undo{}); },
     [](Desk& d) { return d.editor().history().can_undo(); }},
    {"History", "Redo", command('Z', true), [](Desk& d) { d.act(action::Redo{}); },
     [](Desk& d) { return d.editor().history().can_redo(); }, nullptr, command('Y')},
    {"Entity", "Copy the transform", command('C'), copy_transform, has_selection},
    {"Entity", "Paste a transform", command('V'), paste_transform, has_selection},
    {"Entity", "Duplicate", command('D'), [](Desk& d) { d.act(action::Duplicate{d.editor().selection()}); },
     has_selection},
    {"Entity", "Rename", {KeyCode::F2}, [](Desk& d) { d.rename_asked = true; }, has_selection},
    {"Entity", "Delete", {KeyCode::Delete}, delete_chosen, has_selection, nullptr, {KeyCode::Backspace}},
    {"Entity",
     "Bring forward",
     {KeyCode::Up, {.command = true}},
     [](Desk& d) { restack(d, true); },
     has_selection},
    {"Entity",
     "Send backward",
     {KeyCode::Down, {.command = true}},
     [](Desk& d) { restack(d, false); },
     has_selection},
    {"Entity", "Move out of its parent", {KeyCode::Left, {.command = true}}, leave_parent, has_selection},
    {"Entity", "Reset skew, angle, scale", plain('R'), reset_transform, has_selection},

    {"Add", "Jellyfish", {}, [](Desk& d) { add_centred(d, "jellyfish", {.image = "builtin:jellyfish"}); }},
    {"Add", "Picture…", command('I'), choose_picture},
    {"Add",
     "Rectangle",
     {},
     [](Desk& d) {
       add_centred(d, "rectangle", {.width = 200, .height = 200, .color = parse_paint("move")});
     }},
    {"Add", "Text", {}, [](Desk& d) { add_centred(d, "text", {.text = "Text", .font_size = 72}); }},
    {"Add", "Arrow", {}, [](Desk& d) { add_centred(d, "arrow", {.width = 200, .kind = EntityKind::Arrow}); }},
    {"Add",
     "Label",
     {},
     [](Desk& d) {
       const std::string text = has_selection(d) ? "det {" + d.editor().selection() + ".det}" : "Label";
       add_centred(d, "label", {.kind = EntityKind::Label, .text = text});
     }},
    {"Add", "Group", {}, [](Desk& d) { add_centred(d, "group", {}); }},

    {"View", "Fit the stage", plain('F'), [](Desk& d) { d.canvas.fit(); }},
    {"View", "Actual size", command('0'),
     [](Desk& d) { d.canvas.zoom_by(1 / d.canvas.zoom(), d.canvas.area().centre()); }},
    {"View", "Zoom in", plain('='), [](Desk& d) { d.canvas.zoom_by(1.25, d.canvas.area().centre()); },
     nullptr, nullptr, plain('+')},
    {"View", "Zoom out", plain('-'), [](Desk& d) { d.canvas.zoom_by(0.8, d.canvas.area().centre()); }},
    {"View", "Light theme", plain('T'), switch_theme, nullptr,
     [](Desk& d) { return d.editor().frame().settings.theme == Theme::Light; }},
    {"View", "GPU panel", plain('G'), [](Desk& d) { d.show_gpu = !d.show_gpu; }, nullptr,
     [](Desk& d) { return d.show_gpu; }},
    {"Time", "Play or pause", plain(' '), [](Desk& d) { d.editor().toggle_playing(); }, has_time},
    {"Time", "A frame back", plain('['), [](Desk& d) { step_frame(d, -1); }, has_time},
    {"Time", "A frame on", plain(']'), [](Desk& d) { step_frame(d, 1); }, has_time},
    {"Talk", "Present", {KeyCode::F5}, start_talk, nullptr, nullptr, {KeyCode::F5, {.shift = true}}},
    {"Talk", "Capture a slide", command('M'), [](Desk& d) { d.act(action::AddSlide{}); }},
    {"Talk", "Next slide", {KeyCode::PageDown}, [](Desk& d) { step_slide(d, 1); }, has_slides},
    {"Talk", "Previous slide", {KeyCode::PageUp}, [](Desk& d) { step_slide(d, -1); }, has_slides},
    {"Help", "Controls", {KeyCode::F1}, [](Desk& d) { d.dialog = make_help(); }},
};

}  // namespace

std::string Shortcut::text() const {
  constexpr std::array<std::string_view, 14> names{"Esc",    "Enter",    "Tab",  "Backspace", "Delete",
                                                   "Insert", "←",        "→",    "↑",         "↓",
                                                   "PageUp", "PageDown", "Home", "End"};
  if (key == KeyCode::None) return "";
  std::string result = !modifiers.command ? "" : ImGui::GetIO().ConfigMacOSXBehaviors ? "Cmd+" : "Ctrl+";
  if (modifiers.shift) result += "Shift+";
  const int code = static_cast<int>(key);
  if (key >= KeyCode::F1) return result + "F" + std::to_string(code - static_cast<int>(KeyCode::F1) + 1);
  if (key >= KeyCode::Escape) return result.append(names[code - static_cast<int>(KeyCode::Escape)]);
  return code == ' ' ? result + "Space" : result + static_cast<char>(code);
}

void Command::start(Desk& desk) const {
  desk.later([this, &desk] {
    desk.editor().end_gesture();
    if (is_enabled(desk)) run(desk);
  });
}

std::span<const Command> commands() { return table; }

const Command& find_command(std::string_view label) {
  return *std::ranges::find(table, label, &Command::label);
}

const Command* command_for(const input::Key& key) {
  const auto matches = [&](const Shortcut& shortcut) {
    return shortcut.key == key.code && shortcut.modifiers == key.modifiers;
  };
  const auto found = std::ranges::find_if(
      table, [&](const Command& item) { return matches(item.shortcut) || matches(item.alias); });
  return key.code == KeyCode::None || found == table.end() ? nullptr : &*found;
}

void command_items(Desk& desk, std::string_view group) {
  for (const Command& item : table) {
    if (item.group != group) continue;
    if (widget::menu_item(item.label, item.shortcut.text(), item.is_enabled(desk),
                          item.ticked != nullptr && item.ticked(desk)))
      item.start(desk);
  }
}

}  // namespace skewlab
