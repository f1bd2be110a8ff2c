#include "ui/table_controls.hpp"

#include "base/number.hpp"
#include "ui/property_row.hpp"
#include "ui/timeline.hpp"

namespace skewlab {
namespace {

void replay(Editor& editor, std::size_t round) {
  editor.apply(action::Seek{editor.frame().match->start_of(round)});
  editor.playing = true;
}

template <typename Owner>
void piece_rows(Desk& desk, const PropertyTable<Owner>& rows, const Owner& owner) {
  const widget::IdScope scope(owner.piece.id);
  property_rows(desk, rows, owner, [&](const PropertyInfo& property, const Value& value) {
    desk.act(action::SetTableProperty{owner.piece.id, &property, value});
  });
  if (widget::button("Remove " + owner.piece.id, widget::take_row(27)))
    desk.act(action::RemovePiece{owner.piece.id});
}

void game_buttons(Desk& desk) {
  Rect row = widget::take_row(26);
  paint::text("your card", widget::cut_left(row, px(84)).at({0, 0.5}), {0, 0.5}, look().colors().text);
  for (const menko::Shape shape : {menko::Shape::Round, menko::Shape::Rect}) {
    if (widget::chip(shape == menko::Shape::Round ? "round" : "rect", widget::cut_left(row, px(68)),
                     desk.game.shape == shape))
      desk.game.shape = shape;
    widget::cut_left(row, px(5));
  }
  row = widget::take_row(30);
  if (widget::button("Add a card", widget::cut_right(row, row.size().x / 2 - px(3))))
    desk.act(action::AddCard{});
  widget::cut_right(row, px(6));
  if (widget::button("Rematch", row,
                     Game::is_over(desk.editor()) ? widget::Tone::Primary : widget::Tone::Plain)) {
    desk.attempt([&] { desk.game.rematch(desk.editor()); });
  }
}

}  // namespace

void take_table_pointer(Desk& desk, const widget::Touch& state) {
  Editor& editor = desk.editor();
  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 pointer = vec(io.MousePos);
  if (ImGui::IsItemActivated()) {
    desk.game.press(editor, desk.canvas, pointer);
  } else if (state.held) {
    desk.game.drag_to(desk.canvas, pointer);
  } else {
    desk.game.release(editor);
    if (state.hovered && vec(io.MouseDelta) != Vec2{0}) desk.game.hover(editor, desk.canvas, pointer);
  }
  if (!state.hovered && !state.held) return;
  if (Game::can_throw(editor)) desk.cursor = Cursor::Cross;
  const Table table = *editor.frame().table;
  if (ImGui::IsMouseDown(1) && vec(io.MouseDelta) != Vec2{0}) {
    const Vec2 turn = vec(io.MouseDelta) / look().scale() / 4.0;
    editor.apply(action::set_table("orbit", std::remainder(table.orbit - turn.x, 360)));
    editor.apply(action::set_table("pitch", std::clamp(table.pitch + turn.y, 15.0, 90.0)));
  }
  if (io.MouseWheel != 0)
    editor.apply(action::set_table(
        "zoom", std::clamp(std::round(table.zoom * std::pow(1.1, io.MouseWheel) * 100) / 100, 0.2, 8.0)));
}

bool take_table_key(Desk& desk, const input::Key& key) {
  Editor& editor = desk.editor();
  if (!editor.frame().table || key.modifiers.command) return false;
  const Table& table = *editor.frame().table;
  bool taken = true;
  desk.attempt([&] {
    if (const std::optional<Vec2> arrow = arrow_direction(key.code))
      return desk.game.move_aim(editor, *arrow * (key.modifiers.shift ? 25.0 : 5.0));
    if (key.code == KeyCode::Enter)
      return Game::is_over(editor) && !editor.playing ? desk.game.rematch(editor)
                                                      : desk.game.throw_now(editor);
    switch (static_cast<int>(key.code)) {
      case 'W': return desk.game.change_power(500);
      case 'S': return desk.game.change_power(-500);
      case 'V':
        return editor.apply(action::set_table("view", Choice{table.view == TableView::Top ? 0U : 1U}));
      case 'L': return table.setup.throws.empty() ? void() : replay(editor, table.setup.throws.size() - 1);
      default: taken = false;
    }
  });
  return taken;
}

std::string table_hint(Desk& desk) {
  Editor& editor = desk.editor();
  if (!editor.document().menko) return "This slide shows another scene. It can be played while presenting.";
  if (editor.playing) return "Space freezes the throw. Click a card to see its numbers.";
  if (editor.frame().time < editor.duration()) return "Space plays on. Enter skips to the end.";
  if (Game::is_over(editor)) return "Enter starts a rematch. L replays the last throw.";
  if (!Game::can_throw(editor))
    return editor.history().can_redo() ? "Enter lets the computer throw again." : "The computer is aiming…";
  return "Keys: arrows aim, W and S set the power, Enter throws. Click a card to see its numbers.";
}

void table_rows(Desk& desk) {
  const Table table = *desk.editor().frame().table;
  std::string_view group;
  for (const Property<Table>& property : table_properties()) {
    if (property.group != group && group == "Game") {
      game_buttons(desk);
      if (const auto* card = table.card(table.explain)) piece_rows(desk, card_properties(), *card);
      if (const auto* thrown = table.throw_called(table.explain))
        piece_rows(desk, throw_properties(), *thrown);
    }
    if (std::exchange(group, property.group) != property.group) widget::section(group);
    if (const auto value = property_row(desk, property, property.get(table)))
      desk.act(action::SetTableProperty{std::string(table_id), &property, *value});
  }
}

void show_replay_bar(Desk& desk, const Rect& area) {
  const widget::Panel panel("replay", area);
  Editor& editor = desk.editor();
  const Palette& colors = look().colors();
  Rect rest{area.min + Vec2{px(12), px(7)}, area.max - Vec2{px(16), px(7)}};
  const std::optional<std::size_t> round = editor.frame().instant.round;
  play_button(desk, widget::cut_left(rest, px(34)));
  if (!round) {
    paint::text("After a throw, freeze it, slow it down and scrub it here.",
                rest.at({0, 0.5}) + Vec2{px(8), 0}, {0, 0.5}, colors.muted, Type::Small);
    return;
  }
  const std::size_t count = editor.frame().table->setup.throws.size();
  if (widget::icon_button(paint::Icon::StepBack, widget::cut_left(rest, px(26)), "The throw before",
                          colors.text, *round > 0))
    replay(editor, *round - 1);
  paint::number("throw " + std::to_string(*round + 1) + " of " + std::to_string(count),
                widget::cut_left(rest, px(104)).centre(), Vec2{0.5}, colors.muted, Type::Small);
  if (widget::icon_button(paint::Icon::StepOn, widget::cut_left(rest, px(26)), "The next throw", colors.text,
                          *round + 1 < count))
    replay(editor, *round + 1);
  speed_menu(desk, widget::cut_right(rest, px(72)));
  const double start = editor.frame().match->start_of(*round);
  const double length = editor.frame().match->start_of(*round + 1) - start;
  const double seconds = std::clamp(editor.frame().time - start, 0.0, length);
  paint::number(format_display(seconds, 2) + " s", widget::cut_right(rest, px(60)).centre(), Vec2{0.5},
                colors.muted, Type::Small);
  widget::cut_left(rest, px(8));
  if (const std::optional<double> share = widget::scrubber(rest, seconds / length)) {
    editor.playing = false;
    // The very end of one throw is the start of the next, which would move the scrubber to that one.
    desk.act(action::Seek{start + length * (*round + 1 < count ? std::min(*share, 0.9999) : *share)});
  }
}

}  // namespace skewlab
