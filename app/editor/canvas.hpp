#pragma once

#include <algorithm>
#include <functional>

#include "editor/arrange.hpp"
#include "editor/drag.hpp"
#include "editor/editor.hpp"

namespace skewlab {

struct DragKeys {
  bool snap = false;
  /// A tenth of the speed.
  bool fine = false;
};

/// The stage as it sits in the window, and what the pointer does to it. Positions are in screen pixels.
class Canvas {
 public:
  /// Call before anything else in each frame. Until the user pans or zooms, the stage fits `area` less
  /// `margin`.
  void lay_out(const Rect& area, const Rect& stage, double ui_scale, double margin);

  /// From the stage to the screen.
  [[nodiscard]] const Affine& view() const { return view_; }
  [[nodiscard]] const Rect& area() const { return area_; }
  [[nodiscard]] double ui_scale() const { return ui_scale_; }
  /// Points to a stage unit.
  [[nodiscard]] double zoom() const { return view_.linear[0].x / ui_scale_; }

  void fit() { fitted_ = true; }
  void pan(Vec2 by);
  /// Keeps the point under `at` where it is.
  void zoom_by(double factor, Vec2 at);

  /// With no button down. An empty `pointer` is outside the canvas.
  void hover(Editor& editor, std::optional<Vec2> pointer);
  /// Grabs a handle or an entity; on empty canvas, starts a marquee. With `adds`, what it selects joins the
  /// selection.
  void press(Editor& editor, Vec2 pointer, bool adds = false);
  void drag_to(Editor& editor, Vec2 pointer, DragKeys keys);
  /// A press and release in one place selects what is there, or nothing.
  void release(Editor& editor);
  /// For a double click: selects what is there within the group that is selected. Returns whether there was
  /// one.
  bool enter_group(Editor& editor, Vec2 pointer) const;
  /// Puts back what the drag has changed. Returns whether there was one.
  bool cancel(Editor& editor);

  /// Moves the selection by `by` stage units, in the directions of the screen.
  static void nudge(Editor& editor, Vec2 by);

  [[nodiscard]] std::vector<Handle> handles(const Editor& editor) const;
  /// The handle that is dragged, or else under the pointer. Over the selection's body it is Move.
  [[nodiscard]] std::optional<Handle> hot_handle() const { return drag_ ? drag_->handle() : hovered_handle_; }
  [[nodiscard]] const std::string& hovered_entity() const { return hovered_entity_; }
  /// The drag, once it has moved.
  [[nodiscard]] const Drag* active_drag() const { return drag_ && moved_ ? &*drag_ : nullptr; }
  [[nodiscard]] const std::optional<Vec2>& pointer() const { return pointer_; }
  [[nodiscard]] std::optional<Rect> marquee() const;
  /// Null unless a move may snap.
  [[nodiscard]] const Guides* guides() const { return guides_ && moved_ ? &*guides_ : nullptr; }

  /// Only what is live answers the pointer, one at a time, and nothing snaps.
  bool is_presenting = false;
  /// A handle answers this many pixels away, or more.
  double least_reach = 0;
  /// For handle_at().
  [[nodiscard]] double reach_scale() const { return std::max(ui_scale_, least_reach / handle_reach); }

  /// A live figure decides for itself what of the selection can be dragged.
  struct Offer {
    std::function<std::vector<Handle>()> handles;
    std::function<std::optional<Handle>(Vec2 pointer)> handle_at;
    std::function<void(Drag&)> limit;
  };
  std::optional<Offer> offer;

 private:
  void move_selection(Editor& editor, DragKeys keys);
  void let_go();

  Rect area_;
  Affine view_;
  double ui_scale_ = 1;
  bool fitted_ = true;

  std::optional<Vec2> pointer_;
  std::optional<Handle> hovered_handle_;
  std::string hovered_entity_;

  bool pressed_ = false;
  /// Whether the pointer has gone far enough since the press for it not to be a click.
  bool moved_ = false;
  Vec2 travelled_{0};
  std::optional<Drag> drag_;
  /// The others of the selection, by their ids.
  std::vector<std::pair<std::string, Drag>> followers_;
  std::optional<Guides> guides_;
  Vec2 pressed_at_{0};
  bool adds_ = false;
  /// The press has just added what it is on to the selection.
  bool has_added_ = false;
};

}  // namespace skewlab
