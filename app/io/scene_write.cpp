#include "model/overrides.hpp"

#include <utility>
#include "io/menko_json.hpp"
#include "io/scene_json.hpp"
#include "io/style_json.hpp"

namespace skewlab {
namespace {

Json write_tracks(const std::vector<Track>& tracks) {
  Json::Object out;
  for (const Track& track : tracks) {
    Json::Array keys;
    for (const Key& key : track.keys) {
      Json::Object item{{"time", key.time}, {"value", write_value(*track.property, key.value)}};
      if (key.ease != Ease{}) item.push_back({"ease", format_ease(key.ease)});
      keys.emplace_back(std::move(item));
    }
    out.push_back({std::string(track.property->key), std::move(keys)});
  }
  return out;
}

/// Writes the run of siblings that starts at `next`, and leaves `next` after it.
Json::Array write_entities(const Entities& entities, std::size_t& next, int depth) {
  Json::Array siblings;
  while (next < entities.size() && entities[next]->depth == depth) {
    const Entity& entity = *entities[next++];
    Json::Object out{{"id", entity.id}};
    write_properties(entity_properties(), entity.props, out);
    if (!entity.tracks.empty()) out.push_back({"keys", write_tracks(entity.tracks)});
    Json::Array children = write_entities(entities, next, depth + 1);
    if (!children.empty()) out.push_back({"children", std::move(children)});
    siblings.emplace_back(std::move(out));
  }
  return siblings;
}

void write_values(const NamedValues& values, Json::Object& out) {
  Json::Object all;
  for (const NamedValue& value : values) all.push_back({value.name, value.expression.text()});
  if (!all.empty()) out.push_back({"let", std::move(all)});
}

Json write_slide(const Slide& slide) {
  Json::Object out;
  write_properties(slide_properties(), slide, out);
  write_values(slide.let, out);
  Json::Object camera;
  write_properties(camera_properties(), slide.camera, camera);
  if (!camera.empty()) out.push_back({"camera", std::move(camera)});
  Json::Array sliders;
  for (const SlideSlider& slider : slide.sliders) {
    Json::Object item{{"target", slider.target()}};
    write_properties(slider_properties(), slider, item);
    sliders.push_back(item.size() == 1 ? item.front().value : Json(item));
  }
  if (!sliders.empty()) out.push_back({"sliders", std::move(sliders)});
  if (!slide.set.empty()) out.push_back({"set", write_overrides(slide.set)});
  std::size_t next = 0;
  if (!slide.own.entities.empty()) out.push_back({"entities", write_entities(slide.own.entities, next, 0)});
  Json::Array clicks;
  for (const Click& click : slide.clicks) {
    Json::Object item;
    if (!click.set.empty()) item.push_back({"set", write_overrides(click.set)});
    write_properties(click_properties(), click, item);
    clicks.emplace_back(std::move(item));
  }
  if (!clicks.empty()) out.push_back({"clicks", std::move(clicks)});
  if (slide.own.menko) out.push_back({"menko", write_table(*slide.own.menko)});
  return out;
}

}  // namespace

Json write_scene(const Document& document) {
  Json::Object out{{"version", format_version}};
  if (!document.schema.empty()) out.insert(out.begin(), {"$schema", document.schema});
  write_properties(scene_properties(), document.settings, out);
  Json::Object style = write_style(document.settings.style);
  if (!document.settings.style_file.empty()) out.push_back({"style", document.settings.style_file});
  if (document.settings.style_file.empty() && !style.empty()) out.push_back({"style", std::move(style)});
  write_values(document.settings.let, out);
  std::size_t next = 0;
  if (!document.entities.empty()) out.push_back({"entities", write_entities(document.entities, next, 0)});
  if (document.menko) out.push_back({"menko", write_table(*document.menko)});
  Json::Object narrow;
  write_properties(narrow_properties(), document.narrow, narrow);
  if (!document.narrow.set.empty()) narrow.push_back({"set", write_overrides(document.narrow.set)});
  if (!narrow.empty()) out.push_back({"narrow", std::move(narrow)});
  Json::Array slides;
  for (const Slide& slide : document.slides) slides.push_back(write_slide(slide));
  if (!slides.empty()) out.push_back({"slides", std::move(slides)});
  return out;
}

}  // namespace skewlab
