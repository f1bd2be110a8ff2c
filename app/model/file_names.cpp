#include "model/file_names.hpp"
#include "base/number.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace skewlab {

Document with_names(Document document, const Rename& rename) {
  std::map<std::pair<std::string, Asset>, std::string> renamed;
  const auto change = [&](std::string& name, Asset asset) {
    if (name.empty()) return;
    const auto [place, added] = renamed.try_emplace({name, asset});
    if (added) place->second = rename(name, asset);
    name = place->second;
  };
  const auto names_files = [](const Track& track) { return track.property->asset != Asset::None; };
  for (std::size_t i = 0; i < document.entities.size(); ++i) {
    const Entity& present = *document.entities[i];
    if (present.props.image.empty() && present.props.font.empty() &&
        std::ranges::none_of(present.tracks, names_files))
      continue;
    Entity& entity = document.edit(i);
    change(entity.props.image, Asset::Picture);
    change(entity.props.font, Asset::Fonts);
    for (Track& track : entity.tracks) {
      if (!names_files(track)) continue;
      for (Key& key : track.keys) change(std::get<std::string>(key.value), track.property->asset);
    }
  }
  if (document.menko) {
    for (menko::TableCard& card : document.menko->setup.cards) change(card.piece.image, Asset::Picture);
    for (menko::Throw& slam : document.menko->setup.throws) change(slam.piece.image, Asset::Picture);
  }
  Style& style = document.settings.style;
  for (std::string* list : {&style.font, &style.code_font, &style.fallback_font}) change(*list, Asset::Fonts);
  change(document.settings.style_file, Asset::Style);
  rename_in(document.narrow.set, rename);
  for (Slide& slide : document.slides) {
    if (slide.scene.empty() || is_builtin(slide.scene)) rename_in(slide, rename);
    rename_in(slide.own, rename);
    change(slide.scene, Asset::Scene);
  }
  return document;
}

void rename_in(std::vector<Override>& overrides, const Rename& rename) {
  for (Override& item : overrides) {
    auto* name = item.property->asset != Asset::None ? &std::get<std::string>(item.value) : nullptr;
    if (name != nullptr && !name->empty()) *name = rename(*name, item.property->asset);
  }
}

void rename_in(Slide& slide, const Rename& rename) {
  for (std::vector<Override>* set : slide.sets()) rename_in(*set, rename);
}

void rename_in(SlideContent& content, const Rename& rename) {
  Document renamed =
      with_names({.entities = std::move(content.entities), .menko = std::move(content.menko)}, rename);
  content = {std::move(renamed.entities), std::move(renamed.menko)};
}

Rename for_each_file(std::function<std::string(const std::string&)> rename) {
  return [rename = std::move(rename)](const std::string& name, Asset asset) {
    if (asset == Asset::Fonts) return with_font_files(name, rename);
    return is_builtin(name) ? name : rename(name);
  };
}

std::string crop_name(const std::string& image, const NumberList& crop) {
  std::string name = image;
  for (const double number : crop) name.append(1, '\0').append(format_exact(number));
  return name;
}

}  // namespace skewlab
