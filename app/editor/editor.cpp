#include "editor/editor.hpp"

#include <cmath>
#include <limits>

#include "editor/tree_edits.hpp"
#include "math/decompose.hpp"
#include "scene/overrides.hpp"

namespace skewlab {

/// Applies one action to a copy of the state, so that a refusal halfway leaves nothing changed.
class Editor::Edit {
 public:
  explicit Edit(Editor& editor) : editor_(editor), next_(editor.state_) {}

  [[nodiscard]] Snapshot finish() {
    if (document_) next_.scene.document = std::make_shared<const Document>(std::move(*document_));
    return std::move(next_);
  }

  void operator()(const action::Select& select) { next_.selection = select.id; }
  void operator()(const action::Seek& seek) {
    next_.moment.time = std::clamp(seek.time, 0.0, editor_.duration());
  }
  void operator()(const action::ShowSlide& show) {
    if (show.slide && *show.slide >= next_.scene.document->slides.size())
      throw Error("There is no such slide.");
    next_.moment.slide = show.slide;
  }
  void operator()(const action::Undo& /*undo*/) { next_ = editor_.history_.undo(next_); }
  void operator()(const action::Redo& /*redo*/) { next_ = editor_.history_.redo(next_); }

  void operator()(const action::SetSceneProperty& set) {
    set.property->set(document().settings, checked(*set.property, set.value));
  }
  void operator()(const action::SetProperty& set) {
    write(set.id, *set.property, set.value, next_.moment.slide);
  }
  void operator()(const action::SetPose& set) {
    write_pose(node_of(editor_.frame(), set.id), set.pose, next_.moment.slide);
  }

  void operator()(const action::Add& add) { next_.selection = add_entity(own_tree(), add.id, add.props); }
  void operator()(const action::Duplicate& duplicate) {
    next_.selection = duplicate_entity(own_tree(), index_of(duplicate.id));
  }
  void operator()(const action::Delete& erase) {
    delete_entity(own_tree(), index_of(erase.id));
    if (!document().find(next_.selection)) next_.selection.clear();
    std::erase_if(next_.moment.overrides, [&](const Override& item) { return !document().find(item.id); });
  }
  void operator()(const action::Rename& rename) {
    rename_entity(own_tree(), index_of(rename.id), rename.new_id);
    if (next_.selection == rename.id) next_.selection = rename.new_id;
    for (Override& item : next_.moment.overrides) {
      if (item.id == rename.id) item.id = rename.new_id;
    }
  }
  void operator()(const action::Move& move) {
    // The tree belongs to the scene and not to a slide, so it is the scene's own picture that is kept.
    const Frame before = Evaluator().evaluate(next_.scene, {.time = next_.moment.time});
    const std::size_t index = move_entity(own_tree(), index_of(move.id), move.where, index_of(move.target));
    const Node& node = node_of(before, move.id);
    const std::optional<std::size_t> parent = document().parent_of(index);
    const std::optional<Affine> from = before.parent_world(node);
    const std::optional<Affine> to =
        parent ? node_of(before, document().entities[*parent]->id).world : Affine{};
    const std::optional<Affine> local = pose_matrix(node.props->pose, node.size);
    if (from == to || !from || !local) return;
    const std::optional<Affine> back = to ? inverse(*to) : std::nullopt;
    const auto pose =
        back ? decompose_near(*back * *from * *local, node.size, node.props->pose) : std::nullopt;
    if (!pose)
      throw Error("The new parent is collapsed or has no matrix, so " + in_quotes(move.id) +
                  " could not keep its picture there.");
    write_pose(node, *pose, std::nullopt);
  }

  void operator()(const action::SetTableProperty& set) {
    const Value value = checked(*set.property, set.value);
    drop_override(set.id, *set.property);
    if (const std::optional<std::size_t> slide = next_.moment.slide) {
      put_override(document().slides[*slide].set, {set.id, set.property, value});
    } else {
      own_table().menko->set(set.id, *set.property, value);
    }
    stay_at_end();
  }
  void operator()(const action::AddThrow& add) {
    add_throw(own_table(), add.slam);
    next_.moment.time = editor_.frame().match->duration();
    editor_.playing = true;
  }
  void operator()(const action::AddCard& /*add*/) {
    const std::string id = add_card(own_table());
    document().menko->explain = id;
    stay_at_end();
  }
  void operator()(const action::RemovePiece& remove) {
    remove_pieces(own_table(), {remove.id});
    stay_at_end();
  }
  void operator()(const action::ClearThrows& /*clear*/) {
    std::unordered_set<std::string> ids;
    for (const menko::Throw& slam : own_table().menko->setup.throws) ids.insert(slam.piece.id);
    remove_pieces(document(), ids);
    next_.moment.time = 0;
  }

 private:
  Document& own_table() {
    if (!own_tree().menko) throw Error("This scene has no menko table.");
    return document();
  }

  /// An edit may make the throws last longer. A playhead that was at their end stays there.
  void stay_at_end() {
    if (editor_.frame().time >= editor_.duration()) next_.moment.time = std::numeric_limits<double>::max();
  }

  void drop_override(const std::string& id, const PropertyInfo& property) {
    std::erase_if(next_.moment.overrides,
                  [&](const Override& item) { return item.id == id && item.property == &property; });
  }

  Document& document() {
    if (!document_) document_ = *next_.scene.document;
    return *document_;
  }

  [[nodiscard]] bool shows_other_scene(std::optional<std::size_t> slide) const {
    return slide && !next_.scene.document->slides[*slide].scene.empty();
  }

  Document& own_tree() {
    if (shows_other_scene(next_.moment.slide))
      throw Error("This slide shows another scene. Open that scene to change its entities.");
    return document();
  }

  static Error no_entity(const std::string& id) {
    return Error("No entity has the id " + in_quotes(id) + ".");
  }

  std::size_t index_of(const std::string& id) {
    if (const std::optional<std::size_t> index = document().find(id)) return *index;
    throw no_entity(id);
  }

  static const Node& node_of(const Frame& frame, const std::string& id) {
    if (const Node* node = frame.find(id)) return *node;
    throw no_entity(id);
  }

  /// Refuses whatever the scene file could not hold.
  static Value checked(const PropertyInfo& property, const Value& value) {
    return read_value(property, write_value(property, value));
  }

  /// Writes where the value will be seen: the slide's `set` if that gives it, else a key at the playhead if
  /// it has keys, else the slide that is shown, else the entity.
  void write(const std::string& id, const EntityProperty& property, const Value& wanted,
             std::optional<std::size_t> slide) {
    const Value value = checked(property, wanted);
    drop_override(id, property);
    if (shows_other_scene(slide)) {
      put_override(document().slides[*slide].set,
                   {node_of(editor_.frame(), id).entity->id, &property, value});
      return;
    }
    const std::size_t index = index_of(id);
    const bool keyed = document().entities[index]->track(property) != nullptr;
    if (slide && (!keyed || find_override(document().slides[*slide].set, id, property) != nullptr)) {
      put_override(document().slides[*slide].set, {id, &property, value});
    } else if (keyed) {
      editor_.playing = false;
      document().edit(index).ensure_track(property).put(next_.moment.time, value);
    } else {
      property.set(document().edit(index).props, value);
    }
  }

  void write_pose(const Node& node, const Pose& pose, std::optional<std::size_t> slide) {
    Props wanted = *node.props;
    wanted.pose = pose;
    for (const EntityProperty& property : entity_properties()) {
      const Value value = property.get(wanted);
      if (value != property.get(*node.props)) write(node.entity->id, property, value, slide);
    }
  }

  Editor& editor_;
  Snapshot next_;
  std::optional<Document> document_;
};

Editor::Editor(Scene scene, Moment moment) : state_{std::move(scene), "", std::move(moment)} {
  // Start on what the scene is about: an entity with overlays, keys or a skew, else the first picture.
  const std::vector<Node>& nodes = frame().nodes;
  const auto first = std::ranges::find_if(nodes, [](const Node& node) { return node.picture != nullptr; });
  const auto explained = std::ranges::find_if(nodes, [](const Node& node) {
    return node.props->overlays != Flags{} || !node.entity->tracks.empty() ||
           node.props->pose.skew != Vec2{0};
  });
  if (!nodes.empty() && !frame_.table)
    state_.selection = (explained != nodes.end() ? *explained
                        : first != nodes.end()   ? *first
                                                 : nodes[0])
                           .entity->id;
  stale_ = true;
}

void Editor::apply(const action::Action& action) {
  const bool travels =
      std::holds_alternative<action::Undo>(action) || std::holds_alternative<action::Redo>(action);
  if (travels) end_gesture();
  const bool alone = !gesture_start_ && !travels;
  Edit edit(*this);
  std::visit(edit, action);
  if (alone) begin_gesture();
  state_ = edit.finish();
  stale_ = true;
  if (alone) end_gesture();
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
    frame_ = evaluator_.evaluate(state_.scene, state_.moment, theme_);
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
  const double time = frame().time + seconds * speed;
  // Throws are played once; keys go round and round.
  playing = duration() > 0 && (time < duration() || !frame_.match);
  state_.moment.time = playing ? std::fmod(time, duration()) : duration();
  stale_ = true;
}

}  // namespace skewlab
