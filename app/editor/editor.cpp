#include "editor/editor.hpp"

#include <cmath>

#include "editor/edit.hpp"
#include "editor/handles.hpp"

namespace skewlab {
namespace {

/// How likely a node is to be what its scene is about.
int prominence(const Node& node) {
  const Props& props = *node.props;
  if (!node.visible || !node.kind->has_place() || is_only_text(node)) return 0;
  if (props.overlays != Flags{} || !node.entity->tracks.empty() || props.pose.skew != Vec2{0}) return 4;
  if (!props.space->transform.empty()) return 3;
  return node.picture != nullptr ? 2 : 1;
}

}  // namespace

Editor::Editor(Scene scene, Moment moment) : state_{std::move(scene), "", std::move(moment)} {
  select_most_prominent();
}

void Editor::open(Scene scene, Moment moment) {
  state_ = {std::move(scene), "", std::move(moment)};
  gesture_start_.reset();
  history_ = {};
  stale_ = true;
  select_most_prominent();
  if (on_cue) on_cue(Cue::Restart);
}

Snapshot Editor::snapshot() const {
  Snapshot now = state_;
  now.moment.time = frame().time;
  return now;
}

void Editor::select_most_prominent() {
  const auto nodes = frame().distinct_nodes();
  const auto best = std::ranges::max_element(nodes, {}, prominence);
  // Letters that are typed on a text that is selected are no shortcuts.
  if (best != nodes.end() && !frame_->menko && !is_only_text(*best))
    state_.selection = best->get().entity->id;
  stale_ = true;
}

void Editor::apply(const action::Action& action) {
  const bool undo = std::holds_alternative<action::Undo>(action);
  if (undo || std::holds_alternative<action::Redo>(action)) {
    end_gesture();
    state_ = undo ? history_.undo(snapshot()) : history_.redo(snapshot());
    stale_ = true;
    return;
  }
  Edited result = edited(state_, frame(), action);
  const bool alone = !gesture_start_;
  begin_gesture();
  state_ = std::move(result.state);
  stale_ = true;
  if (alone) end_gesture();
  if (result.cue != Cue::None && on_cue) on_cue(result.cue);
  if (!result.news.empty() && on_news) on_news(result.news);
}

std::vector<std::string> Editor::selected_ids() const {
  if (!selected()) return {};
  std::vector<std::string> ids{state_.selection};
  std::ranges::copy_if(state_.others, std::back_inserter(ids),
                       [&](const std::string& id) { return frame_->find(id) != nullptr; });
  return ids;
}

void Editor::select(std::vector<std::string> ids) {
  if (ids.empty()) return apply(action::Select{});
  const std::string first = ids.front();
  ids.erase(ids.begin());
  apply(action::Select{first, std::move(ids)});
}

void Editor::toggle_selected(const std::string& id) {
  std::vector<std::string> ids = selected_ids();
  if (std::erase(ids, id) == 0) ids.push_back(id);
  select(std::move(ids));
}

bool Editor::can_change_table() const {
  const Slide* shown = slide() ? &document().slides[*slide()] : nullptr;
  return frame().menko && (shown == nullptr || shown->own.menko || shown->scene.empty());
}

void Editor::begin_gesture() {
  if (!gesture_start_) gesture_start_ = snapshot();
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
  state_.moment.time = frame().time;
  state_.scene = std::move(scene);
  if (state_.moment.slide && *state_.moment.slide >= document().slides.size()) state_.moment.slide.reset();
  if (state_.moment.slide &&
      state_.moment.clicks > static_cast<double>(document().slides[*state_.moment.slide].clicks.size()))
    show_click(state_.moment, 0);
  const DocumentPtr shown = shown_scene(state_.scene, state_.moment.slide).document;
  std::erase_if(state_.moment.overrides, [&](const Override& item) { return !shown->has_id(item.id); });
  stale_ = true;
}

const Frame& Editor::frame() const {
  if (stale_) {
    frame_ = &evaluator_->frame_at(state_.scene, state_.moment, theme_);
    selected_ = state_.selection.empty() ? std::nullopt : frame_->index_of(state_.selection);
    stale_ = false;
  }
  return *frame_;
}

std::optional<std::size_t> Editor::selected() const {
  (void)frame();
  return selected_;
}

const Node* Editor::selected_node() const { return selected() ? &frame_->nodes[*selected_] : nullptr; }

void Editor::set_overrides(std::vector<Override> overrides) {
  state_.moment.overrides = std::move(overrides);
  stale_ = true;
}

void Editor::set_theme(std::optional<Theme> theme) {
  theme_ = theme;
  stale_ = true;
}

}  // namespace skewlab
