#include "export/bundler.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "assets/shown_scene.hpp"
#include "io/scene_json.hpp"
#include "media/metadata.hpp"
#include "model/overrides.hpp"

namespace skewlab {

Bundler::Bundler(const Scene& scene, std::optional<Theme> theme, std::span<const Override> changes,
                 bool cuts_crops, Repack repack)
    : scene_(scene), cuts_crops_(cuts_crops), repack_(std::move(repack)) {
  pack_subsets(changes);
  Document document = packed(scene);
  document.settings.theme = theme.value_or(document.settings.theme);
  chunks_ += file_chunk(bundled_scene, write_json(write_scene(document)));
}

void Bundler::pack_subsets(std::span<const Override> changes) {
  fonts_.add(scene_, changes);
  for (const Slide& slide : scene_.document->slides) {
    if (slide.scene.empty() && slide.own.entities.empty()) continue;
    // The slide's title, entities and changes are set in the fonts of the scene that it shows.
    const Scene shown = shown_scene(scene_, &slide - scene_.document->slides.data());
    Document document = *shown.document;
    if (slide.scene.empty()) document.entities = slide.own.entities;
    document.slides.push_back({.title = slide.title,
                               .caption = slide.caption,
                               .set = slide.set,
                               .sliders = slide.sliders,
                               .clicks = slide.clicks});
    fonts_.add({std::make_shared<const Document>(std::move(document)), shown.assets}, changes);
  }
  for (const FontsUsed::Use& use : fonts_.uses()) {
    std::string family = use.font->family.substr(0, 40);
    std::erase_if(family,
                  [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0 || (c & 0x80) != 0; });
    const std::string bytes = use.font->subset(use.characters);
    font_files_.push_back("font" + std::to_string(font_files_.size() + 1) + "-" + family +
                          (bytes.starts_with("OTTO") ? ".otf" : ".ttf"));
    chunks_ += file_chunk(font_files_.back(), bytes);
  }
}

std::string Bundler::pack_fonts(const Scene& owner, const std::string& list) {
  std::vector<std::string> names;
  for (const std::string& name : font_names(list)) {
    if (name == "code") names.push_back(name);
    const Typeface& named = *owner.assets->typeface(name, {}).thing;
    for (const std::vector<const Font*>& fonts : named.own) {
      const std::optional<std::size_t> index = fonts.empty() ? std::nullopt : fonts_.index_of(*fonts.front());
      if (index && std::ranges::count(names, font_files_[*index]) == 0) names.push_back(font_files_[*index]);
    }
  }
  std::string packed;
  for (const std::string& name : names) packed += (packed.empty() ? "" : ", ") + name;
  return packed;
}

std::string Bundler::pack(const Scene& owner, const std::string& name, Asset asset) {
  return asset == Asset::Fonts ? pack_fonts(owner, name)
                               : pack_file(*owner.assets, name, asset == Asset::Scene);
}

Document Bundler::packed(const Scene& scene) {
  Document document = *scene.document;
  document.schema.clear();
  Style& style = document.settings.style;
  if (!document.settings.style_file.empty())
    style = scene.assets->style(std::exchange(document.settings.style_file, "")).thing;
  std::vector<Slide> slides = std::exchange(document.slides, {});
  std::map<std::size_t, std::string> parts;
  for (std::size_t i = 0; cuts_crops_ && i < document.entities.size(); ++i) {
    const Props& props = document.entities[i]->props;
    if (props.crop.empty() || props.image.empty() || is_builtin(props.image) ||
        scene.assets->picture(props.image)->drawing)
      continue;
    parts[i] = pack_file(*scene.assets, props.image, false, props.crop);
    Props& changed = document.edit(i).props;
    changed.image.clear();
    changed.crop.clear();
  }
  document = with_names(std::move(document),
                        [&](const std::string& name, Asset asset) { return pack(scene, name, asset); });
  for (const auto& [index, name] : parts) document.edit(index).props.image = name;

  std::string& fallbacks = document.settings.style.fallback_font;
  fallbacks.clear();
  for (std::size_t i = 0; i < font_files_.size(); ++i) {
    if (fonts_.uses()[i].is_fallback) fallbacks += (fallbacks.empty() ? "" : ", ") + font_files_[i];
  }
  for (std::size_t i = 0; i < slides.size(); ++i) {
    Slide& slide = slides[i];
    slide.notes.clear();
    rename_in(slide, [&](const std::string& name, Asset asset) {
      return pack(source_scene(scene, i), name, asset);
    });
    rename_in(slide.own, [&](const std::string& name, Asset asset) { return pack(scene, name, asset); });
    if (!slide.scene.empty()) slide.scene = pack(scene, slide.scene, Asset::Scene);
  }
  document.slides = std::move(slides);
  return document;
}

std::string Bundler::pack_file(Assets& assets, const std::string& name, bool is_scene,
                               const NumberList& crop) {
  if (is_builtin(name)) return name;
  const auto [place, added] = names_.try_emplace({&assets, crop_name(name, crop)});
  if (!added) return place->second;
  const std::string last = encode_utf8(decode_utf8(name.substr(name.find_last_of("/\\:") + 1)).substr(0, 50));
  place->second =
      std::to_string(names_.size()) + "-" + last + (is_scene && !last.ends_with(".json") ? ".json" : "");
  if (is_scene) {
    // A slide shows only the entities of another scene, and none of its slides.
    const Scene& whole = assets.valid_scene(name);
    Document shown = *whole.document;
    shown.slides.clear();
    const std::string text =
        write_json(write_scene(packed({std::make_shared<const Document>(std::move(shown)), whole.assets})));
    chunks_ += file_chunk(place->second, text);
  } else if (!assets.problem(name)) {
    const Picture& picture = *assets.picture(name, crop);
    const std::string bytes = repack_ ? repack_(picture) : without_metadata(picture);
    if (image_format(bytes) != picture.format) place->second += ".png";
    chunks_ += file_chunk(place->second, bytes);
    if (repack_)
      chunks_ +=
          file_chunk(place->second + size_suffix, write_json(Json::Array{picture.size.x, picture.size.y}));
  }
  return place->second;
}

std::string Bundler::chunks_for(const Moment& moment) {
  std::vector<Override> overrides = moment.overrides;
  std::erase_if(overrides, [&](const Override& item) {
    return !shown_scene(scene_, moment.slide).document->has_id(item.id);
  });
  rename_in(overrides, [&](const std::string& name, Asset asset) {
    return pack(source_scene(scene_, moment.slide), name, asset);
  });
  Json::Object view{{"time", moment.time}, {"set", write_overrides(overrides)}};
  if (moment.slide) view.push_back({"slide", static_cast<double>(*moment.slide + 1)});
  if (moment.clicks) view.push_back({"click", *moment.clicks});
  return chunks_ + file_chunk(bundled_view, write_json(view));
}

}  // namespace skewlab
