#pragma once

#include "editor/actions.hpp"
#include "editor/history.hpp"
#include "eval/evaluator.hpp"

namespace skewlab {

/// A scene, what is selected in it, the instant that is shown, and undo. It has no window and reads no clock.
class Editor {
 public:
  explicit Editor(Scene scene, Moment moment = {});

  /// Starts again with another scene, in the same theme.
  void open(Scene scene, Moment moment);

  /// An action that is refused throws an Error and changes nothing. Outside a gesture, each edit is one undo
  /// step.
  void apply(const action::Action& action);

  /// Everything applied between these is one undo step. Both may be called more than once.
  void begin_gesture();
  void end_gesture();
  /// Takes back what the gesture has done so far, and ends it.
  void cancel_gesture();

  /// Shows another version of the same scene, as one undo step, keeping the selection and slide where they
  /// fit.
  void replace(Scene scene);
  /// The same with no undo step: for a scene that differs only in how it names its files.
  void rebase(Scene scene);

  [[nodiscard]] const Scene& scene() const { return state_.scene; }
  [[nodiscard]] const Document& document() const { return *state_.scene.document; }
  /// Its time is within the duration.
  [[nodiscard]] Moment moment() const { return snapshot().moment; }
  [[nodiscard]] std::optional<std::size_t> slide() const { return state_.moment.slide; }
  /// The click that is shown, from 1. It is 0 at the start of a slide.
  [[nodiscard]] std::size_t click() const { return frame().clicks_applied; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const std::string& selection() const { return state_.selection; }

  /// The selection, then those that are selected with it.
  [[nodiscard]] std::vector<std::string> selected_ids() const;
  /// Their indices in frame(), in the order of the tree, without any that lies in another.
  [[nodiscard]] std::vector<std::size_t> selected_roots() const {
    return roots_among(frame(), selected_ids());
  }
  [[nodiscard]] bool has_several() const { return !state_.others.empty() && selected(); }
  /// Adds the entity to the selection, or takes it out.
  void toggle_selected(const std::string& id);
  void select(std::vector<std::string> ids);
  /// Whether the menko table that is shown is this document's.
  [[nodiscard]] bool can_change_table() const;

  /// The scene as it now looks. The reference lasts until the next change.
  [[nodiscard]] const Frame& frame() const;
  /// The selection's index in frame().
  [[nodiscard]] std::optional<std::size_t> selected() const;
  [[nodiscard]] const Node* selected_node() const;
  /// Has the next frame() evaluate again, as after a picture has changed on disk.
  void invalidate() { stale_ = true; }

  /// As --set does. They take the place of those that there were.
  void set_overrides(std::vector<Override> overrides);

  /// Shows the scene in this theme instead of its own.
  void set_theme(std::optional<Theme> theme);
  [[nodiscard]] std::optional<Theme> theme() const { return theme_; }

  [[nodiscard]] double duration() const { return frame().duration; }

  /// Told when a change asks something of playback.
  std::function<void(Cue)> on_cue;
  /// Told when it did other than the user may expect.
  std::function<void(const std::string&)> on_news;

 private:
  [[nodiscard]] Snapshot snapshot() const;
  void select_most_prominent();

  Snapshot state_;
  std::optional<Snapshot> gesture_start_;
  History history_;
  std::optional<Theme> theme_;

  // What the state comes to, worked out when it is next read.
  std::unique_ptr<Evaluator> evaluator_ = std::make_unique<Evaluator>();
  mutable const Frame* frame_ = nullptr;
  mutable std::optional<std::size_t> selected_;
  mutable bool stale_ = true;
};

}  // namespace skewlab
