#pragma once

#include <optional>

#include "editor/canvas_marks.hpp"
#include "player/game.hpp"
#include "player/input.hpp"
#include "player/playback.hpp"

namespace skewlab {

/// What a finger would take hold of, where it might also be starting to scroll a page.
enum class Grip : std::uint8_t {
  Nothing,
  /// A menko table, which fills the stage.
  Table,
  /// A handle, a free point, or the selection.
  Thing,
};

/// A scene that answers to time, the pointer and keys: it plays, its handles can be dragged, and its menko
/// table can be thrown on.
class LiveScene {
 public:
  LiveScene(Scene scene, Moment moment, Thinker thinker = think_at_once)
      : editor(std::move(scene), std::move(moment)), game(std::move(thinker)) {}

  /// Whether the pointer and keys play menko: the scene has a table, and no entity is selected.
  [[nodiscard]] bool plays_menko() const { return editor.frame().menko && !editor.selected(); }

  void advance(double seconds);
  /// Whether it changes with no input.
  [[nodiscard]] bool is_moving() const { return playback.is_playing() || game.is_thinking(); }

  /// Handles, panning and zooming, or the game. Call once in each frame, after Canvas::lay_out().
  void take_pointer(const input::Pointer& pointer);
  /// Selects what is live under the pointer, unless the pointer is still among the selection's handles.
  void select_hovered(Vec2 pointer);
  [[nodiscard]] Grip grip_at(Vec2 pointer) const;
  [[nodiscard]] Cursor cursor() const { return cursor_; }
  /// The factor whose handle is under the pointer or dragged.
  [[nodiscard]] std::optional<Factor> hot_factor() const { return hot_factor_; }
  /// Gives up a drag or a pull. Returns whether there was one.
  bool cancel() { return canvas.cancel(editor) || game.cancel(); }

  /// Returns whether the key was one of the game's.
  bool take_menko_key(const input::Key& key);
  void replay_throw(std::size_t round);
  /// Starts the slow, close replay of the last flip, or goes back to the table.
  void show_replay(bool is_on);

  /// The handles, or the preview of a throw, in screen pixels.
  [[nodiscard]] DisplayList marks(const Emphasis& emphasis = {}) const;

  Editor editor;
  Playback playback{editor};
  Canvas canvas;
  Game game;

 private:
  void take_handle_pointer(const input::Pointer& pointer);
  void take_menko_pointer(const input::Pointer& pointer);

  Cursor cursor_ = Cursor::Arrow;
  std::optional<Factor> hot_factor_;
};

}  // namespace skewlab
