#include "editor/tree_edits.hpp"

#include "base/limits.hpp"
#include "base/number.hpp"
#include "editor/fresh_ids.hpp"
#include "scene/references.hpp"
#include "scene/scene_file.hpp"

namespace skewlab {
namespace {

void check_room(const Document& document, std::size_t more) {
  if (document.entities.size() + more <= limits::entities) return;
  throw Error("The scene would be over the limit of " + format_count(limits::entities) + " entities.");
}

auto place(Document& document, std::size_t index) {
  return document.entities.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

std::string add_entity(Document& document, std::string_view wanted_id, const Props& props) {
  check_room(document, 1);
  std::string id = FreshIds(document).like(to_id(wanted_id));
  document.entities.push_back(std::make_shared<const Entity>(Entity{id, 0, props}));
  return id;
}

std::string duplicate_entity(Document& document, std::size_t index) {
  const std::size_t end = document.subtree_end(index);
  check_room(document, end - index);
  FreshIds ids(document);
  std::vector<EntityPtr> copies;
  std::unordered_map<std::string, std::string> new_ids;
  for (std::size_t i = index; i < end; ++i)
    new_ids[document.entities[i]->id] = ids.like(document.entities[i]->id);
  const Rewrite to_copies = renaming(new_ids);
  for (std::size_t i = index; i < end; ++i) {
    Entity copy = *document.entities[i];
    copy.id = new_ids[copy.id];
    rewrite_entity(copy, to_copies);
    copies.push_back(std::make_shared<const Entity>(std::move(copy)));
  }
  document.entities.insert(place(document, end), copies.begin(), copies.end());
  for (Slide& slide : document.slides) {
    for (std::size_t i = 0, count = slide.scene.empty() ? slide.set.size() : 0; i < count; ++i) {
      const auto copy = new_ids.find(slide.set[i].id);
      if (copy != new_ids.end())
        slide.set.push_back(
            {copy->second, slide.set[i].property,
             rewritten(*slide.set[i].property, slide.set[i].value, EntityKind::Label, to_copies)});
    }
  }
  return copies.front()->id;
}

std::unordered_set<std::string> delete_entity(Document& document, std::size_t index) {
  const std::size_t end = document.subtree_end(index);
  std::unordered_set<std::string> gone;
  for (std::size_t i = index; i < end; ++i) gone.insert(document.entities[i]->id);
  document.entities.erase(place(document, index), place(document, end));
  forget_ids(document, gone);
  return gone;
}

void rename_entity(Document& document, std::size_t index, const std::string& new_id) {
  const std::string old_id = document.entities[index]->id;
  if (new_id == old_id) return;
  check_id(new_id);
  if (document.has_id(new_id)) throw Error("Another entity is already called " + in_quotes(new_id) + ".");
  rewrite_document(document, renaming({{old_id, new_id}}));
  document.edit(index).id = new_id;
  for (Slide& slide : document.slides) {
    for (auto* list : {&slide.set, &slide.sliders}) {
      for (Override& item : *list) {
        if (slide.scene.empty() && item.id == old_id) item.id = new_id;
      }
    }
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
    if ((document.edit(i).depth += deeper) >= limits::entity_levels) {
      throw Error("The scene would be over the limit of " + std::to_string(limits::entity_levels) +
                  " levels of children.");
    }
  }
  if (destination <= index) {
    std::rotate(place(document, destination), place(document, index), place(document, end));
    return destination;
  }
  std::rotate(place(document, index), place(document, end), place(document, destination));
  return destination - (end - index);
}

void forget_ids(Document& document, const std::unordered_set<std::string>& gone) {
  for (Slide& slide : document.slides) {
    for (auto* list : {&slide.set, &slide.sliders})
      std::erase_if(*list,
                    [&](const Override& item) { return slide.scene.empty() && gone.contains(item.id); });
  }
}

}  // namespace skewlab
