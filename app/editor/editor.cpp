#include "editor/editor.hpp"

#include <cmath>

#include "editor/edit.hpp"

namespace skewlab {
namespace {

/// How likely a node is to be what its scene is about.
int prominence(const Node& node) {
  if (!node.visible) return 0;
  if (node.props->overlays != Flags{} || !node.entity->tracks.empty() || node.props->pose.skew != Vec2{0})
    return 3;
  return node.picture != nullptr ? 2 : 1;
}

}  // namespace

Editor::Editor(Scene scene, Moment moment) : state_{std::move(scene), "", std::move(moment)} {
  const std::vector<Node>& nodes = frame().nodes;
  if (!nodes.empty() && !frame_.table)
    state_.selection = std::ranges::max_element(nodes, {}, prominence)->entity->id;
  stale_ = true;
}

void Editor::apply(const action::Action& action) {
  const bool undo = std::holds_alternative<action::Undo>(action);
  if (undo || std::holds_alternative<action::Redo>(action)) {
    end_gesture();
    state_ = undo ? history_.undo(state_) : history_.redo(state_);
  } else {
    Snapshot next = edited(*this, action);
    const bool alone = !gesture_start_;
    begin_gesture();
    state_ = std::move(next);
    if (alone) end_gesture();
  }
  stale_ = true;
}

void Editor::begin_gesture() {
  if (!gesture_start_) gesture_start_ = state_;
}

void Editor::end_gesture() {
  if (!gesture_start_) return;
  const DocumentPtr& before = gesture_start_->scene.document;
  const bool same = before == state_.scene.document || *before == document();
  if (!same || gesture_start_->moment.overrides != state_.moment.overrides)
    history_.record(std::move(*gesture_start_));
  gesture_start_.reset();
}

void Editor::cancel_gesture() {
  if (!gesture_start_) return;
  state_ = std::move(*gesture_start_);
  gesture_start_.reset();
  stale_ = true;
}

void Editor::replace(Scene scene) {
  end_gesture();
  begin_gesture();
  rebase(std::move(scene));
  end_gesture();
}

void Editor::rebase(Scene scene) {
  state_.scene = std::move(scene);
  if (state_.moment.slide && *state_.moment.slide >= document().slides.size()) state_.moment.slide.reset();
  stale_ = true;
}

const Frame& Editor::frame() {
  if (stale_) {
    evaluator_.update(frame_, state_.scene, state_.moment, theme_);
    selected_ = state_.selection.empty() ? std::nullopt : frame_.scene.document->find(state_.selection);
    state_.moment.time = frame_.time;
    stale_ = false;
  }
  return frame_;
}

std::optional<std::size_t> Editor::selected() {
  (void)frame();
  return selected_;
}

const Node* Editor::selected_node() { return selected() ? &frame_.nodes[*selected_] : nullptr; }

void Editor::set_theme(std::optional<Theme> theme) {
  theme_ = theme;
  stale_ = true;
}

void Editor::toggle_playing() {
  playing = !playing && duration() > 0;
  if (!playing || frame_.time < duration()) return;
  state_.moment.time = frame_.instant.round ? frame_.match->start_of(*frame_.instant.round) : 0;
  stale_ = true;
}

void Editor::advance(double seconds) {
  if (!playing) return;
  const double length = duration();
  const Loop loop = frame_.match ? Loop::Once : frame_.settings.loop;
  backwards_ = backwards_ && loop == Loop::PingPong;
  const double time = (backwards_ ? 2 * length - frame_.time : frame_.time) + seconds * speed;
  playing = length > 0 && (time < length || loop != Loop::Once);
  const double along = playing ? std::fmod(time, loop == Loop::PingPong ? 2 * length : length) : length;
  backwards_ = along > length;
  state_.moment.time = backwards_ ? 2 * length - along : along;
  stale_ = true;
}

}  // namespace skewlab
