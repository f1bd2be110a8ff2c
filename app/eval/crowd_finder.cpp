#include "eval/crowd_finder.hpp"

#include <algorithm>

#include "eval/crowd_sprites.hpp"
#include "model/pin_rows.hpp"
#include "model/repeat.hpp"

namespace skewlab {
namespace {

/// It is one sprite under the matrix of its pose, and nothing explains it.
bool is_plain_sprite(const Props& props) {
  const auto is_one_sprite = props.kind->is_one_sprite;
  return is_one_sprite != nullptr && is_one_sprite(props) && props.progress == 1 &&
         props.blend == Blend::Properties && props.overlays == Flags{} && CrowdFinder::allows_crowds(props) &&
         props.overlay_options.is_untouched();
}

bool may_be_member(const Entity& entity) {
  const Props& props = entity.props;
  const auto is_of_pose = [](const Track& track) { return pose_number_of(*track.property).has_value(); };
  return is_plain_sprite(props) && props.visible && props.appear == 0 && !props.live && props.links.empty() &&
         props.pins.is_untouched() && props.tree.is_untouched() &&
         (!props.color || item_key(props.color->name).empty()) &&
         (entity.tracks.empty() ||
          (PoseTracks::suits(entity) && std::ranges::all_of(entity.tracks, is_of_pose)));
}

bool may_differ_among_copies(const PropertyInfo& row) {
  return pose_number_of(row) || row.role == Role::Side || holds_opacity(row);
}

/// Whether a plain sprite stays one, whatever value this takes.
bool keeps_plain(const PropertyInfo& row) {
  return may_differ_among_copies(row) || row.feature == Feature::Color || row.role == Role::Copies ||
         (row.kind == ValueKind::Switch && row.feature != Feature::Clip && row.stage == Stage::Drawing);
}

}  // namespace

CrowdFinder::CrowdFinder(Frame& frame, std::set<std::size_t> named, std::span<const Override> overrides,
                         const Entities* before)
    : frame_(frame),
      entities_(frame.scene.document->entities),
      named_(std::move(named)),
      overrides_(overrides),
      before_(before),
      old_(std::exchange(frame.crowds, {})) {
  if (before == nullptr) old_.clear();
}

void CrowdFinder::start_over() {
  for (Crowd& crowd : std::exchange(frame_.crowds, {})) {
    Crowd* old = old_crowd(crowd.first);
    if (old != nullptr && crowd.sprites.block()) *old = std::move(crowd);
  }
  next_entity_ = 0;
}

Crowd* CrowdFinder::old_crowd(std::size_t node) {
  const auto found = std::ranges::lower_bound(old_, node, {}, &Crowd::first);
  return found != old_.end() && found->first == node ? &*found : nullptr;
}

void CrowdFinder::add(Crowd crowd) {
  frame_.nodes.give_to_crowd(crowd.first, crowd.end);
  frame_.crowds.push_back(std::move(crowd));
}

std::size_t CrowdFinder::gather_entities(std::size_t entity, std::size_t node,
                                         std::optional<std::size_t> parent) {
  if (entity < next_entity_ || !frame_.has_crowds) return 0;
  // Crowds end at fixed places, so that an edit of one leaves the others as they are.
  std::size_t limit = std::min(entities_.size(), (entity / SpriteBlock::most + 1) * SpriteBlock::most);
  if (const auto next = named_.lower_bound(entity); next != named_.end()) limit = std::min(limit, *next);
  const int depth = entities_[entity]->depth;
  const auto has_children = [&](std::size_t i) {
    return i + 1 < entities_.size() && entities_[i + 1]->depth > depth;
  };

  if (Crowd* old = old_crowd(node); old != nullptr && !old->model && old->first_entity == entity) {
    const std::size_t end = entity + old->size();
    if (end <= limit && before_->mismatch(entities_, entity, end) == end && !has_children(end - 1)) {
      old->parent = parent;
      add(std::move(*old));
      return end - entity;
    }
  }
  std::size_t end = entity;
  while (end < limit && entities_[end]->depth == depth && !has_children(end) &&
         may_be_member(*entities_[end]))
    ++end;
  next_entity_ = end;
  // What one of those places has cut from a crowd is a crowd too.
  const bool is_cut_off =
      entity % SpriteBlock::most == 0 && !frame_.crowds.empty() && frame_.crowds.back().end == node;
  if (end - entity < (is_cut_off ? 1 : Crowd::least)) return 0;
  add({.first = node, .end = node + end - entity, .parent = parent, .first_entity = entity});
  return end - entity;
}

bool CrowdFinder::can_gather_copies(const Entity& entity, Props props) const {
  const TreeProps& tree = *props.tree;
  if (!frame_.has_crowds || tree.repeat.empty() || !tree.copy_of.empty() || tree.clip || !tree.warp.empty() ||
      !is_plain_sprite(props))
    return false;
  const auto& repeat = tree.repeat.as<Repeat>();
  if (repeat.columns * repeat.rows <= Crowd::least || !repeat.items.empty()) return false;
  apply_pins(props, false);
  const auto suits_link = [&](const Link& link) {
    return may_differ_among_copies(*link.property) &&
           std::ranges::count(link.expression.references(), entity.id, &Reference::id) == 0;
  };
  return std::ranges::all_of(props.links, suits_link) &&
         std::ranges::all_of(entity.tracks,
                             [](const Track& track) { return keeps_plain(*track.property); }) &&
         std::ranges::all_of(overrides_, [&](const Override& change) {
           return change.id != entity.id || (keeps_plain(*change.property) && !change.is_for_first_copy);
         });
}

void CrowdFinder::gather_copies(std::size_t model, std::size_t count, std::optional<std::size_t> parent) {
  for (std::size_t first = model + 1; first < model + count; first += SpriteBlock::most) {
    const std::size_t end = std::min(first + SpriteBlock::most, model + count);
    Crowd* old = old_crowd(first);
    const bool is_kept = old != nullptr && old->model == model && old->end == end;
    Crowd crowd = is_kept ? std::move(*old) : Crowd{.first = first, .end = end, .model = model};
    crowd.parent = parent;
    add(std::move(crowd));
  }
}

}  // namespace skewlab
