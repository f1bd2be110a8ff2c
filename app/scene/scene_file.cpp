#include "scene/scene_file.hpp"

#include "base/limits.hpp"
#include "scene/builtin.hpp"
#include "scene/bundle.hpp"
#include "scene/scene_json.hpp"

namespace skewlab {
namespace {

void wrap_picture(OpenedScene& opened, const Path& file) {
  opened.is_bare_picture = true;
  Entity sprite{to_id(scene_stem(opened.name))};
  sprite.props.image = path_text(file.filename());
  if (const auto problem = opened.scene.assets->problem(sprite.props.image)) throw Error(*problem);
  const Vec2 size = opened.scene.assets->picture(sprite.props.image)->size;
  opened.scene.document = std::make_shared<const Document>(
      Document{{.width = size.x, .height = size.y}, {std::make_shared<const Entity>(std::move(sprite))}});
}

}  // namespace

void read_scene_text(OpenedScene& opened, std::string_view text) {
  Assets& assets = *opened.scene.assets;
  const ParsedJson parsed = parse_json(text, opened.name);
  ReadScene read = read_scene(parsed.root, opened.name, [&](const std::string& name) -> const Document& {
    return *assets.scene(name).document;
  });
  assets.set_mentions(std::move(read.mentions));
  opened.scene.document = std::make_shared<const Document>(std::move(read.document));
  opened.has_comments = parsed.has_comments;
}

bool is_picture_name(const Path& file) {
  return std::ranges::find(picture_extensions, lowercase(path_text(file.extension()))) !=
         picture_extensions.end();
}

OpenedScene open_scene(const std::string& name, std::vector<Path> including) {
  const Path file = is_builtin(name) ? Path() : to_path(name);
  OpenedScene opened{{nullptr, std::make_shared<Assets>(file.parent_path(), std::move(including))}, name};
  if (is_builtin(name)) {
    read_scene_text(opened, builtin_scene(name));
    return opened;
  }
  opened.stamp = stamp_of(file);
  const std::string bytes =
      read_file(file, is_picture_name(file) ? limits::image_bytes : limits::scene_bytes);
  if (const auto carried =
          std::make_shared<const CarriedFiles>(at_place(name, [&] { return unbundle(bytes); }));
      !carried->empty()) {
    opened.scene.assets->carry(carried);
    read_scene_text(opened, carried->at(bundled_scene));
    opened.moment = at_place(name, [&] { return bundled_moment(*carried, opened.scene); });
    return opened;
  }
  if (image_format(bytes) || is_picture_name(file)) {
    wrap_picture(opened, file);
    return opened;
  }
  if (const auto explanation = explain_foreign_file(bytes)) throw Error(name + ": " + *explanation);
  read_scene_text(opened, bytes);
  opened.file = file;
  return opened;
}

Scene save_scene(const Scene& scene, const Path& file) {
  Scene saved = scene;
  // Carried files never go over others: the folder is one that does not exist yet.
  std::string unpacked = path_text(file.stem()) + "-files";
  for (std::error_code ignored; std::filesystem::exists(file.parent_path() / to_path(unpacked), ignored);)
    unpacked += "_";
  if (file.parent_path() != scene.assets->folder() || scene.assets->carried()) {
    saved.assets = std::make_shared<Assets>(file.parent_path());
    saved.document =
        std::make_shared<const Document>(with_names(*scene.document, [&](const std::string& name) {
          if (scene.assets->is_carried(name)) return unpacked + "/" + name;
          return is_builtin(name) || to_path(name).is_absolute()
                     ? name
                     : saved.assets->name_for(scene.assets->locate(name));
        }));
  }
  const std::string text =
      at_place(path_text(file), [&] { return write_json(write_scene(*saved.document)); });
  if (text.size() > limits::scene_bytes) {
    throw Error(path_text(file) + ": the scene would be over the limit of 64 MiB. Nothing was changed.");
  }
  if (scene.assets->carried()) {
    for (const auto& [name, bytes] : *scene.assets->carried()) {
      if (name != bundled_scene && name != bundled_view)
        write_file(file.parent_path() / to_path(unpacked) / to_path(name), bytes);
    }
  }
  write_file(file, text);
  return saved;
}

std::string scene_stem(const std::string& name) {
  return is_builtin(name) ? name.substr(builtin_prefix.size()) : path_text(to_path(name).stem());
}

std::string to_id(std::string_view wanted) {
  const std::string id = replace_all(encode_utf8(decode_utf8(trim(wanted))), ".", "-");
  return id.empty() ? "entity" : id;
}

Document with_names(Document document, const std::function<std::string(const std::string&)>& rename) {
  std::map<std::string, std::string> renamed;
  const auto change = [&](std::string& name) {
    if (name.empty()) return;
    if (!renamed.contains(name)) renamed[name] = rename(name);
    name = renamed[name];
  };
  const EntityProperty& image = entity_property("image");
  for (std::size_t i = 0; i < document.entities.size(); ++i) {
    const bool keyed = document.entities[i]->track(image) != nullptr;
    if (document.entities[i]->props.image.empty() && !keyed) continue;
    Entity& entity = document.edit(i);
    change(entity.props.image);
    if (!keyed) continue;
    for (Key& key : entity.ensure_track(image).keys) change(std::get<std::string>(key.value));
  }
  if (document.menko) {
    for (menko::TableCard& card : document.menko->setup.cards) change(card.piece.image);
    for (menko::Throw& slam : document.menko->setup.throws) change(slam.piece.image);
  }
  for (Slide& slide : document.slides) {
    // A slide that shows another scene names its pictures as that scene does.
    if (slide.scene.empty()) rename_images(slide.set, rename);
    change(slide.scene);
  }
  return document;
}

void rename_images(std::vector<Override>& overrides,
                   const std::function<std::string(const std::string&)>& rename) {
  for (Override& item : overrides) {
    auto* name = item.property->key == "image" ? &std::get<std::string>(item.value) : nullptr;
    if (name != nullptr && !name->empty()) *name = rename(*name);
  }
}

std::vector<std::string> warnings_about(const Scene& scene, std::optional<int> gpu_side) {
  const Document& document = *scene.document;
  std::string text = document.settings.title + document.settings.caption;
  for (const EntityPtr& entity : document.entities) text += entity->props.text;
  for (const Slide& slide : document.slides) {
    text.append(slide.title).append(slide.caption);
    for (const Override& item : slide.set)
      text += item.property->key == "text" ? std::get<std::string>(item.value) : "";
  }
  std::vector<std::string> warnings = scene.assets->notes(gpu_side);
  const std::u32string missing = missing_characters(text);
  if (!missing.empty())
    warnings.push_back("the fonts lack " + in_quotes(encode_utf8(missing)) + "; a box is drawn instead.");
  return warnings;
}

}  // namespace skewlab
