#include "io/schema.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "model/document.hpp"

namespace skewlab {
namespace {

using Members = Json::Object;
using Items = Json::Array;

Json reference_to(const std::string& name) { return Members{{"$ref", "#/definitions/" + name}}; }
Json list_of(Json item) { return Members{{"type", "array"}, {"items", std::move(item)}}; }
Json of_type(const char* type) { return Members{{"type", type}}; }
Json one_of_words(std::span<const std::string_view> words) {
  return Members{{"enum", Items(words.begin(), words.end())}};
}
Json text_like(const char* pattern) { return Members{{"type", "string"}, {"pattern", pattern}}; }

Json number_schema(const PropertyInfo& property) {
  return Members{{"type", property.unit == Unit::Whole ? "integer" : "number"},
                 {"minimum", property.valid.min},
                 {"maximum", property.valid.max}};
}

Json numbers_schema(const PropertyInfo& property) {
  const auto count = static_cast<double>(split(property.parts, ',').size());
  const Json group = Members{
      {"type", "array"}, {"items", number_schema(property)}, {"minItems", count}, {"maxItems", count}};
  return property.repeats ? list_of(group) : group;
}

/// The forms that a value may take, apart from null.
Items forms_of(const PropertyInfo& property) {
  switch (property.kind) {
    case ValueKind::Number: {
      Items forms{number_schema(property), reference_to("numberWithUnit")};
      if (property.links) forms.push_back(reference_to("link"));
      if (property.start_from_none) forms.push_back(text_like("^none$"));
      if (property.may_be_pair) forms.push_back(numbers_schema({.valid = property.valid, .parts = "x, y"}));
      return forms;
    }
    case ValueKind::Switch: return {of_type("boolean")};
    case ValueKind::Text:
      if (property.is_json) return {of_type("integer"), of_type("array")};
      return property.points > 0 ? Items{of_type("string"), of_type("array")} : Items{of_type("string")};
    case ValueKind::Paint: return {reference_to("paint"), reference_to("link")};
    case ValueKind::Choice: return {one_of_words(property.choices)};
    case ValueKind::Flags: return {list_of(one_of_words(property.choices)), one_of_words(property.choices)};
    case ValueKind::FactorOrder: return {text_like("^(?=.*T)(?=.*R)(?=.*S)(?=.*K).{4}$")};
    case ValueKind::Numbers:
      if (property.space_parts.empty()) return {numbers_schema(property)};
      return {numbers_schema(property),
              numbers_schema(
                  {.valid = property.valid, .parts = property.space_parts, .repeats = property.repeats})};
  }
  return {};
}

std::string description_of(const PropertyInfo& property) {
  std::array<std::vector<std::string_view>, 2> kinds;
  for (const Kind* kind : all_kinds) kinds.at(kind->takes(property) ? 1 : 0).push_back(kind->name);
  std::string help(property.help);
  if (kinds[0].empty()) return help;
  return help +
         (kinds[0].size() < kinds[1].size() ? " Not for " + list_choices(kinds[0])
                                            : " For " + list_choices(kinds[1])) +
         ".";
}

Json value_schema(const PropertyInfo& property) {
  Items forms = forms_of(property);
  forms.push_back(of_type("null"));
  Members schema{{"description", description_of(property)}, {"anyOf", std::move(forms)}};
  if (property.fallback != Value{} && property.fallback != Value{NumberList{}})
    schema.push_back({"default", write_value(property, property.fallback)});
  return schema;
}

Members object_with(Members properties) {
  return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

template <typename Owner>
Json object_of(const PropertyTable<Owner>& table, Members others = {}) {
  for (const Property<Owner>& property : table)
    others.push_back({std::string(property.key), value_schema(property)});
  return object_with(std::move(others));
}

Json track_schema(const Json& value) {
  Members key =
      object_with({{"time", reference_to("keyTime")}, {"value", value}, {"ease", of_type("string")}});
  key.push_back({"required", Items{"time", "value"}});
  return list_of(std::move(key));
}

Json style_schema() {
  const Json color = reference_to("paint");
  const Json by_theme = object_with({{"light", color}, {"dark", color}});
  return object_of(
      style_properties(),
      {{"$schema", of_type("string")},
       {"colors",
        Members{{"type", "object"}, {"additionalProperties", Members{{"anyOf", Items{color, by_theme}}}}}}});
}

Json menko_schema() {
  const Members id{{"id", reference_to("id")}};
  return object_of(table_properties(), {{"cards", list_of(object_of(card_properties(), id))},
                                        {"throws", list_of(object_of(throw_properties(), id))}});
}

Members definitions() {
  Members all{
      {"id", text_like("^[^.]+$")},
      {"link", text_like(R"(^\s*\{.+\}\s*$)")},
      {"numberWithUnit",
       text_like(R"(^\s*[-+]?[0-9.]+([eE][-+]?[0-9]+)?\s*(deg|°|rad|turn|px|%|ms|s)?\s*$)")},
      {"paint", Members{{"type", "string"}, {"examples", Items(paint_names.begin(), paint_names.end())}}},
      {"keyTime", value_schema(key_time_property())},
      {"let", Members{{"type", "object"},
                      {"description", "Names for values, each an expression."},
                      {"additionalProperties", Members{{"type", Items{"string", "number", "array"}}}}}},
      {"menko", menko_schema()},
      {"style", style_schema()}};
  Members entity{{"id", reference_to("id")}, {"children", list_of(reference_to("entity"))}};
  Members tracks;
  Members changes;
  for (const EntityProperty& property : entity_properties()) {
    const std::string key(property.key);
    const Json value = reference_to("entity." + key);
    all.push_back({"entity." + key, value_schema(property)});
    entity.push_back({key, value});
    tracks.push_back({key, track_schema(value)});
    changes.push_back({"\\." + key + "$", value});
  }
  entity.push_back({"keys", object_with(std::move(tracks))});
  all.push_back({"entity", object_with(std::move(entity))});
  const Json target = text_like(R"(^[^.]+\.[^.]+$)");
  const Json set =
      Members{{"type", "object"}, {"propertyNames", target}, {"patternProperties", std::move(changes)}};
  all.push_back({"narrow", object_of(narrow_properties(), {{"set", set}})});
  all.push_back(
      {"slide",
       object_of(slide_properties(),
                 {{"set", set},
                  {"clicks", list_of(object_of(click_properties(), {{"set", set}}))},
                  {"sliders", list_of(Members{{"anyOf", Items{target, object_of(slider_properties(),
                                                                                {{"target", target}})}}})},
                  {"entities", list_of(reference_to("entity"))},
                  {"menko", reference_to("menko")},
                  {"let", reference_to("let")},
                  {"camera", object_of(camera_properties())}})});
  return all;
}

}  // namespace

Json scene_schema() {
  Json root = object_of(scene_properties(),
                        {{"$schema", of_type("string")},
                         {"version", Members{{"const", format_version}}},
                         {"style", Members{{"anyOf", Items{of_type("string"), reference_to("style")}}}},
                         {"entities", list_of(reference_to("entity"))},
                         {"slides", list_of(reference_to("slide"))},
                         {"let", reference_to("let")},
                         {"narrow", reference_to("narrow")},
                         {"menko", reference_to("menko")}});
  Members& members = *root.get<Members>();
  members.insert(members.begin(),
                 {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A skewlab scene"}});
  members.push_back({"definitions", definitions()});
  return root;
}

}  // namespace skewlab
