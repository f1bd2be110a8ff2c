#include "player/live_scene.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "editor/groups.hpp"

namespace skewlab {
namespace {

Cursor cursor_for(const Handle& handle, std::span<const Handle> all) {
  if (handle.kind == HandleKind::Move || handle.kind == HandleKind::Rotate || handle.is_in_space())
    return Cursor::Hand;
  if (handle.kind == HandleKind::Turn) return handle.side.x == 1 ? Cursor::ResizeY : Cursor::ResizeX;
  if (handle.kind != HandleKind::Skew) return Cursor::Cross;
  // An edge slides along itself, which is the way that its two neighbours lie from each other.
  Vec2 along{0};
  for (const Handle& other : all) {
    if (other.kind == HandleKind::Skew) along += other.at * cross(handle.side, other.side);
  }
  return std::abs(along.x) >= std::abs(along.y) ? Cursor::ResizeX : Cursor::ResizeY;
}

}  // namespace

void LiveScene::advance(double seconds) {
  constexpr double longest_step = 0.25;
  playback.advance(std::min(seconds, longest_step));
  game.update(editor, std::min(seconds, longest_step));
}

void LiveScene::take_pointer(const input::Pointer& pointer) {
  cursor_ = Cursor::Arrow;
  hot_factor_.reset();
  if (plays_menko()) {
    take_menko_pointer(pointer);
  } else {
    take_handle_pointer(pointer);
  }
}

void LiveScene::select_hovered(Vec2 pointer) {
  const Frame& frame = editor.frame();
  const Affine view = canvas.view() * frame.camera;
  const double scale = canvas.ui_scale();
  if (handle_at(canvas.handles(editor), pointer, 2 * scale) && !pick_free_point(frame, view, pointer, scale))
    return;
  const std::optional<std::size_t> picked = pick(frame, view, pointer, scale);
  // The way to a handle leads over the background of its space.
  if (picked && frame.nodes[*picked].kind->space_axes != nullptr && editor.selected() &&
      editor.selected_node()->is_in_space() &&
      touches(screen_outline(frame, *editor.selected(), view), pointer, 40 * scale))
    return;
  if (const std::optional<std::size_t> target = picked ? live_target(frame, *picked) : std::nullopt)
    return editor.apply(
        action::Select{frame.nodes[with_its_group(frame, *target, editor.selected(), true)].entity->id});
  if (editor.selected() && !touches(screen_outline(frame, *editor.selected(), view), pointer, 60 * scale))
    editor.apply(action::Select{});
}

Grip LiveScene::grip_at(Vec2 pointer) const {
  if (plays_menko()) return Game::can_throw(editor) ? Grip::Table : Grip::Nothing;
  const Frame& frame = editor.frame();
  const Affine view = canvas.view() * frame.camera;
  const double scale = canvas.ui_scale();
  const std::optional<std::size_t> point = pick_free_point(frame, view, pointer, scale);
  const bool is_held =
      (point && live_target(frame, *point)) ||
      handle_at(canvas.handles(editor), pointer, canvas.reach_scale()) ||
      (editor.selected() && touches(screen_outline(frame, *editor.selected(), view), pointer, 3 * scale));
  return is_held ? Grip::Thing : Grip::Nothing;
}

void LiveScene::take_handle_pointer(const input::Pointer& pointer) {
  const Modifiers& keys = pointer.modifiers;
  if (pointer.pressed) {
    canvas.press(editor, pointer.pressed_at, keys.shift);
  } else if (!pointer.held) {
    canvas.release(editor);
    canvas.hover(editor, pointer.over ? pointer.at : std::nullopt);
  } else if (pointer.at) {
    canvas.drag_to(editor, *pointer.at, {keys.shift, keys.alt || keys.command});
  }
  if (pointer.panning && !pointer.held) canvas.pan(pointer.moved);
  if (pointer.over && pointer.wheel != 0) canvas.zoom_by(std::pow(1.15, pointer.wheel), *pointer.at);
  if (const std::optional<Handle> hot = canvas.hot_handle()) {
    cursor_ = cursor_for(*hot, canvas.handles(editor));
    if (hot->kind != HandleKind::Move || pointer.held) hot_factor_ = factor_of(hot->kind);
  }
}

void LiveScene::take_menko_pointer(const input::Pointer& pointer) {
  if (pointer.pressed && editor.frame().menko->replayed) {
    show_replay(false);
  } else if (pointer.pressed) {
    game.press(editor, canvas, pointer.pressed_at);
  } else if (!pointer.held) {
    game.release(editor);
    if (pointer.over && pointer.moved != Vec2{0}) game.hover(editor, canvas, *pointer.at);
  } else if (pointer.at) {
    game.drag_to(canvas, *pointer.at);
  }
  if (!pointer.over && !pointer.held) return;
  if (Game::can_throw(editor)) cursor_ = Cursor::Cross;

  const MenkoTable table = editor.frame().menko->table;
  if (pointer.right_down && pointer.moved != Vec2{0}) {
    const Vec2 turn = pointer.moved / canvas.ui_scale() / 4.0;
    editor.apply(action::set_table("orbit", std::remainder(table.orbit - turn.x, 360)));
    editor.apply(action::set_table("pitch", std::clamp(table.pitch + turn.y, 15.0, 90.0)));
  }
  if (pointer.wheel != 0)
    editor.apply(action::set_table(
        "zoom", std::clamp(std::round(table.zoom * std::pow(1.1, pointer.wheel) * 100) / 100, 0.2, 8.0)));
}

bool LiveScene::take_menko_key(const input::Key& key) {
  if (!editor.frame().menko || key.modifiers.command) return false;
  const MenkoTable& table = editor.frame().menko->table;
  if (const std::optional<Vec2> arrow = arrow_direction(key.code)) {
    game.move_aim(editor, *arrow * (key.modifiers.shift ? 25.0 : 5.0));
  } else if (key.code == key_marked('C') || (key.code == KeyCode::Enter && table.replay)) {
    show_replay(!table.replay);
  } else if (key.code == key_marked('M')) {
    game.toggle_map(editor);
  } else if (key.code == KeyCode::Enter && Game::is_over(editor) && !playback.is_playing()) {
    editor.apply(action::Rematch{});
  } else if (key.code == KeyCode::Enter) {
    game.throw_now(editor);
  } else if (key.code == key_marked('W') || key.code == key_marked('S')) {
    game.change_power(key.code == key_marked('W') ? 500 : -500);
  } else if (key.code == key_marked('V')) {
    const TableView other = table.view == TableView::Top ? TableView::Perspective : TableView::Top;
    editor.apply(action::set_table("view", Choice{static_cast<std::size_t>(other)}));
  } else if (key.code == key_marked('L')) {
    if (!table.setup.throws.empty()) replay_throw(table.setup.throws.size() - 1);
  } else {
    return false;
  }
  return true;
}

void LiveScene::show_replay(bool is_on) {
  if (is_on && editor.frame().menko->table.setup.throws.empty()) return;
  editor.apply(action::set_table("replay", is_on));
  editor.apply(action::Seek{is_on ? 0 : editor.duration()});
  is_on ? playback.play() : playback.pause();
}

void LiveScene::replay_throw(std::size_t round) {
  if (editor.frame().menko->table.replay) show_replay(false);
  editor.apply(action::Seek{editor.frame().menko->match->start_of(round)});
  playback.play();
}

DisplayList LiveScene::marks(const Emphasis& emphasis) const {
  return plays_menko() ? game.paint_preview(editor, canvas) : paint_marks(editor, canvas, emphasis);
}

}  // namespace skewlab
