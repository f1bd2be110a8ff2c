#include "editor/edit.hpp"

#include <limits>

#include "base/limits.hpp"
#include "editor/tree_edits.hpp"
#include "math/decompose.hpp"
#include "scene/overrides.hpp"

namespace skewlab {
namespace {

/// Applies one action to a copy of the state, so that a refusal halfway leaves nothing changed.
class Edit {
 public:
  explicit Edit(Editor& editor)
      : editor_(editor), next_{editor.scene(), editor.selection(), editor.moment()} {}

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
  // These two are the history's business.
  void operator()(const action::Undo& /*undo*/) {}
  void operator()(const action::Redo& /*redo*/) {}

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

  void operator()(const action::ToggleKey& toggle) {
    const Value shown = toggle.property->get(*node_of(editor_.frame(), toggle.id).props);
    // The timeline keeps its length as keys come and go. The first key gives it one.
    own_tree().settings.duration = editor_.duration() > 0 ? editor_.duration() : 2;
    Entity& entity = document().edit(index_of(toggle.id));
    Track& track = entity.ensure_track(*toggle.property);
    const Key* key = track.key_at(toggle.time);
    if (key == nullptr) {
      drop_override(toggle.id, *toggle.property);
      if (next_.moment.slide) hand_over_to_keys(entity, track);
      return track.put(toggle.time, shown);
    }
    if (track.keys.size() == 1 && !next_.moment.slide) toggle.property->set(entity.props, key->value);
    if (track.keys.size() == 1 && next_.moment.slide)
      put_override(shown_slide()->set, {toggle.id, toggle.property, shown});
    track.keys.erase(track.keys.begin() + (key - track.keys.data()));
    std::erase_if(entity.tracks, [](const Track& other) { return other.keys.empty(); });
  }
  void operator()(const action::ChangeKey& change) {
    own_tree().settings.duration = std::max(editor_.duration(), change.new_time);
    Track& track = document().edit(index_of(change.id)).ensure_track(*change.property);
    const Key* key = track.key_at(change.time);
    if (key == nullptr) throw Error("There is no key at that time.");
    if (const Key* other = track.key_at(change.new_time); other != nullptr && other != key)
      throw Error("There is a key at that time already.");
    next_.moment.time = std::get<double>(checked(key_time_property(), change.new_time));
    track.keys[key - track.keys.data()] = {change.new_time, key->value, change.ease};
    std::ranges::sort(track.keys, {}, &Key::time);
  }

  void operator()(const action::AddSlide& /*add*/) {
    std::vector<Slide>& slides = document().slides;
    if (slides.size() >= limits::slides) throw Error("The scene is at the limit of 1,000 slides.");
    const std::optional<std::size_t> shown = next_.moment.slide;
    Slide slide;
    if (shown)
      slide = {.scene = slides[*shown].scene, .camera = slides[*shown].camera, .set = slides[*shown].set};
    for (const Override& item : std::exchange(next_.moment.overrides, {})) put_override(slide.set, item);
    for (const Node& node : editor_.frame().nodes) {
      for (const Track& track : node.entity->tracks) {
        const Value value = track.property->get(*node.props);
        if (value != track.keys.front().value)
          put_override(slide.set, {node.entity->id, track.property, value});
      }
    }
    next_.moment.slide = shown ? *shown + 1 : slides.size();
    slides.insert(shown_slide(), std::move(slide));
  }
  void operator()(const action::ChangeSlide& change) {
    Slide slide = change.slide;
    const Slide& old = *shown_slide();
    if (slide.name != old.name && !slide.name.empty() &&
        std::ranges::count(document().slides, slide.name, &Slide::name) > 0) {
      throw Error("Another slide is already called " + in_quotes(slide.name) + ".");
    }
    if (slide.scene != old.scene) {
      const Document& target =
          slide.scene.empty() ? document() : *next_.scene.assets->scene(slide.scene).document;
      for (auto* list : {&slide.set, &slide.sliders})
        std::erase_if(*list, [&](const Override& item) { return !target.has_id(item.id); });
    }
    *shown_slide() = std::move(slide);
  }
  void operator()(const action::MoveSlide& move) {
    const Slide slide = *shown_slide();
    document().slides.erase(shown_slide());
    next_.moment.slide = std::min(move.place, document().slides.size());
    document().slides.insert(shown_slide(), slide);
  }
  void operator()(const action::DeleteSlide& /*erase*/) {
    const auto place = shown_slide();
    const std::vector<Slide>& slides = document().slides;
    document().slides.erase(place);
    next_.moment.slide =
        slides.empty() ? std::nullopt : std::optional(std::min(*next_.moment.slide, slides.size() - 1));
  }

 private:
  std::vector<Slide>::iterator shown_slide() {
    if (!next_.moment.slide) throw Error("No slide is shown.");
    return document().slides.begin() + static_cast<std::ptrdiff_t>(*next_.moment.slide);
  }

  /// Has the shown slide play a property's keys. Keys belong to the whole scene, so before the first one the
  /// other slides are given the value that they show.
  void hand_over_to_keys(const Entity& entity, const Track& track) {
    const EntityProperty& property = *track.property;
    for (Slide& slide : document().slides) {
      if (track.keys.empty() && slide.scene.empty() &&
          find_override(slide.set, entity.id, property) == nullptr)
        put_override(slide.set, {entity.id, &property, property.get(entity.props)});
    }
    std::erase_if(shown_slide()->set,
                  [&](const Override& item) { return item.id == entity.id && item.property == &property; });
    shown_slide()->play = true;
  }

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

}  // namespace

Snapshot edited(Editor& editor, const action::Action& action) {
  Edit edit(editor);
  std::visit(edit, action);
  return edit.finish();
}

}  // namespace skewlab
