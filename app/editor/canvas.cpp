#include "editor/canvas.hpp"

#include <algorithm>

#include "figure/kinds/kind.hpp"

namespace skewlab {

void Canvas::lay_out(const Rect& area, const Rect& stage, double ui_scale, double margin) {
  if (fitted_) {
    view_ =
        fit_inside(stage, Rect::centred(area.centre(), glm::max(area.size() - 2 * margin * ui_scale, 16.0)));
  } else {
    view_.offset += area.centre() - area_.centre();
  }
  area_ = area;
  ui_scale_ = ui_scale;
}

void Canvas::pan(Vec2 by) {
  fitted_ = false;
  view_.offset += by;
}

void Canvas::zoom_by(double factor, Vec2 at) {
  if (drag_) return;
  fitted_ = false;
  const double allowed = std::clamp(zoom() * factor, 0.02, 64.0) / zoom();
  view_ = Affine{Mat2{allowed}, at - allowed * at} * view_;
}

std::vector<Handle> Canvas::handles(const Editor& editor) const {
  if (!editor.selected()) return {};
  return lay_out_handles(editor.frame(), *editor.selected(), view_ * editor.frame().camera, ui_scale_);
}

void Canvas::hover(Editor& editor, std::optional<Vec2> pointer) {
  pointer_ = pointer;
  hovered_handle_.reset();
  hovered_entity_.clear();
  if (!pointer) return;
  const Frame& frame = editor.frame();
  const Affine world_view = view_ * frame.camera;
  if (!pick_free_point(frame, world_view, *pointer, ui_scale_))
    hovered_handle_ = handle_at(handles(editor), *pointer, ui_scale_);
  if (hovered_handle_) return;
  const std::optional<std::size_t> picked = pick(frame, world_view, *pointer, ui_scale_);
  if (picked) hovered_entity_ = frame.nodes[*picked].entity->id;
  // A point is there to be dragged by itself, whatever it lies in.
  if (picked && picked != editor.selected() && frame.nodes[*picked].props->kind == EntityKind::Point) return;
  // The selection is dragged by its own box and by its descendants, unless something else lies on top.
  const std::optional<std::size_t> selected = editor.selected();
  if (!selected || (picked && *picked >= frame.scene.document->subtree_end(*selected))) return;
  const std::vector<Vec2> outline = screen_outline(frame, *selected, world_view);
  if ((picked && *picked >= *selected) ||
      (frame.nodes[*selected].visible && touches(outline, *pointer, 3 * ui_scale_))) {
    hovered_handle_ = Handle{HandleKind::Move, Vec2{0}, *pointer};
  }
}

void Canvas::press(Editor& editor, Vec2 pointer) {
  hover(editor, pointer);
  pressed_ = true;
  moved_ = false;
  travelled_ = Vec2{0};
  if (!hovered_handle_ && !hovered_entity_.empty()) {
    editor.apply(action::Select{hovered_entity_});
    hovered_handle_ = Handle{HandleKind::Move, Vec2{0}, pointer};
  }
  // Part of the way through its factors, an entity could not follow the pointer.
  if (!hovered_handle_ || editor.selected_node()->props->progress < 1) return;
  editor.begin_gesture();
  drag_.emplace(editor.frame(), *editor.selected(), *hovered_handle_, view_ * editor.frame().camera);
}

void Canvas::drag_to(Editor& editor, Vec2 pointer, DragKeys keys) {
  if (!pressed_) return;
  const Vec2 step = pointer - *pointer_;
  moved_ = moved_ || glm::length(step) >= 2 * ui_scale_;
  if (!moved_) return;
  pointer_ = pointer;
  if (!drag_) return pan(step);
  if (!editor.selected()) return;
  travelled_ += step * (keys.fine ? 0.1 : 1.0);
  if (drag_->handle().kind == HandleKind::Vertex)
    return editor.apply(action::Reshape{editor.selection(), drag_->reshape(travelled_, keys.snap)});
  if (drag_->handle().kind == HandleKind::Turn)
    return editor.apply(action::DragTurn{editor.selection(), drag_->handle().side.x == 1 ? 0 : 1,
                                         drag_->turn(travelled_ / ui_scale_, keys.snap)});
  const Pose pose = drag_->follow(travelled_, keys.snap);
  if (pose != editor.selected_node()->props->pose) editor.apply(action::SetPose{editor.selection(), pose});
}

void Canvas::release(Editor& editor) {
  if (!pressed_) return;
  // An entity that fills the stage cannot be picked, and a click on it is not meant to leave it.
  const Node* node = editor.selected_node();
  const bool on_selection =
      hovered_entity_.empty() && node != nullptr && painter_of(*node).paint_stage != nullptr;
  if (!moved_ && !on_selection &&
      (!drag_ || (drag_->handle().kind == HandleKind::Move && !hovered_entity_.empty()))) {
    editor.apply(action::Select{hovered_entity_});
  }
  editor.end_gesture();
  pressed_ = false;
  drag_.reset();
}

bool Canvas::cancel(Editor& editor) {
  if (!drag_) return false;
  editor.cancel_gesture();
  pressed_ = false;
  drag_.reset();
  return true;
}

void Canvas::nudge(Editor& editor, Vec2 by) {
  const Node* node = editor.selected_node();
  if (node == nullptr || !editor.frame().outer3d(*node) || !painter_of(*node).has_place) return;
  Drag drag(editor.frame(), *editor.selected(), {HandleKind::Move}, editor.frame().camera);
  editor.apply(action::SetPose{editor.selection(), drag.follow(by, false)});
}

}  // namespace skewlab
