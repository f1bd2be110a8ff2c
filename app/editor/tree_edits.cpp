#include "editor/tree_edits.hpp"

#include "base/limits.hpp"
#include "base/number.hpp"
#include "scene/scene_file.hpp"

namespace skewlab {
namespace {

/// Hands out ids that a document does not use.
class FreshIds {
 public:
  explicit FreshIds(const Document& document) {
    for (const EntityPtr& entity : document.entities) taken_.insert(entity->id);
    if (!document.menko) return;
    taken_.emplace(table_id);
    for (const menko::TableCard& card : document.menko->setup.cards) taken_.insert(card.piece.id);
    for (const menko::Throw& slam : document.menko->setup.throws) taken_.insert(slam.piece.id);
  }

  /// "logo", else "logo2", "logo3" and so on.
  std::string like(const std::string& wanted) {
    if (taken_.insert(wanted).second) return wanted;
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::size_t& number = next_.try_emplace(stem, 2).first->second;
    while (!taken_.insert(stem + std::to_string(number)).second) ++number;
    return stem + std::to_string(number);
  }

 private:
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, std::size_t> next_;
};

void check_room(const Document& document, std::size_t more) {
  if (document.entities.size() + more <= limits::entities) return;
  throw Error("The scene would be over the limit of " + format_count(limits::entities) + " entities.");
}

void forget(Document& document, const std::unordered_set<std::string>& gone) {
  for (Slide& slide : document.slides) {
    for (auto* list : {&slide.set, &slide.sliders})
      std::erase_if(*list,
                    [&](const Override& item) { return slide.scene.empty() && gone.contains(item.id); });
  }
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
  for (std::size_t i = index; i < end; ++i) {
    Entity copy = *document.entities[i];
    copy.id = new_ids[document.entities[i]->id] = ids.like(copy.id);
    copies.push_back(std::make_shared<const Entity>(std::move(copy)));
  }
  document.entities.insert(place(document, end), copies.begin(), copies.end());
  for (Slide& slide : document.slides) {
    for (std::size_t i = 0, count = slide.scene.empty() ? slide.set.size() : 0; i < count; ++i) {
      const auto copy = new_ids.find(slide.set[i].id);
      if (copy != new_ids.end())
        slide.set.push_back({copy->second, slide.set[i].property, slide.set[i].value});
    }
  }
  return copies.front()->id;
}

void delete_entity(Document& document, std::size_t index) {
  const std::size_t end = document.subtree_end(index);
  std::unordered_set<std::string> gone;
  for (std::size_t i = index; i < end; ++i) gone.insert(document.entities[i]->id);
  document.entities.erase(place(document, index), place(document, end));
  forget(document, gone);
}

void rename_entity(Document& document, std::size_t index, const std::string& new_id) {
  const std::string old_id = document.entities[index]->id;
  if (new_id == old_id) return;
  check_id(new_id);
  if (document.has_id(new_id)) throw Error("Another entity is already called " + in_quotes(new_id) + ".");
  document.edit(index).id = new_id;
  const std::string old_field = "{" + old_id + ".";
  const std::string new_field = "{" + new_id + ".";
  for (std::size_t i = 0; i < document.entities.size(); ++i) {
    const Props& props = document.entities[i]->props;
    if (props.kind != EntityKind::Label || props.text.find(old_field) == std::string::npos) continue;
    std::string text = replace_all(props.text, old_field, new_field);
    document.edit(i).props.text = std::move(text);
  }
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

void add_throw(Document& document, menko::Throw slam) {
  std::vector<menko::Throw>& throws = document.menko->setup.throws;
  if (throws.size() >= limits::menko_throws)
    throw Error("The table is at the limit of " + format_count(limits::menko_throws) + " throws.");
  slam.piece.id = FreshIds(document).like("throw" + std::to_string(throws.size() + 1));
  throws.push_back(std::move(slam));
  document.settings.duration.reset();
}

std::string add_card(Document& document) {
  std::vector<menko::TableCard>& cards = document.menko->setup.cards;
  if (cards.size() >= limits::menko_cards)
    throw Error("The table is at the limit of " + format_count(limits::menko_cards) + " cards.");
  // Along a sunflower's spiral, which keeps them apart.
  const auto count = static_cast<double>(cards.size());
  const Vec2 position =
      glm::round(direction({137.5 * count}) * std::fmod(46 * std::sqrt(count), document.menko->setup.ring));
  cards.push_back(
      {{.id = FreshIds(document).like("card" + std::to_string(cards.size() + 1)), .position = position}});
  return cards.back().piece.id;
}

void remove_pieces(Document& document, const std::unordered_set<std::string>& ids) {
  const auto is_gone = [&](const auto& owner) { return ids.contains(owner.piece.id); };
  std::erase_if(document.menko->setup.cards, is_gone);
  std::erase_if(document.menko->setup.throws, is_gone);
  if (ids.contains(document.menko->explain)) document.menko->explain.clear();
  forget(document, ids);
}

}  // namespace skewlab
