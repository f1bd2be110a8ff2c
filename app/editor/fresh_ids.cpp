#include "editor/fresh_ids.hpp"

namespace skewlab {

void FreshIds::avoid(const Document& document) {
  avoid(document.entities, document.menko);
  for (const Slide& slide : document.slides) avoid(slide.own.entities, slide.own.menko);
}

void FreshIds::avoid(const Entities& entities, const std::optional<MenkoTable>& table) {
  for (const EntityPtr& entity : entities) taken_.insert(entity->id);
  if (!table) return;
  taken_.emplace(table_id);
  for (const menko::TableCard& card : table->setup.cards) taken_.insert(card.piece.id);
  for (const menko::Throw& slam : table->setup.throws) taken_.insert(slam.piece.id);
}

std::string FreshIds::like(const std::string& wanted) {
  if (taken_.insert(wanted).second) return wanted;
  const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
  std::size_t& number = next_.try_emplace(stem, 2).first->second;
  while (!taken_.insert(stem + std::to_string(number)).second) ++number;
  return stem + std::to_string(number);
}

}  // namespace skewlab
