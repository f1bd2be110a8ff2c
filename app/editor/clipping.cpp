#include "editor/clipping.hpp"

#include <set>

#include "editor/freeze.hpp"
#include "eval/live_values.hpp"
#include "io/scene_json.hpp"
#include "model/file_names.hpp"
#include "model/references.hpp"

namespace skewlab {
namespace {

Entity carrier_of(const Node& node) {
  Props props{.pose = node.props->pose, .space = node.props->space};
  if (node.kind->axes != nullptr) props = *node.props;
  if (node.size.x > 0 && node.size.y > 0)
    std::tie(props.width, props.height) = std::pair(node.size.x, node.size.y);
  return {node.entity->id, node.entity->depth, props};
}

}  // namespace

Clipping clip(const Frame& frame, const Moment& moment, std::span<const std::size_t> roots) {
  std::unordered_multimap<std::string_view, const Override*> changes;
  std::vector<Override> all = frame.set;
  all.insert(all.end(), moment.overrides.begin(), moment.overrides.end());
  for (const Override& change : all) changes.emplace(change.id, &change);

  Clipping clipping;
  std::map<std::size_t, Entity> entities;
  for (const std::size_t root : roots) {
    clipping.ids.push_back(frame.nodes[root].entity->id);
    for (auto up = frame.nodes[root].parent; up && !entities.contains(*up); up = frame.nodes[*up].parent)
      entities.emplace(*up, carrier_of(frame.nodes[*up]));
    for (std::size_t i = root, end = std::size_t{frame.nodes[root].end}; i < end; ++i) {
      if (frame.nodes[i].copy.is_extra) continue;
      Entity& entity = entities.emplace(i, *frame.nodes[i].entity).first->second;
      for (auto [change, last] = changes.equal_range(entity.id); change != last; ++change) {
        const EntityProperty& property = entity_property(change->second->property->key);
        property.assign(entity.props, property.declared(*frame.nodes[i].props));
        std::erase_if(entity.tracks, [&](const Track& track) { return track.property == &property; });
      }
    }
  }
  const Rewrite note_value{[&](const Reference& reference) {
    if (const std::optional<std::string> value = frozen_value(frame, reference))
      clipping.values[reference.text()] = *value;
    return std::nullopt;
  }};
  for (auto& [index, entity] : entities) {
    rewrite_entity(entity, note_value);
    clipping.document.entities.push_back(std::make_shared<const Entity>(std::move(entity)));
  }
  const Assets& assets = *frame.scene.assets;
  clipping.document.settings.style.colors = frame.settings.style.colors;
  clipping.document =
      with_names(std::move(clipping.document), for_each_file([&](const std::string& name) {
                   return assets.is_carried(name) ? name : path_text(full_path(assets.locate(name)));
                 }));
  return clipping;
}

std::string clipping_text(const Clipping& clipping) {
  Json::Object values;
  for (const auto& [name, value] : clipping.values) values.push_back({name, value});
  return write_json(Json::Object{{"copied", Json::Array(clipping.ids.begin(), clipping.ids.end())},
                                 {"values", std::move(values)},
                                 {"scene", write_scene(clipping.document)}});
}

std::optional<Clipping> read_clipping(std::string_view text) {
  if (!trim(text).starts_with('{') || text.find("\"entities\"") == std::string_view::npos)
    return std::nullopt;
  const std::string name = "the clipboard";
  const Json root = parse_json(text, name).root;
  const Json* scene = root.find("scene");
  Document read =
      read_scene(scene != nullptr ? *scene : root, name, [](const std::string&) { return nullptr; }).document;
  Clipping clipping{{{.style = {.colors = read.settings.style.colors}}, std::move(read.entities)}};
  const auto* copied = root.find("copied") != nullptr ? root.find("copied")->get<Json::Array>() : nullptr;
  std::set<std::string> ids;
  for (const Json& id : copied != nullptr ? *copied : Json::Array{})
    ids.insert(id.get<std::string>() != nullptr ? *id.get<std::string>() : "");
  for (std::size_t i = 0; i < clipping.document.entities.size();) {
    const bool is_taken = ids.empty() || ids.contains(clipping.document.entities[i]->id);
    if (is_taken) clipping.ids.push_back(clipping.document.entities[i]->id);
    i = is_taken ? clipping.document.subtree_end(i) : i + 1;
  }
  const auto* values = root.find("values") != nullptr ? root.find("values")->get<Json::Object>() : nullptr;
  for (const auto& [key, value] : values != nullptr ? *values : Json::Object{}) {
    if (const double* number = value.get<double>()) clipping.values[key] = frozen_number(*number);
    if (const auto* expression = value.get<std::string>()) clipping.values[key] = *expression;
  }
  return clipping;
}

}  // namespace skewlab
