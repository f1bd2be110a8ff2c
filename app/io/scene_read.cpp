#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/number.hpp"
#include "io/menko_json.hpp"
#include "io/object_reader.hpp"
#include "io/scene_json.hpp"
#include "io/style_json.hpp"
#include "io/unused.hpp"
#include "model/file_names.hpp"
#include "model/overrides.hpp"
#include "model/pin_rows.hpp"

namespace skewlab {
namespace {

Key read_key(ObjectReader reader, const Json& json, const EntityProperty& property) {
  const std::optional<Value> time = reader.take_value(key_time_property());
  const Json* ease = reader.take("ease");
  const Json* value = reader.take("value");
  reader.refuse_rest();
  if (!time || (value == nullptr && json.find("value") == nullptr))
    reader.fail(json, "a key needs a \"time\" and a \"value\".");
  return {std::get<double>(*time),
          value != nullptr ? reader.at(*value, [&] { return reader.value_of(property, *value); })
                           : property.fallback,
          ease != nullptr ? reader.at(*ease,
                                      [&] {
                                        return parse_ease(ease->get<std::string>() != nullptr
                                                              ? *ease->get<std::string>()
                                                              : ease->describe());
                                      })
                          : Ease{}};
}

void read_tracks(const ObjectReader& owner, const Json& json, Entity& entity) {
  const ObjectReader reader = owner.child(json, "keys");
  for (const Json::Member& member : reader.members()) {
    const EntityProperty& property = *reader.at(member.value, [&] { return &entity_property(member.key); });
    const auto* list = member.value.get<Json::Array>();
    if (list == nullptr)
      reader.fail(member.value,
                  in_quotes(member.key) + R"( must be a list like [{ "time": 0, "value": 0 }].)");
    if (entity.track(property) != nullptr) reader.fail(member.value, ObjectReader::repeated(property.key));
    if (list->empty()) continue;
    std::map<double, Key> by_time;
    for (const Json& item : *list) {
      const Key key = read_key(owner.child(item, "key of " + std::string(property.key)), item, property);
      if (!by_time.emplace(key.time, key).second) {
        reader.fail(item, in_quotes(property.key) + " has two keys at time " + format_exact(key.time) +
                              R"(. For a jump, give the later one "ease": "hold".)");
      }
    }
    Track& track = entity.ensure_track(property);
    for (auto& timed : by_time) track.keys.push_back(std::move(timed.second));
  }
}

void check_size(const Entity& entity) {
  static const std::array sides{&entity_property("width"), &entity_property("height")};
  for (const EntityProperty* side : sides) {
    check_for_kind(*entity.props.kind, *side, side->get(entity.props));
    if (const Track* track = entity.track(*side)) {
      for (const Key& key : track->keys) check_for_kind(*entity.props.kind, *side, key.value);
    }
  }
}

class SceneReader {
 public:
  SceneReader(const std::string& file, const SceneFinder& find_scene, const StyleFinder& find_style)
      : file_(file), find_scene_(find_scene), find_style_(find_style) {}

  ReadScene read(const Json& root) {
    ObjectReader reader(root, file_, "");
    check_version(reader, root);
    if (const Json* schema = reader.take("$schema");
        schema != nullptr && schema->get<std::string>() != nullptr)
      scene_.document.schema = *schema->get<std::string>();
    const std::span<const Json> entities = reader.take_list("entities");
    const std::span<const Json> slides = reader.take_list("slides");
    const Json* table = reader.take("menko");
    const Json* narrow = reader.take("narrow");
    scene_.document.settings.let = take_values(reader);
    if (const Json* style = reader.take("style")) take_style(reader, *style);
    reader.on_value = &on_value_;
    reader.read_rest(scene_properties(), scene_.document.settings);
    scene_tree_ = read_tree(reader, entities, table, {});
    scene_.document.entities = scene_tree_.content.entities;
    scene_.document.menko = scene_tree_.content.menko;
    if (narrow != nullptr) read_narrow(reader.child(*narrow, "narrow"));
    if (slides.size() > limits::slides) {
      reader.fail(slides[limits::slides],
                  "the scene is over the limit of " + format_count(limits::slides) + " slides.");
    }
    for (const Json& slide : slides) read_slide(slide);
    scene_.notes = note_unused(scene_.document, root, scene_tree_.json, slides, slide_entity_json_, file_);
    return std::move(scene_);
  }

 private:
  /// The entities and table of the scene, or of one slide.
  struct Tree {
    SlideContent content;
    std::vector<const Json*> json;
    std::unordered_map<std::string, int> id_lines;
    std::vector<std::shared_ptr<Entity>> unnamed;
    /// Whether it is painted over the scene's own, and so shares their ids.
    bool is_over_scene = false;
  };

  Tree read_tree(const ObjectReader& reader, std::span<const Json> entities, const Json* table, Tree start) {
    tree_ = std::move(start);
    if (table != nullptr) {
      tree_.id_lines.emplace(table_id, table->line);
      tree_.content.menko =
          read_table(reader.child(*table, "menko"),
                     [&](const std::string& id, const Json& where) { claim_id(reader, id, where); });
    }
    read_entities(reader, entities, 0);
    for (const std::shared_ptr<Entity>& entity : tree_.unnamed) {
      do {
        entity->id = "entity" + std::to_string(++unnamed_count_);
      } while (tree_.id_lines.contains(entity->id) || scene_tree_.id_lines.contains(entity->id));
      tree_.id_lines.emplace(entity->id, 0);
    }
    return std::move(tree_);
  }

  static void check_version(ObjectReader& reader, const Json& root) {
    static const PropertyInfo property{.key = "version", .unit = Unit::Whole, .valid = {1, 1e9}};
    const double version = std::get<double>(reader.take_value(property).value_or(1.0));
    if (version <= format_version) return;
    const Json* where = root.find("version");
    reader.fail(where != nullptr ? *where : root, "this scene is format version " + format_exact(version) +
                                                      ", and this skewlab reads up to version " +
                                                      std::to_string(format_version) + ". Update skewlab.");
  }

  NamedValues take_values(ObjectReader& owner) {
    NamedValues values;
    const Json* json = owner.take("let");
    if (json == nullptr) return values;
    const ObjectReader reader = owner.child(*json, "let");
    if (reader.members().size() > limits::named_values)
      reader.fail(*json, "it is over the limit of " + format_count(limits::named_values) + " names.");
    for (const Json::Member& member : reader.members()) {
      reader.at(member.value, [&] {
        check_name(member.key);
        values.push_back(
            {member.key, at_place(in_quotes(member.key), [&] { return read_named_value(member.value); })});
      });
      scene_.mentions.try_emplace(mention_of(values.back()), reader.place_of(member.value));
    }
    return values;
  }

  void take_style(const ObjectReader& reader, const Json& json) {
    Settings& settings = scene_.document.settings;
    if (const auto* path = json.get<std::string>()) {
      mention(settings.style_file = *path, json, "style");
      if (!path->empty()) style_ = find_style_ ? find_style_(*path) : nullptr;
      return;
    }
    settings.style = read_style(reader.child(json, "style"));
    mention_assets(style_properties(), settings.style, json, "style");
  }

  template <typename Owner>
  void mention_assets(const PropertyTable<Owner>& table, const Owner& owner, const Json& json,
                      const std::string& subject) {
    for (const Json::Member& member : *json.get<Json::Object>()) {
      const Property<Owner>* property =
          member.value.get<std::string>() != nullptr ? property_named(table, member.key) : nullptr;
      if (property != nullptr && property->asset != Asset::None)
        mention(std::get<std::string>(property->get(owner)), member.value, subject);
    }
  }

  /// Links and formulas are tried when a frame is evaluated, which then needs to know where they stand.
  void see_value(const ObjectReader& reader, const PropertyInfo& property, const Value& value,
                 const Json& json) {
    if (json.get<std::string>() == nullptr && !property.is_json) return;
    if (const std::string name = mention_of(property, value); !name.empty())
      scene_.mentions.try_emplace(name, reader.place_of(json));
    if (style_ == nullptr) return;
    const auto check = [&] { check_color(property, value, *style_->colors); };
    if (scene_.document.settings.style_file.empty()) return check();
    keep_fault([&] { reader.at(json, check); });
  }

  void claim_id(const ObjectReader& reader, const std::string& id, const Json& where) {
    reader.at(where, [&] { check_id(id); });
    // A slide's table takes the place of the scene's, so their cards may share ids.
    if (tree_.is_over_scene && scene_tree_.id_lines.contains(id) &&
        (!tree_.id_lines.contains(std::string(table_id)) || scene_.document.find(id)))
      reader.fail(
          where, "the id " + in_quotes(id) +
                     R"( is one of the whole talk's. Give this one another, or change that one with "set".)");
    if (const auto added = tree_.id_lines.emplace(id, where.line); !added.second) {
      reader.fail(where, "the id " + in_quotes(id) + " is repeated (first on line " +
                             std::to_string(added.first->second) + "). Give each its own.");
    }
  }

  void mention(const std::string& name, const Json& where, const std::string& subject) {
    if (!name.empty() && !scene_.mentions.contains(name)) {
      scene_.mentions[name] = file_ + ":" + std::to_string(where.line) + ": " + subject;
    }
  }

  /// Counts a list before reading it, so that the refusal of a long one is quick.
  void read_entities(const ObjectReader& owner, std::span<const Json> list, int depth) {
    if (list.size() > entity_room_) {
      owner.fail(list[entity_room_],
                 "the scene is over the limit of " + format_count(limits::entities) + " entities.");
    }
    entity_room_ -= list.size();
    for (const Json& entity : list) read_entity(entity, depth);
  }

  void read_entity(const Json& json, int depth) {
    static const PropertyInfo id_property{.key = "id", .kind = ValueKind::Text};
    std::string subject = "entity";
    ObjectReader reader(json, file_, subject);
    reader.on_value = &on_value_;
    if (depth >= limits::entity_levels) {
      reader.fail(json, "the scene is over the limit of " + std::to_string(limits::entity_levels) +
                            " levels of children.");
    }
    const auto entity = std::make_shared<Entity>();
    entity->depth = depth;
    entity->line.start = json.line;
    if (const std::optional<Value> id = reader.take_value(id_property)) {
      entity->id = std::get<std::string>(*id);
      claim_id(reader, entity->id, json.find("id") != nullptr ? *json.find("id") : json);
      subject += " " + in_quotes(entity->id);
      reader.rename(subject);
    } else {
      entity->line.number = json.line;
      tree_.unnamed.push_back(entity);
    }
    const std::span<const Json> children = reader.take_list("children");
    if (const Json* keys = reader.take("keys")) read_tracks(reader, *keys, *entity);
    reader.read_rest(entity_properties(), entity->props);
    reader.at(json, [&] {
      check_size(*entity);
      unpin_plain_position(entity->props);
    });
    mention_assets(entity_properties(), entity->props, json, subject);
    if (const Json* crop = json.find("crop"))
      mention(crop_name(entity->props.image, entity->props.crop), *crop, subject);
    tree_.content.entities.push_back(entity);
    tree_.json.push_back(&json);
    read_entities(reader, children, depth + 1);
  }

  void read_narrow(ObjectReader reader) {
    Narrow& narrow = scene_.document.narrow;
    const Json* set = reader.take("set");
    reader.read_rest(narrow_properties(), narrow);
    if (set == nullptr) return;
    const OverrideReader ids(scene_.document);
    for (const Json::Member& member : reader.child(*set, "set").members()) {
      reader.at(member.value, [&] {
        const Override& added = narrow.set.emplace_back(ids.read(member.key, member.value));
        see_value(reader, *added.property, added.value, member.value);
        if (added.property->asset != Asset::None)
          mention(std::get<std::string>(added.value), member.value, "narrow");
      });
    }
  }

  void read_slide(const Json& json) {
    std::vector<Slide>& slides = scene_.document.slides;
    const std::string subject = "slide " + std::to_string(slides.size() + 1);
    ObjectReader reader(json, file_, subject);
    reader.on_value = &on_value_;
    Slide slide{.line = {.start = json.line}};
    const Json* set = reader.take("set");
    const std::span<const Json> clicks = reader.take_list("clicks");
    if (clicks.size() > limits::clicks)
      reader.fail(clicks[limits::clicks],
                  "it is over the limit of " + format_count(limits::clicks) + " clicks.");
    const std::span<const Json> sliders = reader.take_list("sliders");
    const std::span<const Json> entities = reader.take_list("entities");
    const Json* table = reader.take("menko");
    slide.let = take_values(reader);
    if (const Json* camera = reader.take("camera"))
      reader.child(*camera, "camera").read_rest(camera_properties(), slide.camera);
    reader.read_rest(slide_properties(), slide);
    if (!slide.name.empty() && std::ranges::find(slides, slide.name, &Slide::name) != slides.end()) {
      reader.fail(json, "the name " + in_quotes(slide.name) + " is repeated. Give each slide its own.");
    }
    Tree tree = read_tree(reader, entities, table, {.is_over_scene = slide.scene.empty() && !slide.blank});
    slide.own = tree.content;
    slide_entity_json_.push_back(std::move(tree.json));
    const Document own{.entities = slide.own.entities, .menko = slide.own.menko};
    std::optional<OverrideReader> slide_ids;
    std::optional<OverrideReader> other_ids;
    const Document* other = nullptr;
    if (!slide.scene.empty())
      keep_fault([&] { other = reader.at(json, [&] { return find_scene_(slide.scene); }); });
    for (std::size_t i = 0; other != nullptr && !slide.blank && i < own.entities.size(); ++i) {
      const std::string& id = own.entities[i]->id;
      if (other->has_id(id))
        keep_fault([&] {
          reader.fail(*slide_entity_json_.back()[i],
                      "the id " + in_quotes(id) + " is one of " + slide.scene + "'s. Give this one another.");
        });
    }
    const auto read_change = [&](const ObjectReader& owner, std::string_view target, const Json& where,
                                 const Json* value) {
      const auto checked = [&](std::optional<OverrideReader>& ids, const Document& document) {
        if (!ids) ids.emplace(document);
        return owner.at(where,
                        [&] { return value != nullptr ? ids->read(target, *value) : ids->slider(target); });
      };
      // A slip in an id is best explained by the ids that the slide has most of.
      const std::string id(target.substr(0, target.find('.')));
      const bool is_scenes =
          slide.scene.empty() ? scene_tree_.id_lines.contains(id) : other == nullptr || other->has_id(id);
      if (tree.id_lines.contains(id) || (!is_scenes && own.entities.size() > scene_.document.entities.size()))
        return checked(slide_ids, own);
      if (slide.scene.empty()) return checked(own_ids_, scene_.document);
      std::optional<Override> change;
      if (other != nullptr) keep_fault([&] { change = checked(other_ids, *other); });
      return change ? *change : owner.at(where, [&] { return unchecked_override(target, value); });
    };
    for (const Json& item : sliders) {
      SlideSlider slider;
      const Json* target = &item;
      if (item.get<Json::Object>() != nullptr) {
        ObjectReader options = reader.child(item, "slider");
        target = options.take("target");
        options.read_rest(slider_properties(), slider);
        if (target == nullptr) options.fail(item, R"(a slider needs a "target", such as "jellyfish.skewX".)");
        if (slider.min && slider.max && *slider.min >= *slider.max)
          options.fail(item, R"("min" must be less than "max".)");
      }
      static_cast<Override&>(slider) = read_change(
          reader, target->get<std::string>() != nullptr ? *target->get<std::string>() : target->describe(),
          *target, nullptr);
      slide.sliders.push_back(std::move(slider));
    }
    const auto read_set = [&](const ObjectReader& owner, const Json* members, std::vector<Override>& list) {
      if (members == nullptr) return;
      for (const Json::Member& member : owner.child(*members, "set").members()) {
        const Override& added =
            list.emplace_back(read_change(owner, member.key, member.value, &member.value));
        if (slide.scene.empty())
          owner.at(member.value, [&] { see_value(owner, *added.property, added.value, member.value); });
        if (added.property->asset != Asset::None)
          mention(std::get<std::string>(added.value), member.value, subject);
      }
    };
    read_set(reader, set, slide.set);
    for (const Json& item : clicks) {
      Click& click = slide.clicks.emplace_back(Click{.line = {.start = item.line}});
      ObjectReader inner = reader.child(item, "click " + std::to_string(slide.clicks.size()));
      read_set(inner, inner.take("set"), click.set);
      for (const Json::Member& member : inner.members()) {
        if (split(member.key, '.').size() > 1)
          inner.fail(member.value, in_quotes(member.key) + R"( belongs inside the click's "set": { … }.)");
      }
      inner.read_rest(click_properties(), click);
    }
    slides.push_back(std::move(slide));
  }

  /// Another file's fault does not stop this one from opening.
  void keep_fault(const std::function<void()>& work) {
    try {
      work();
    } catch (const Error& error) {
      scene_.faults.emplace_back(error.what());
    }
  }

  const std::string& file_;
  const SceneFinder& find_scene_;
  const StyleFinder& find_style_;
  ReadScene scene_;
  /// Null if its file cannot be read, which is reported when the scene is shown.
  const Style* style_ = &scene_.document.settings.style;
  const ObjectReader::OnValue on_value_ = [this](const auto&... all) { see_value(all...); };
  Tree scene_tree_;
  /// The one that is being read.
  Tree tree_;
  std::vector<std::vector<const Json*>> slide_entity_json_;
  std::size_t unnamed_count_ = 0;
  std::size_t entity_room_ = limits::entities;
  std::optional<OverrideReader> own_ids_;
};

}  // namespace

ReadScene read_scene(const Json& root, const std::string& file, const SceneFinder& find_scene,
                     const StyleFinder& find_style) {
  return SceneReader(file, find_scene, find_style).read(root);
}

}  // namespace skewlab
