#include "scene/unused.hpp"

#include <algorithm>

#include "scene/live_text.hpp"

namespace skewlab {
namespace {

const Json& member_named(const Json& object, std::string_view key) {
  if (const auto* members = object.get<Json::Object>()) {
    for (const Json::Member& member : *members) {
      if (names_key(member.key, key)) return member.value;
    }
  }
  return object;
}

std::string a_kind(EntityKind kind) {
  const std::string name(traits_of(kind).name);
  return (std::string_view("aeiou").find(name[0]) == std::string_view::npos ? "a " : "an ") + name;
}

}  // namespace

UseChecker::UseChecker(const Document& document, std::span<const Override> changes) : document_(document) {
  uses_.reserve(document.entities.size());
  for (const EntityPtr& entity : document.entities) {
    uses_.push_back({{entity->props.kind}, !entity->props.text.empty(), !entity->props.image.empty()});
    for (const Track& track : entity->tracks) {
      for (const Key& key : track.keys) count(uses_.back(), *track.property, key.value);
    }
  }
  const auto count_all = [&](std::span<const Override> list) {
    for (const Override& change : list) {
      if (const auto index = index_of(change.id)) count(uses_[*index], *change.property, change.value);
    }
  };
  for (const Slide& slide : document.slides) {
    if (slide.scene.empty()) count_all(slide.set);
  }
  count_all(changes);
}

void UseChecker::count(Use& use, const PropertyInfo& property, const Value& value) {
  if (property.key == "kind") use.kinds.add(static_cast<EntityKind>(std::get<Choice>(value).index));
  if (property.key == "text" && value != property.fallback) use.text = true;
  if (property.key == "image" && value != property.fallback) use.image = true;
}

std::optional<std::size_t> UseChecker::index_of(std::string_view id) const {
  for (std::size_t i = indices_.size(); i < document_.entities.size(); ++i)
    indices_[document_.entities[i]->id] = i;
  const auto found = indices_.find(id);
  return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> UseChecker::why_not_live(const Use& use, const std::string& text) const {
  for (const LiveField& field : live_fields(text)) {
    const std::string start = in_quotes(field.whole) + " is shown as it is typed, since ";
    const bool is_known = index_of(field.id).has_value();
    if (!use.kinds.has(EntityKind::Label)) {
      if (is_known && field.is_valid) return start + R"(only "kind": "label" shows live values.)";
    } else if (!is_known) {
      return start + "no entity has the id " + in_quotes(field.id) + ".";
    } else if (!field.is_valid) {
      return start + "it names no number. Write {ID.KEY} or {ID.KEY:2}, with a numeric key, det, or a to f.";
    }
  }
  return std::nullopt;
}

std::optional<std::string> UseChecker::why_unused(std::size_t index, const PropertyInfo& property,
                                                  const Value& value) const {
  if (value == property.fallback) return std::nullopt;
  const Use& use = uses_[index];
  const Entity& entity = *document_.entities[index];
  const auto does_nothing = [&](const std::string& where) {
    return in_quotes(property.key) + " does nothing " + where + ".";
  };
  const bool has_children = index + 1 < uses_.size() && document_.entities[index + 1]->depth > entity.depth;
  const bool reaches_children =
      has_children && (property.factor || property.group == "Factors" || property.key == "opacity");
  if (!property.kinds.meets(use.kinds) && !reaches_children)
    return does_nothing("on " + a_kind(entity.props.kind));
  if ((property.needs == "text" && !use.text) || (property.needs == "image" && !use.image))
    return does_nothing("without " + in_quotes(property.needs));
  if (property.key == "blend" && entity.tracks.empty()) return does_nothing("without \"keys\"");
  if (property.key == "overlays" && !use.kinds.meets(KindSet::all_but({entity.props.kind}))) {
    for (std::size_t i = 0; i < overlay_traits.size(); ++i) {
      if (std::get<Flags>(value).has(i) && !overlay_traits.at(i).kinds.has(entity.props.kind))
        return "the overlay " + in_quotes(overlay_traits.at(i).name) + " does nothing on " +
               a_kind(entity.props.kind) + ".";
    }
  }
  return property.key == "text" ? why_not_live(use, std::get<std::string>(value)) : std::nullopt;
}

std::optional<std::string> UseChecker::why_unused(const Override& change) const {
  const std::optional<std::size_t> index = index_of(change.id);
  return index ? why_unused(*index, *change.property, change.value) : std::nullopt;
}

NoteList note_unused(const Document& document, std::span<const Json* const> entities,
                     std::span<const Json> slides, const std::string& file) {
  const UseChecker checker(document);
  NoteList notes;
  const auto note = [&](const Json& where, const std::string& subject, const std::string& cause) {
    notes.add({subject + ": " + cause, file + ":" + std::to_string(where.line)});
  };

  for (std::size_t i = 0; i < entities.size(); ++i) {
    const Entity& entity = *document.entities[i];
    const auto subject = [&] { return "entity " + in_quotes(entity.id); };
    for (const Json::Member& member : *entities[i]->get<Json::Object>()) {
      const EntityProperty* property = property_named(entity_properties(), member.key);
      if (property == nullptr) continue;
      if (const auto cause = checker.why_unused(i, *property, property->get(entity.props)))
        note(member.value, subject(), *cause);
    }
    for (const Track& track : entity.tracks) {
      const Json& keys = member_named(member_named(*entities[i], "keys"), track.property->key);
      for (const Key& key : track.keys) {
        if (const auto cause = checker.why_unused(i, *track.property, key.value))
          note(keys, subject(), *cause);
      }
      if (track.keys.front().ease == Ease{} || track.keys.front().ease == ease_hold) continue;
      const auto time_of = [](const Json& key) {
        return std::get<double>(read_value(key_time_property(), member_named(key, "time")));
      };
      note(member_named(*std::ranges::min_element(*keys.get<Json::Array>(), {}, time_of), "ease"), subject(),
           "\"ease\" does nothing on the first key of " + in_quotes(track.property->key) +
               ". It shapes the stretch that ends at its key, so move it to the next one.");
    }
  }
  for (std::size_t i = 0; i < slides.size(); ++i) {
    if (!document.slides[i].scene.empty()) continue;
    for (const Override& change : document.slides[i].set) {
      if (const auto cause = checker.why_unused(change))
        note(member_named(member_named(slides[i], "set"), change.target()),
             "slide " + std::to_string(i + 1) + ", entity " + in_quotes(change.id), *cause);
    }
  }
  return notes;
}

}  // namespace skewlab
