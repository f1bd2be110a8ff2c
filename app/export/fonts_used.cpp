#include "export/fonts_used.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "media/shaping.hpp"
#include "media/unicode.hpp"

namespace skewlab {
namespace {

/// What live values and overlays may say.
std::string generated_characters() {
  std::string text = "−—°·×σλ₁₂⁻¹αβ→";
  for (char c = ' '; c <= '~'; ++c) text += c;
  return text;
}

/// Every value that a property of one entity takes.
template <typename Field>
std::set<Field> values_of(const Entity& entity, std::string_view key,
                          std::span<const Override* const> changes) {
  const EntityProperty& property = entity_property(key);
  std::set<Field> values{std::get<Field>(property.get(entity.props))};
  if (const Track* track = entity.track(property)) {
    for (const Key& item : track->keys) values.insert(std::get<Field>(item.value));
  }
  for (const Override* change : changes) {
    if (change->property == &property) values.insert(std::get<Field>(change->value));
  }
  return values;
}

}  // namespace

std::optional<std::size_t> FontsUsed::index_of(const Font& font) const {
  const auto found = std::ranges::find_if(uses_, [&](const Use& use) {
    return use.font->bytes.data() == font.bytes.data() && use.font->index == font.index;
  });
  return found == uses_.end() ? std::nullopt : std::optional(found - uses_.begin());
}

void FontsUsed::add_text(std::string_view text, const Typeface& typeface, bool bold) {
  if (typeface.own[0].empty() && std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) return;
  const std::u32string characters = composed(text);
  const std::vector<const Font*> fonts = fonts_for(characters, typeface, bold);
  for (std::size_t i = 0; i < fonts.size(); ++i) {
    if (fonts[i] == nullptr || fonts[i]->is_embedded) continue;
    // A digit's cell is as wide as the zero, and a soft hyphen may show.
    if (!index_of(*fonts[i])) uses_.push_back({fonts[i], {U'0', U'-', U' '}});
    Use& use = uses_[*index_of(*fonts[i])];
    use.characters.insert(characters[i]);
    use.is_fallback = use.is_fallback || std::ranges::count(typeface.own.at(bold ? 1 : 0), fonts[i]) == 0;
  }
}

void FontsUsed::add(const Scene& scene, std::span<const Override> changes) {
  const Document& document = *scene.document;
  const Settings& settings = document.settings;
  const Style& style =
      settings.style_file.empty() ? settings.style : scene.assets->style(settings.style_file).thing;
  const auto typeface = [&](const std::string& font) -> const Typeface& {
    return *scene.assets->typeface(font, style).thing;
  };

  std::unordered_map<std::string_view, std::vector<const Override*>> changes_by_id;
  for (const Override& change : changes) changes_by_id[change.id].push_back(&change);
  for (const Override& change : document.narrow.set) changes_by_id[change.id].push_back(&change);
  add_text(settings.title, typeface(""), true);
  add_text(settings.caption, typeface(""), false);
  for (const Slide& slide : document.slides) {
    add_text(slide.title, typeface(""), true);
    add_text(slide.caption, typeface(""), false);
    for (const SlideSlider& slider : slide.sliders) add_text(slider.label, typeface(""), true);
    for (const Click& click : slide.clicks) add_text(click.caption, typeface(""), false);
    if (!slide.scene.empty()) continue;
    for (const Override& change : slide.set) changes_by_id[change.id].push_back(&change);
    for (const Click& click : slide.clicks) {
      for (const Override& change : click.set) changes_by_id[change.id].push_back(&change);
    }
  }
  if (!style.font.empty()) {
    for (const bool bold : {false, true}) add_text(generated_characters(), typeface(""), bold);
  }
  std::string items;
  for (const EntityPtr& entity : document.entities) items += entity->props.tree->repeat.text();
  for (const Override& change : changes) items += change.property->is_json ? text_of(change.value) : "";
  const auto with_items = [&](const std::string& text) {
    return text.find("{item.") != std::string::npos ? text + items : text;
  };
  for (const EntityPtr& entity : document.entities) {
    const auto found = changes_by_id.find(entity->id);
    const Props& props = entity->props;
    if (props.text.empty() && props.overlay_options.is_untouched() && props.font.empty() &&
        props.kind->axes == nullptr && entity->tracks.empty() && found == changes_by_id.end())
      continue;
    const std::vector<const Override*> own =
        found != changes_by_id.end() ? found->second : std::vector<const Override*>();
    for (const EntityProperty& property : entity_properties()) {
      if (props.kind->axes != nullptr && property.own_kind == &*props.kind && property.is_words()) {
        for (const std::string& text : values_of<std::string>(*entity, property.key, own))
          add_text(text, typeface(props.font), false);
      }
      if (property.content != Content::Label) continue;
      for (const std::string& text : values_of<std::string>(*entity, property.key, own))
        add_text(with_items(text), typeface(""), true);
      if (props.kind->axes != nullptr)
        add_text(std::get<std::string>(property.get(props)), typeface(props.font), false);
    }
    std::string words = props.kind->always.has(Feature::Font) ? "0123456789.−" : "";
    if (props.bullets != Bullets::None) words += "•–";
    for (const std::string& text : values_of<std::string>(*entity, "text", own))
      words += with_items(text) + (text.find('{') != std::string::npos ? "0123456789.e-−— " : " ");
    for (const std::string& font : values_of<std::string>(*entity, "font", own)) {
      for (const bool bold : values_of<bool>(*entity, "bold", own)) add_text(words, typeface(font), bold);
    }
  }
}

}  // namespace skewlab
