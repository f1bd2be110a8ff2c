#include "editor/tree_edits.hpp"

#include "assets/scene_file.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "editor/fresh_ids.hpp"
#include "model/references.hpp"

namespace skewlab {
namespace {

Error too_deep() {
  return Error("The scene would be over the limit of " + std::to_string(limits::entity_levels) +
               " levels of children.");
}

void shift_value(const PropertyInfo& property, Value& value, Vec2 by) {
  double* number = std::get_if<double>(&value);
  if (number == nullptr || property.factor != Factor::Move) return;
  *number = std::clamp(std::round((*number + by[property.axis]) * 1e9) / 1e9, property.valid.min,
                       property.valid.max);
}

auto place(Document& document, std::size_t index) {
  return document.entities.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

void insert_entities(Document& document, std::size_t at, int depth, std::vector<Entity> entities) {
  const int deeper = entities.empty() ? 0 : depth - entities.front().depth;
  Entities shared;
  for (Entity& entity : entities) {
    if ((entity.depth += deeper) >= limits::entity_levels) throw too_deep();
    shared.push_back(std::make_shared<const Entity>(std::move(entity)));
  }
  document.entities.insert(place(document, at), shared.begin(), shared.end());
}

void shift_entity(Entity& entity, Vec2 by) {
  for (const char* key : {"x", "y"}) {
    const EntityProperty& property = entity_property(key);
    Value value = property.declared(entity.props);
    shift_value(property, value, by);
    property.assign(entity.props, value);
  }
  for (Track& track : entity.tracks) {
    for (Key& key : track.keys) shift_value(*track.property, key.value, by);
  }
}

void shift_entity(Document& document, std::size_t index, Vec2 by) {
  shift_entity(document.edit(index), by);
  for (Slide& slide : document.slides) {
    for (std::vector<Override>* set : slide.sets()) {
      for (Override& item : *set) {
        if (item.id == document.entities[index]->id && slide.means_scene(item.id))
          shift_value(*item.property, item.value, by);
      }
    }
  }
}

std::string duplicate_entity(Document& document, std::size_t index, FreshIds& ids, Vec2 by) {
  const std::size_t end = document.subtree_end(index);
  std::vector<EntityPtr> copies;
  std::unordered_map<std::string, std::string> new_ids;
  for (std::size_t i = index; i < end; ++i)
    new_ids[document.entities[i]->id] = ids.like(document.entities[i]->id);
  const Rewrite to_copies = renaming(new_ids);
  for (std::size_t i = index; i < end; ++i) {
    Entity copy = *document.entities[i];
    copy.id = new_ids[copy.id];
    copy.line = {};
    rewrite_entity(copy, to_copies);
    copies.push_back(std::make_shared<const Entity>(std::move(copy)));
  }
  document.entities.insert(place(document, end), copies.begin(), copies.end());
  for (Slide& slide : document.slides) {
    for (std::vector<Override>* set : slide.sets()) {
      for (const Override& item : std::vector(*set)) {
        const auto copy = new_ids.find(item.id);
        if (copy != new_ids.end() && slide.means_scene(item.id))
          set->push_back({copy->second, item.property,
                          rewritten(*item.property, item.value, TextSyntax::Live, to_copies)});
      }
    }
  }
  shift_entity(document, end, by);
  return copies.front()->id;
}

std::unordered_set<std::string> delete_entities(Document& document,
                                                const std::unordered_set<std::string>& ids) {
  std::unordered_set<std::string> gone;
  Entities kept;
  for (std::size_t i = 0; i < document.entities.size();) {
    const std::size_t end = ids.contains(document.entities[i]->id) ? document.subtree_end(i) : i;
    if (end == i) kept.push_back(document.entities[i++]);
    for (; i < end; ++i) gone.insert(document.entities[i]->id);
  }
  document.entities = std::move(kept);
  forget_ids(document, gone);
  return gone;
}

void rename_entity(Document& document, std::size_t index, const std::string& new_id) {
  const std::string old_id = document.entities[index]->id;
  if (new_id == old_id) return;
  check_id(new_id);
  const auto has_it = [&](const Slide& slide) {
    return slide.scene.empty() && !slide.blank && slide.own.has_id(new_id);
  };
  if (document.has_id(new_id) || std::ranges::any_of(document.slides, has_it))
    throw Error("Another entity is already called " + in_quotes(new_id) + ".");
  rewrite_document(document, renaming({{old_id, new_id}}));
  Entity& renamed = document.edit(index);
  renamed.id = new_id;
  renamed.line = {};
  for (Override& item : document.narrow.set) {
    if (item.id == old_id) item.id = new_id;
  }
  for (Slide& slide : document.slides) {
    const auto rename = [&](Override& item) {
      if (item.id == old_id && slide.means_scene(old_id)) item.id = new_id;
    };
    for (std::vector<Override>* set : slide.sets()) std::ranges::for_each(*set, rename);
    std::ranges::for_each(slide.sliders, rename);
  }
}

std::size_t move_entity(Document& document, std::size_t index, action::Move::Where where,
                        std::size_t target) {
  using Where = action::Move::Where;
  const std::size_t end = document.subtree_end(index);
  if (target >= index && target < end) throw Error("An entity cannot be moved into itself.");
  const std::size_t destination = where == Where::Before ? target : document.subtree_end(target);
  const int deeper =
      document.entities[target]->depth + (where == Where::Into ? 1 : 0) - document.entities[index]->depth;
  for (std::size_t i = index; deeper != 0 && i < end; ++i) {
    if ((document.edit(i).depth += deeper) >= limits::entity_levels) throw too_deep();
  }
  if (destination <= index) {
    document.entities.rotate(place(document, destination), place(document, index), place(document, end));
    return destination;
  }
  document.entities.rotate(place(document, index), place(document, end), place(document, destination));
  return destination - (end - index);
}

void forget_ids(Document& document, const std::unordered_set<std::string>& gone) {
  std::erase_if(document.narrow.set, [&](const Override& item) { return gone.contains(item.id); });
  for (Slide& slide : document.slides)
    slide.forget([&](const std::string& id) { return gone.contains(id) && slide.means_scene(id); });
}

}  // namespace skewlab
