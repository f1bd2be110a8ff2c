#include "editor/canvas.hpp"

#include <algorithm>

#include "editor/groups.hpp"
#include "editor/shown_digits.hpp"
#include "figure/kind_hooks.hpp"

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
  if (!editor.selected() || editor.has_several()) return {};
  if (offer) return offer->handles();
  return lay_out_handles(editor.frame(), *editor.selected(), view_ * editor.frame().camera, ui_scale_);
}

void Canvas::hover(Editor& editor, std::optional<Vec2> pointer) {
  pointer_ = pointer;
  hovered_handle_.reset();
  hovered_entity_.clear();
  if (pointer && offer) hovered_handle_ = offer->handle_at(*pointer);
  if (!pointer || offer) return;
  const Frame& frame = editor.frame();
  const Affine world_view = view_ * frame.camera;
  if (!pick_free_point(frame, world_view, *pointer, ui_scale_))
    hovered_handle_ = handle_at(handles(editor), *pointer, reach_scale());
  if (hovered_handle_) return;
  std::optional<std::size_t> picked = pick(frame, world_view, *pointer, ui_scale_);
  if (picked && is_presenting) picked = live_target(frame, *picked);
  if (picked) picked = with_its_group(frame, *picked, editor.selected(), is_presenting);
  if (picked) hovered_entity_ = frame.nodes[*picked].entity->id;
  if (editor.has_several()) {
    const auto holds_it = [&](std::size_t root) {
      return *picked >= root && *picked < std::size_t{frame.nodes[root].end};
    };
    if (picked && std::ranges::any_of(editor.selected_roots(), holds_it))
      hovered_handle_ = Handle{HandleKind::Move, Vec2{0}, *pointer};
    return;
  }
  // A point is there to be dragged by itself, whatever it lies in.
  if (picked && picked != editor.selected() && frame.nodes[*picked].kind->is_marker) return;
  // The selection is dragged by its own box and by its descendants, unless something else lies on top.
  const std::optional<std::size_t> selected = editor.selected();
  // A drag that starts on the background of its space orbits.
  if (selected && picked && frame.nodes[*picked].kind->space_axes != nullptr && picked != selected &&
      frame.nodes[*selected].is_in_space())
    return;
  if (!selected || (picked && *picked >= std::size_t{frame.nodes[*selected].end})) return;
  const std::vector<Vec2> outline = screen_outline(frame, *selected, world_view);
  if ((picked && *picked >= *selected) ||
      (frame.nodes[*selected].visible && touches(outline, *pointer, 3 * ui_scale_))) {
    hovered_handle_ = Handle{HandleKind::Move, Vec2{0}, *pointer};
  }
}

void Canvas::press(Editor& editor, Vec2 pointer, bool adds) {
  hover(editor, pointer);
  pressed_ = true;
  moved_ = false;
  travelled_ = Vec2{0};
  pressed_at_ = pointer;
  adds_ = adds && !is_presenting;
  has_added_ = !hovered_handle_ && !hovered_entity_.empty();
  if (has_added_) {
    if (!adds_) editor.select({});
    editor.toggle_selected(hovered_entity_);
    hovered_handle_ = Handle{HandleKind::Move, Vec2{0}, pointer};
  }
  // Part of the way through its factors, an entity could not follow the pointer.
  if (!hovered_handle_ || editor.selected_node()->props->progress < 1) return;
  editor.begin_gesture();
  const Frame& frame = editor.frame();
  const Affine view = view_ * frame.camera;
  drag_.emplace(frame, *editor.selected(), *hovered_handle_, view);
  if (is_presenting) drag_->steps = shown_digits(frame, *editor.selected());
  if (offer) offer->limit(*drag_);
  if (hovered_handle_->kind != HandleKind::Move) return;
  const std::vector<std::size_t> roots = editor.selected_roots();
  for (const std::size_t root : roots) {
    const Node& node = frame.nodes[root];
    if (editor.has_several() && frame.outer3d(node) && node.kind->has_place())
      followers_.emplace_back(node.entity->id, Drag(frame, root, *hovered_handle_, view));
  }
  const Node& node = *editor.selected_node();
  if (!is_presenting && !drag_->in_space() && node.in_plane == nullptr && node.world && !node.kind->is_marker)
    guides_.emplace(frame, roots, view_);
}

std::optional<Rect> Canvas::marquee() const {
  if (!pressed_ || !moved_ || hovered_handle_ || is_presenting) return std::nullopt;
  return bounds(std::array{pressed_at_, *pointer_});
}

void Canvas::move_selection(Editor& editor, DragKeys keys) {
  constexpr double snapping_reach = 5;
  const Vec2 moved =
      guides_ ? guides_->snapped(travelled_, keys.snap || keys.fine ? 0 : snapping_reach * ui_scale_)
              : travelled_;
  action::SetPoses poses;
  const Pose pose = drag_->follow(moved, keys.snap);
  if (followers_.empty()) poses.each.push_back({editor.selection(), pose});
  for (auto& [id, follower] : followers_) poses.each.push_back({id, follower.follow(moved, keys.snap)});
  if (!followers_.empty() || pose != editor.selected_node()->props->pose) editor.apply(poses);
}

void Canvas::drag_to(Editor& editor, Vec2 pointer, DragKeys keys) {
  if (!pressed_) return;
  const Vec2 step = pointer - *pointer_;
  moved_ = moved_ || glm::length(step) >= 2 * ui_scale_;
  if (!moved_) return;
  pointer_ = pointer;
  if (!drag_ || !editor.selected()) return;
  travelled_ += step * (keys.fine ? 0.1 : 1.0);
  if (drag_->in_space() && followers_.empty())
    return editor.apply(drag_->follow_in_space(travelled_, keys.snap, ui_scale_));
  const Handle& handle = drag_->handle();
  if (handle.kind == HandleKind::Vertex)
    return editor.apply(action::Reshape{editor.selection(), drag_->reshape(travelled_, keys.snap)});
  if (handle.kind == HandleKind::Turn)
    return editor.apply(action::DragTurn{editor.selection(), handle.side.x == 1 ? 0 : 1,
                                         drag_->turn(travelled_ / ui_scale_, keys.snap)});
  move_selection(editor, keys);
}

void Canvas::let_go() {
  pressed_ = false;
  drag_.reset();
  followers_.clear();
  guides_.reset();
}

void Canvas::release(Editor& editor) {
  if (!pressed_) return;
  if (const std::optional<Rect> area = marquee()) {
    std::vector<std::string> ids = adds_ ? editor.selected_ids() : std::vector<std::string>{};
    const std::unordered_set<std::string> before(ids.begin(), ids.end());
    std::ranges::copy_if(entities_within(editor.frame(), *area, view_ * editor.frame().camera),
                         std::back_inserter(ids),
                         [&](const std::string& id) { return !before.contains(id); });
    editor.select(std::move(ids));
  }
  // An entity that fills the stage cannot be picked, and a click on it is not meant to leave it.
  const Node* node = editor.selected_node();
  const bool on_selection = hovered_entity_.empty() && node != nullptr && node->kind->paint_stage != nullptr;
  if (!moved_ && !on_selection &&
      (!drag_ || (drag_->handle().kind == HandleKind::Move && !hovered_entity_.empty()))) {
    if (!adds_) editor.apply(action::Select{hovered_entity_});
    if (adds_ && !has_added_ && !hovered_entity_.empty()) editor.toggle_selected(hovered_entity_);
  }
  editor.end_gesture();
  let_go();
}

bool Canvas::enter_group(Editor& editor, Vec2 pointer) const {
  const Frame& frame = editor.frame();
  const std::optional<std::size_t> picked = pick(frame, view_ * frame.camera, pointer, ui_scale_);
  const std::optional<std::size_t> inner = picked && editor.selected() && !editor.has_several()
                                               ? inside_group(frame, *picked, *editor.selected())
                                               : std::nullopt;
  if (inner) editor.select({frame.nodes[*inner].entity->id});
  return inner.has_value();
}

bool Canvas::cancel(Editor& editor) {
  if (!drag_ && !marquee()) return false;
  editor.cancel_gesture();
  let_go();
  return true;
}

void Canvas::nudge(Editor& editor, Vec2 by) {
  editor.apply(shifted(editor.frame(), editor.selected_roots(), by));
}

}  // namespace skewlab
