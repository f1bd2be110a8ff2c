#include "engines/properties.hpp"

#include <cmath>
#include <optional>
#include <vector>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "engines/convert.hpp"

namespace skewlab::engines {
namespace {

const Field* field_named(const Values& values, const std::string& name) {
  for (const Json::Member& member : values.members()) {
    if (same_name(member.key, name)) return &values.field(member.key);
  }
  return nullptr;
}

std::optional<double> side_named(std::string_view word) {
  if (word == "left" || word == "top") return 0;
  if (word == "center" || word == "centre") return 0.5;
  if (word == "right" || word == "bottom") return 1;
  return std::nullopt;
}

Json checked_value(const Field& field, const std::string& key, const Json& value) {
  const Json& usual = field.fallback;
  const auto* text = value.get<std::string>();
  if (value.is_null()) return field.nullable ? value : usual;
  if (usual.get<double>() == nullptr && !usual.is_null()) {
    const bool fits = (usual.get<bool>() != nullptr) == (value.get<bool>() != nullptr) &&
                      (usual.get<std::string>() != nullptr) == (text != nullptr) &&
                      (usual.get<Json::Array>() != nullptr) == (value.get<Json::Array>() != nullptr);
    if (!fits)
      throw Error(in_quotes(key) + " must be like " + usual.describe() + ", not " + value.describe() + ".");
    return value;
  }
  std::optional<double> number;
  if (const double* plain = value.get<double>()) number = *plain;
  if (text != nullptr)
    number = field.takes_sides && side_named(*text) ? side_named(*text) : parse_number(*text);
  if (!number || std::abs(*number) > 1e12)
    throw Error(in_quotes(key) + " must be a number of at most 1e12, not " + value.describe() + ".");
  return *number;
}

}  // namespace

Json::Object typed_properties(const Engine& engine, std::string_view text) {
  if (!trim(text).starts_with('{'))
    throw Error(std::string(engine.title) + " takes a JSON object of its properties, such as {\"" +
                engine.defaults.members().front().key + "\": 10}.");
  return *parse_json(text, "INPUT").root.get<Json::Object>();
}

void take_property(const Engine& engine, const std::string& key, const Json& value, Values& values) {
  const Field* field = field_named(values, key);
  const std::string stem = field_named(values, key + "X") != nullptr ? key : key + ".";
  if (field == nullptr && (field_named(values, stem + "x") == nullptr || key.empty())) {
    std::vector<std::string_view> known;
    for (const Json::Member& member : values.members()) known.emplace_back(member.key);
    const std::string advice = suggestion(key, known);
    throw Error(std::string(engine.title) + " has no property " + in_quotes(key) + "." +
                (advice.empty() ? " Use " + list_choices(known) + "." : advice));
  }
  if (const Json* still = value.find("k")) return take_property(engine, key, *still, values);
  if (field != nullptr) return values.set(field->key, checked_value(*field, key, value));
  if (const auto* object = value.get<Json::Object>()) {
    for (const Json::Member& member : *object) take_property(engine, stem + member.key, member.value, values);
    return;
  }
  const auto* list = value.get<Json::Array>();
  for (std::size_t axis = 0; axis < 2; ++axis)
    take_property(engine, stem + "xy"[axis], list != nullptr && list->size() >= 2 ? (*list)[axis] : value,
                  values);
}

Typed take_properties(const Engine& engine, const Json::Object& members) {
  Values values = engine.defaults;
  Values size{{"width", 0}, {"height", 0}};
  for (const Json::Member& member : members) {
    if (size.has(member.key)) take_property(engine, member.key, member.value, size);
    if (values.has(member.key) || !size.has(member.key))
      take_property(engine, member.key, member.value, values);
  }
  if (size["width"] < 0 || size["height"] < 0) throw Error("a width or height cannot be negative.");
  return {values, {size["width"], size["height"]}};
}

Reading read_properties(const Engine& engine, std::string_view text) {
  const Typed typed = take_properties(engine, typed_properties(engine, text));
  return read_values(engine, typed.values, typed.size);
}

}  // namespace skewlab::engines
