#include "editor/paste_entities.hpp"

#include <algorithm>

#include "editor/entity_edits.hpp"
#include "editor/freeze.hpp"
#include "editor/tree_edits.hpp"
#include "model/file_names.hpp"
#include "model/references.hpp"

namespace skewlab {
namespace {

struct Graft {
  std::size_t root = 0;
  std::string parent;
};

std::vector<Graft> grafts_of(const Draft& draft, const Clipping& clipping) {
  const Document& from = clipping.document;
  const std::unordered_set<std::string> copied(clipping.ids.begin(), clipping.ids.end());
  const auto is_here = [&](const Entity& parent) {
    const Node* node = draft.shown.find(parent.id);
    return node != nullptr && (draft.shown.is_own(*node) || !draft.shows_other_scene()) &&
           (node->kind->axes != nullptr) == (parent.props.kind->axes != nullptr);
  };
  std::vector<Graft> grafts;
  for (std::size_t top = 0, end = 0; top < from.entities.size(); top = end) {
    end = from.subtree_end(top);
    std::vector<Graft> inner;
    std::vector<const Entity*> ancestors;
    bool has_parents = !copied.contains(from.entities[top]->id);
    for (std::size_t i = top; i < end && has_parents; ++i) {
      ancestors.resize(from.entities[i]->depth);
      if (copied.contains(from.entities[i]->id)) {
        inner.push_back({i, ancestors.back()->id});
        has_parents = is_here(*ancestors.back());
      }
      ancestors.push_back(from.entities[i].get());
    }
    if (!has_parents) inner = {{top}};
    grafts.insert(grafts.end(), inner.begin(), inner.end());
  }
  return grafts;
}

/// So that it does not hide the entity that it came from, or an earlier copy.
Vec2 free_shift(const Frame& frame, const Entity& entity) {
  const Node* original = frame.find(entity.id);
  if (original == nullptr) return Vec2{0};
  const auto is_taken = [&](Vec2 shift) {
    return std::ranges::any_of(frame.nodes, [&](const Node& node) {
      return node.visible && node.parent == original->parent &&
             glm::distance(node.props->pose.position, entity.props.pose.position + shift) < 1e-6;
    });
  };
  Vec2 shift{0};
  for (int tries = 0; tries < 100 && is_taken(shift); ++tries) shift += step_aside(frame, *original);
  return shift;
}

}  // namespace

Document localised(const Document& clipped, const Draft& draft) {
  const Assets& assets = *draft.next.scene.assets;
  Document document = with_names(clipped, for_each_file([&](const std::string& name) {
                                   return is_full(to_path(name)) ? assets.name_for(to_path(name)) : name;
                                 }));
  const ColorScheme theirs(draft.shown.settings.ink(), clipped.settings.style.colors);
  const auto plain = [&](const Value& value) {
    const Paint* paint = std::get_if<Paint>(&value);
    return paint != nullptr && !paint->is_known(*draft.shown.scheme.defined) ? Value(Paint{paint->in(theirs)})
                                                                             : value;
  };
  for (std::size_t i = 0; !theirs.defined->empty() && i < document.entities.size(); ++i) {
    Entity& entity = document.edit(i);
    for (const EntityProperty& property : entity_properties()) {
      if (const Value value = property.get(entity.props); plain(value) != value)
        property.set(entity.props, plain(value));
    }
    for (Track& track : entity.tracks) {
      for (Key& key : track.keys) key.value = plain(key.value);
    }
  }
  return document;
}

void paste_entities(Draft& draft, const Clipping& clipping, std::optional<Vec2> step) {
  const Document from = localised(clipping.document, draft);
  const std::vector<Graft> grafts = grafts_of(draft, clipping);
  if (grafts.empty()) return;
  FreshIds fresh = draft.fresh_ids();
  const FreshIds shown(
      Document{.entities = draft.shown.scene.document->entities, .menko = draft.shown.scene.document->menko});
  for (const EntityPtr& entity : from.entities) {
    if (!shown.is_taken(entity->id) && !fresh.is_taken(entity->id)) (void)fresh.like(entity->id);
  }
  const FreshIds in_talk = draft.fresh_ids();
  std::unordered_map<std::string, std::string> new_ids;
  for (const Graft& graft : grafts) {
    const bool is_slides =
        (graft.parent.empty() ? draft.owner_of_new() : draft.owner_of(graft.parent)) == Owner::Slide;
    for (std::size_t i = graft.root, end = from.subtree_end(graft.root); i < end; ++i) {
      const std::string& id = from.entities[i]->id;
      new_ids[id] = (is_slides ? shown : in_talk).is_taken(id) ? fresh.like(id) : id;
    }
  }
  const Rewrite to_copies = renaming(new_ids);
  const Rewrite freeze{[&](const Reference& reference) -> std::optional<std::string> {
                         if (new_ids.contains(reference.id) || shown.is_taken(reference.id) ||
                             find_named(draft.shown.settings.let, reference.id) != nullptr)
                           return std::nullopt;
                         if (reference.is_whole_value) return "";
                         const auto value = clipping.values.find(reference.text());
                         if (value != clipping.values.end()) return value->second;
                         return live_key(reference.key) ? std::optional("0") : std::nullopt;
                       },
                       [&](const Reference& reference, int /*decimals*/) -> std::optional<std::string> {
                         return new_ids.contains(reference.id) || shown.is_taken(reference.id)
                                    ? std::nullopt
                                    : std::optional("none");
                       }};
  const Entity& first = *from.entities[grafts.front().root];
  const Vec2 shift = step.value_or(free_shift(draft.shown, first));
  for (const Graft& graft : grafts) {
    std::vector<Entity> tree;
    for (std::size_t i = graft.root, end = from.subtree_end(graft.root); i < end; ++i) {
      Entity& entity = tree.emplace_back(*from.entities[i]);
      entity.id = new_ids.at(entity.id);
      rewrite_entity(entity, freeze);
      rewrite_entity(entity, to_copies);
    }
    shift_entity(tree.front(), graft.parent == grafts.front().parent
                                   ? shift
                                   : free_shift(draft.shown, *from.entities[graft.root]));
    add_tree(draft, std::move(tree), graft.parent);
  }
  std::vector<std::string> pasted;
  pasted.reserve(clipping.ids.size());
  for (const std::string& id : clipping.ids) pasted.push_back(new_ids.at(id));
  draft.select(std::move(pasted));
}

}  // namespace skewlab
