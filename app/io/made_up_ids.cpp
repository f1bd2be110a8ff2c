#include "io/made_up_ids.hpp"

#include <algorithm>

#include "io/scene_json.hpp"

namespace skewlab {

std::unordered_map<std::string, int> count_made_up_ids(const std::string& text) {
  std::unordered_map<std::string, int> counts;
  constexpr std::string_view stem = "entity";
  for (std::size_t at = text.find(stem); at != std::string::npos; at = text.find(stem, at + 1))
    ++counts[text.substr(at, text.find_first_not_of("0123456789", at + stem.size()) - at)];
  return counts;
}

bool reads_as(const std::string& text, const Document& wanted) {
  Document read =
      read_scene(parse_json(text, "").root, "", [](const std::string&) { return nullptr; }).document;
  if (read.slides.size() != wanted.slides.size()) return false;
  std::unordered_map<std::string, std::string> meanings;
  const auto take_ids = [&](Entities& entities, const Entities& models) {
    for (std::size_t i = 0; i < std::min(entities.size(), models.size()); ++i) {
      if (meanings.try_emplace(entities[i]->id, models[i]->id).first->second != models[i]->id) return false;
      if (entities[i]->line.number == 0 || entities[i]->id == models[i]->id) continue;
      Entity renamed = *entities[i];
      renamed.id = models[i]->id;
      entities.set(i, std::make_shared<const Entity>(std::move(renamed)));
    }
    return true;
  };
  for (std::size_t i = 0; i < read.slides.size(); ++i) {
    if (!take_ids(read.slides[i].own.entities, wanted.slides[i].own.entities)) return false;
  }
  return take_ids(read.entities, wanted.entities) &&
         (read == wanted || write_scene(read) == write_scene(wanted));
}

}  // namespace skewlab
