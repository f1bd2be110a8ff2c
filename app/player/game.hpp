#pragma once

#include <functional>

#include "draw/display_list.hpp"
#include "editor/canvas.hpp"

namespace skewlab {

/// Gives the computer's throw once that is ready.
using Thought = std::function<std::optional<menko::Throw>()>;
/// Starts the search for a throw. A front end with threads has one that runs it beside the window.
using Thinker = std::function<Thought(std::function<menko::Throw()> search)>;

[[nodiscard]] Thought think_at_once(const std::function<menko::Throw()>& search);

/// Plays menko on an Editor's table: aiming, throwing, and the computer's turns. Positions are in screen
/// pixels.
class Game {
 public:
  explicit Game(Thinker thinker) : thinker_(std::move(thinker)) {}

  /// Call once in each frame. The computer thinks, shows its aim, and throws.
  void update(Editor& editor, double seconds);
  [[nodiscard]] bool is_thinking() const { return thought_ != nullptr || computers_aim_; }

  /// Whether it is a person's turn, with everything at rest.
  [[nodiscard]] static bool can_throw(const Editor& editor);
  [[nodiscard]] static bool is_over(const Editor& editor);

  void hover(Editor& editor, const Canvas& canvas, Vec2 pointer);
  /// Press where the card should land, pull away for power, and release to throw. A click on a card explains
  /// it.
  void press(Editor& editor, const Canvas& canvas, Vec2 pointer);
  void drag_to(const Canvas& canvas, Vec2 pointer);
  void release(Editor& editor);
  [[nodiscard]] bool points_at_card() const { return !pointed_card_.empty(); }
  /// Returns whether there was a pull to give up.
  bool cancel();

  /// `by` is in millimetres, in the directions of the screen.
  void move_aim(Editor& editor, Vec2 by);
  void change_power(double by);
  void throw_now(Editor& editor);
  /// Turns the flip map on or off. With no card explained, it takes the one nearest to the aim.
  void toggle_map(Editor& editor) const;

  /// The aim, or what to do next.
  [[nodiscard]] DisplayList paint_preview(const Editor& editor, const Canvas& canvas) const;

  /// Of the next card that a person throws.
  menko::Shape shape = menko::Shape::Round;

 private:
  /// Tells the lesson and the flip map about the next throw.
  void show_aim(Editor& editor);
  Vec2 aim_{0, 70};
  double speed_ = menko::usual_speed;
  /// What the aim was when it became the player's turn.
  std::optional<menko::Throw> first_aim_;
  std::string pointed_card_;
  /// Where the press was, and where the pointer has been pulled to.
  std::optional<std::pair<Vec2, Vec2>> pull_;
  bool pulled_ = false;
  /// What the computer has chosen, and for how long it has been showing that.
  std::optional<menko::Throw> computers_aim_;
  double aimed_seconds_ = 0;

  Thinker thinker_;
  Thought thought_;
  menko::Setup thought_about_;
};

}  // namespace skewlab
