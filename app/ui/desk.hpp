#pragma once

#include <functional>
#include <memory>

#include "editor/canvas_marks.hpp"
#include "editor/game.hpp"
#include "editor/workspace.hpp"
#include "gpu/renderer.hpp"
#include "ui/export_form.hpp"
#include "ui/fields.hpp"
#include "ui/input.hpp"
#include "ui/talk.hpp"

namespace skewlab {

class Desk;

/// A modal card. It draws itself in each frame until show() returns false.
class Dialog {
 public:
  virtual ~Dialog() = default;
  /// `key` is what was pressed in this frame outside a text box, if anything.
  virtual bool show(Desk& desk, KeyCode key) = 0;
  /// Whether it has work to do in every frame.
  [[nodiscard]] virtual bool is_busy() const { return false; }
};

struct Notice {
  std::string text;
  bool is_error = false;
  double seconds_left = 0;
};

/// What all the panels share.
class Desk {
 public:
  Desk(const OpenedScene& opened, std::optional<Path> shader_folder)
      : workspace(opened), renderer(std::move(shader_folder)), canvas_margin(margin_for(opened)) {}

  /// Shows another scene, and forgets what belonged to the last.
  void open(const OpenedScene& opened);

  /// While presenting, this is the live slide's.
  [[nodiscard]] Editor& editor() { return talk ? talk->presenter.live : workspace.editor; }
  /// Whether the pointer and keys play menko: the scene has a table, and no entity is selected.
  [[nodiscard]] bool at_table() { return editor().frame().table && !editor().selected(); }

  /// Runs `work`; an Error becomes a notice. Returns whether it went through.
  bool attempt(const std::function<void()>& work);
  bool act(const action::Action& action) {
    return attempt([&] { editor().apply(action); });
  }
  void tell(std::string text, bool is_error = false);

  /// Runs `work` once the panels of this frame are done, so that it may replace what they are showing.
  void later(std::function<void()> work) { postponed_.push_back(std::move(work)); }

  /// Lights a factor's controls and handles in the next frame, and if asked shows its effect on the canvas.
  void light(Factor factor, bool with_effect);
  [[nodiscard]] std::optional<Factor> lit_factor() const { return lit_; }

  /// Runs what was postponed, and ages the notices.
  void end_frame(double seconds);

  Workspace workspace;
  Renderer renderer;
  Canvas canvas;
  /// Points between the fitted stage and the panels.
  double canvas_margin;
  Game game;
  Fields fields;
  Emphasis emphasis;
  Modifiers modifiers;
  Cursor cursor = Cursor::Arrow;

  std::unique_ptr<Talk> talk;
  std::unique_ptr<Dialog> dialog;
  std::vector<Notice> notices;
  bool show_gpu = false;
  /// Among the engines, then the notations. It starts on CSS.
  std::size_t copy_format = 3;
  std::optional<ExportForm> export_form;
  /// The key on the timeline that was clicked last, as the action that deletes it.
  std::optional<action::ToggleKey> chosen_key;
  /// Of the last frame, for the GPU panel.
  DrawCounts picture_counts;
  double frame_seconds = 0;
  /// The scene tree should start renaming the selection.
  bool rename_asked = false;
  bool quit = false;

 private:
  /// A bare picture fills its stage, so its handles need room outside.
  static double margin_for(const OpenedScene& opened) { return opened.is_bare_picture ? 80 : 14; }

  std::vector<std::function<void()>> postponed_;
  std::optional<Factor> lit_;
  std::optional<Factor> next_lit_;
  bool next_with_effect_ = false;
};

}  // namespace skewlab
