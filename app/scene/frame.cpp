#include "scene/frame.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "scene/live_text.hpp"

namespace skewlab {
namespace {

using OverridesById = std::unordered_map<std::string_view, std::vector<const Override*>>;

/// The entity's own props if nothing changes them, else a changed copy kept in the frame.
const Props* resolve(const Entity& entity, const OverridesById& overrides, Frame& frame) {
  const auto own = overrides.empty() ? overrides.end() : overrides.find(entity.id);
  if (entity.tracks.empty() && own == overrides.end()) return &entity.props;
  Props& props = frame.changed.emplace_back(entity.props);
  for (const Track& track : entity.tracks)
    track.property->set(props, track.at(frame.time, frame.settings.ink()));
  if (own != overrides.end()) {
    for (const Override* item : own->second) entity_property(item->property->key).set(props, item->value);
  }
  return &props;
}

/// The cells of the matrices at the keys on either side of `time`, blended.
std::optional<Affine> blended_cells(const Node& node, double time) {
  const Key* before = nullptr;
  const Key* after = nullptr;
  for (const Track& track : node.entity->tracks) {
    for (const Key& key : track.keys) {
      if (track.property->factor && key.time <= time && (before == nullptr || key.time > before->time))
        before = &key;
      if (track.property->factor && key.time > time && (after == nullptr || key.time < after->time))
        after = &key;
    }
  }
  if (before == nullptr || after == nullptr) return node.local;
  const auto matrix_at = [&](const Key& key) {
    Props props = *node.props;
    for (const Track& track : node.entity->tracks)
      track.property->set(props, track.at(key.time, Theme::Dark));
    return pose_matrix(props.pose, node.size);
  };
  const std::optional<Affine> from = matrix_at(*before);
  const std::optional<Affine> to = matrix_at(*after);
  if (!from || !to) return std::nullopt;
  const double t = eased(after->ease, (time - before->time) / (after->time - before->time));
  return Affine{from->linear * (1 - t) + to->linear * t, glm::mix(from->offset, to->offset, t)};
}

Vec2 size_of(const Node& node) {
  const Props& props = *node.props;
  const KindTraits& traits = traits_of(props.kind);
  if (!traits.has_size) return Vec2{0};
  Vec2 natural = node.text ? node.text->size : Vec2{0};
  if (traits.natural_size || node.picture != nullptr) {
    natural = traits.natural_size ? *traits.natural_size : (*node.picture)->size;
    if (props.width) natural = natural * *props.width / natural.x;
    if (props.height && !props.width) natural = natural * *props.height / natural.y;
  }
  return {props.width.value_or(natural.x), props.height.value_or(natural.y)};
}

/// One node for each entity, knowing only its entity and its parent.
void lay_out_tree(std::vector<Node>& nodes, const Document& document) {
  nodes.clear();
  nodes.reserve(document.entities.size());
  std::vector<std::size_t> ancestors;
  for (const EntityPtr& entity : document.entities) {
    ancestors.resize(entity->depth);
    Node& node = nodes.emplace_back();
    node.entity = entity.get();
    if (!ancestors.empty()) node.parent = ancestors.back();
    ancestors.push_back(nodes.size() - 1);
  }
}

/// Combines the node's own matrix, opacity and visibility with its parent's.
void inherit(const Frame& frame, Node& node, double opacity, bool visible) {
  const Node* parent = node.parent ? &frame.nodes[*node.parent] : nullptr;
  node.opacity = parent != nullptr ? opacity * parent->opacity : opacity;
  node.visible = visible && (parent == nullptr || parent->visible);
  if (parent == nullptr) {
    node.world = node.local;
  } else if (node.local && parent->world) {
    node.world = *parent->world * *node.local;
    if (!is_finite(*node.world)) node.world.reset();
  } else {
    node.world.reset();
  }
}

Affine camera_matrix(const Camera& camera, const Rect& stage) {
  const Vec2 centre = stage.centre();
  const Vec2 target{camera.x.value_or(centre.x), camera.y.value_or(centre.y)};
  return {Mat2{camera.zoom}, centre - camera.zoom * target};
}

}  // namespace

const Node* Frame::find(std::string_view id) const {
  const std::optional<std::size_t> index = scene.document->find(id);
  return index ? &nodes[*index] : nullptr;
}

std::vector<std::string> Frame::problems() const {
  std::vector<std::string> found;
  if (scene.assets->failure()) found.push_back(*scene.assets->failure());
  std::unordered_set<const PicturePtr*> seen;
  const auto add = [&](const std::optional<std::string>& problem) {
    if (problem && std::ranges::find(found, *problem) == found.end()) found.push_back(*problem);
  };
  if (!settings.style_file.empty()) add(scene.assets->style(settings.style_file).problem);
  add(scene.assets->typeface("", settings.style).problem);
  for (const Node& node : nodes) {
    if (node.text && !node.props->font.empty())
      add(scene.assets->typeface(node.props->font, settings.style).problem);
    if (node.picture == nullptr || !seen.insert(node.picture).second) continue;
    if (auto problem = scene.assets->problem(node.props->image, node.props->crop))
      found.push_back(std::move(*problem));
  }
  if (!menko) return found;
  for (const menko::Card& card : menko->instant.cards) {
    const std::string& image = menko->match->piece(card.piece).image;
    if (image.empty() || !seen.insert(&scene.assets->picture(image)).second) continue;
    if (auto problem = scene.assets->problem(image)) found.push_back(std::move(*problem));
  }
  return found;
}

void Frame::require_pictures() const {
  const std::vector<std::string> found = problems();
  if (!found.empty()) throw Error(found.front());
}

const Scene& shown_scene(const Scene& scene, std::optional<std::size_t> slide) {
  if (!slide || scene.document->slides[*slide].scene.empty()) return scene;
  return scene.assets->scene(scene.document->slides[*slide].scene);
}

Frame Evaluator::evaluate(const Scene& scene, const Moment& moment, std::optional<Theme> theme) {
  Frame frame;
  update(frame, scene, moment, theme);
  return frame;
}

void Evaluator::update(Frame& last, const Scene& scene, const Moment& moment, std::optional<Theme> theme) {
  Frame frame;
  frame.scene = shown_scene(scene, moment.slide);
  const Document& document = *frame.scene.document;
  frame.settings = document.settings;
  frame.settings.theme = theme.value_or(scene.document->settings.theme);
  frame.settings.line_weight = scene.document->settings.line_weight;

  if (!frame.settings.style_file.empty())
    frame.settings.style = frame.scene.assets->style(frame.settings.style_file).thing;
  frame.typeface = frame.scene.assets->typeface("", frame.settings.style).thing;

  std::vector<const Override*> changes;
  if (moment.slide) {
    const Slide& slide = scene.document->slides[*moment.slide];
    if (!slide.title.empty()) frame.settings.title = slide.title;
    if (!slide.caption.empty()) frame.settings.caption = slide.caption;
    frame.sliders = slide.sliders.size();
    frame.camera = camera_matrix(slide.camera, frame.settings.stage());
    for (const Override& item : slide.set) changes.push_back(&item);
  }
  for (const Override& item : moment.overrides) changes.push_back(&item);

  frame.assets_revision = frame.scene.assets->revision();
  const bool same = last.scene.document == frame.scene.document && last.scene.assets == frame.scene.assets &&
                    last.assets_revision == frame.assets_revision;
  frame.duration = frame.document_duration = same ? last.document_duration : document.duration();
  if (document.menko) play_table(frame, changes);
  frame.time = std::clamp(moment.time, 0.0, frame.duration);
  if (frame.menko) frame.menko->instant = frame.menko->match->at(frame.time);

  frame.nodes = std::move(last.nodes);
  if (!same) lay_out_tree(frame.nodes, document);
  place_all(frame, changes);
  last = std::move(frame);
}

void Evaluator::place_all(Frame& frame, std::span<const Override* const> changes) {
  OverridesById overrides;
  for (const Override* item : changes) overrides[item->id].push_back(item);
  matrices_.resize(frame.nodes.size());
  std::vector<std::size_t> labels;
  for (std::size_t index = 0; index < frame.nodes.size(); ++index) {
    Node& node = frame.nodes[index];
    if (node.at_rest && (overrides.empty() || !overrides.contains(node.entity->id))) {
      inherit(frame, node, 1, true);
      continue;
    }
    node = {node.entity, resolve(*node.entity, overrides, frame), node.parent};
    const Props& props = *node.props;
    place(frame, index);
    inherit(frame, node, props.opacity, props.visible);
    const bool explained = props.overlays != Flags{} || props.blend == Blend::Matrix;
    if (explained && node.visible && node.opacity > 0) frame.explained.push_back(index);
    if (traits_of(props.kind).live_text) labels.push_back(index);
    node.at_rest = node.props == &node.entity->props && props.kind == EntityKind::Sprite && !explained &&
                   props.opacity == 1 && props.visible;
  }
  // A label may show any entity's matrix, so its text waits until all are placed.
  for (const std::size_t index : labels) {
    const Props& props = *frame.nodes[index].props;
    frame.nodes[index].text =
        laid_out(frame, index, fill_live_values(props.text, frame, frame.typeface_of(props)->is_code), props);
  }
}

void Evaluator::play_table(Frame& frame, std::span<const Override* const> overrides) {
  MenkoTable table = *frame.scene.document->menko;
  for (const Override* item : overrides) table.set(item->id, *item->property, item->value);
  if (!match_ || match_->setup() != table.setup)
    match_ = std::make_shared<const menko::Match>(table.setup, match_.get());
  frame.menko = {std::move(table), match_};
  if (!frame.settings.duration) frame.duration = std::max(frame.duration, match_->duration());
}

void Evaluator::place(Frame& frame, std::size_t index) {
  Node& node = frame.nodes[index];
  const Props& props = *node.props;
  static const KindSet with_picture = entity_property("image").kinds;
  static const KindSet with_text = entity_property("text").kinds;
  if (!props.image.empty() && with_picture.has(props.kind))
    node.picture = &frame.scene.assets->picture(props.image, props.crop);
  if (!props.text.empty() && with_text.has(props.kind) && !traits_of(props.kind).live_text)
    node.text = laid_out(frame, index, props.text, props);
  node.size = size_of(node);

  CachedMatrix& cached = matrices_[index];
  if (cached.pose != props.pose || cached.size != node.size || cached.progress != props.progress) {
    cached = {props.pose, node.size, props.progress, partial_matrix(props.pose, node.size, props.progress)};
    ++matrices_built_;
  }
  node.local = cached.local;
  if (props.blend == Blend::Matrix) node.local = blended_cells(node, frame.time);
}

std::shared_ptr<const TextBlock> Evaluator::laid_out(const Frame& frame, std::size_t index,
                                                     const std::string& text, const Props& props) {
  const TextStyle style{props.font_size, props.bold, props.align, props.width.value_or(0),
                        frame.typeface_of(props)};
  CachedText& cached = texts_[index];
  if (!cached.block || cached.style != style || cached.block->text != text) {
    cached = {style, std::make_shared<const TextBlock>(layout_text(text, style))};
  }
  return cached.block;
}

}  // namespace skewlab
