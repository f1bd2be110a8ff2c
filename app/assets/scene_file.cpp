#include "assets/scene_file.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "assets/builtin.hpp"
#include "assets/bundled_moment.hpp"
#include "assets/shown_scene.hpp"
#include "assets/unpacked_files.hpp"
#include "base/limits.hpp"
#include "io/bundle.hpp"
#include "io/object_reader.hpp"
#include "io/scene_json.hpp"
#include "io/scene_patch.hpp"
#include "model/file_names.hpp"
#include "model/overrides.hpp"

namespace skewlab {
namespace {

void wrap_picture(OpenedScene& opened, const Path& file) {
  opened.is_bare_picture = true;
  Entity sprite{to_id(scene_stem(opened.name))};
  sprite.props.image = path_text(file.filename());
  if (const auto problem = opened.scene.assets->problem(sprite.props.image)) throw Error(*problem);
  Vec2 size = opened.scene.assets->picture(sprite.props.image)->size;
  // Only an SVG can be larger than a stage, or not a whole number of pixels.
  if (const double excess = std::max(size.x, size.y) / limits::export_side; excess > 1)
    sprite.props.width = (size /= excess).x;
  size = glm::max(glm::ceil(size - 1e-6), 1.0);
  opened.scene.document =
      std::make_shared<const Document>(Document{{.width = size.x, .height = size.y, .grow = true},
                                                {std::make_shared<const Entity>(std::move(sprite))}});
}

/// A slide whose scene is missing is no reason to refuse: the window opens such a talk.
/// Returns whether the text has comments.
bool check_reopens(const std::string& text, const Path& file) {
  Assets assets(file.parent_path(), {full_path(file)});
  const std::string name = path_text(file);
  try {
    const ParsedJson parsed = parse_json(text, name);
    const ReadScene read = read_scene(parsed.root, name, [&](const std::string& shown) -> const Document* {
      std::error_code ignored;
      const bool is_missing = !is_builtin(shown) && !std::filesystem::exists(assets.locate(shown), ignored) &&
                              full_path(assets.locate(shown)) != full_path(file);
      return is_missing ? nullptr : assets.valid_scene(shown).document.get();
    });
    if (!read.faults.empty()) throw Error(read.faults.front());
    return parsed.has_comments;
  } catch (const Error& error) {
    throw Error(std::string("Not saved, since it would not open again. ") + error.what());
  }
}

std::optional<std::string> patched_original(const OpenedScene& source, const Document& now) {
  return source.original ? patched_scene(source.original->text, *source.original->document, now)
                         : std::nullopt;
}

void add_sources(const Scene& scene, std::set<Path>& files) {
  const auto adder = [&files](const Scene& owner) {
    return for_each_file([&files, &assets = *owner.assets](const std::string& name) {
      if (!assets.is_carried(name)) files.insert(full_path(assets.locate(name)));
      return name;
    });
  };
  if (const std::string& name = scene.document->settings.style_file; !name.empty())
    (void)with_names({{.style = scene.assets->style(name).thing}}, adder(scene));
  std::set<std::string> seen;
  for (Slide& slide : with_names(*scene.document, adder(scene)).slides) {
    if (slide.scene.empty()) continue;
    const Scene& shown = scene.assets->scene(slide.scene);
    rename_in(slide, adder(shown));
    if (seen.insert(slide.scene).second) add_sources(shown, files);
  }
}

}  // namespace

void read_scene_text(OpenedScene& opened, std::string_view text) {
  Assets& assets = *opened.scene.assets;
  const ParsedJson parsed = parse_json(text, opened.name);
  ReadScene read = read_scene(
      parsed.root, opened.name,
      [&](const std::string& name) { return assets.valid_scene(name).document.get(); },
      [&](const std::string& name) {
        const Assets::Loaded<Style>& style = assets.style(name);
        return style.problem ? nullptr : &style.thing;
      });
  assets.set_source(std::move(read.mentions), std::move(read.notes));
  opened.faults = std::move(read.faults);
  opened.scene.document = std::make_shared<const Document>(std::move(read.document));
  opened.has_comments = parsed.has_comments;
}

bool is_picture_name(const Path& file) {
  return std::ranges::find(picture_extensions, lowercase(path_text(file.extension()))) !=
         picture_extensions.end();
}

OpenedScene open_scene(const std::string& name, std::vector<Path> including) {
  const Path file = is_builtin(name) ? Path() : to_path(name);
  const bool is_top = including.empty();
  OpenedScene opened{{nullptr, std::make_shared<Assets>(file.parent_path(), std::move(including))}, name};
  if (is_builtin(name)) {
    read_scene_text(opened, builtin_scene(name));
    opened.original = std::make_shared<const WrittenScene>(
        WrittenScene{std::string(builtin_scene(name)), opened.scene.document});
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
  if (is_top) opened.scene.assets->set_file(file);
  read_scene_text(opened, bytes);
  opened.file = file;
  if (is_top)
    opened.original = std::make_shared<const WrittenScene>(WrittenScene{bytes, opened.scene.document});
  return opened;
}

OpenedScene open_text(const std::string& name, std::string_view text) {
  OpenedScene opened{{nullptr, std::make_shared<Assets>(Path())}, name};
  read_scene_text(opened, text);
  return opened;
}

bool would_lose_comments(const Scene& scene, const OpenedScene& source) {
  return source.has_comments && !patched_original(source, *scene.document);
}

OpenedScene save_scene(const Scene& scene, const Path& file, const OpenedScene& source) {
  Scene saved = scene;
  const UnpackedFiles unpacked(*scene.assets, file);
  if (file.parent_path() != scene.assets->folder() || scene.assets->carried()) {
    saved.assets = std::make_shared<Assets>(file.parent_path());
    saved.document = std::make_shared<const Document>(
        with_names(*scene.document, for_each_file([&](const std::string& name) {
          if (scene.assets->is_carried(name)) return unpacked.name_of(name);
          return is_full(to_path(name)) ? name : saved.assets->name_for(scene.assets->locate(name));
        })));
  }
  const std::optional<std::string> patched =
      at_place(path_text(file), [&] { return patched_original(source, *saved.document); });
  const std::string text =
      patched ? *patched
              : at_place(path_text(file), [&] { return write_json(write_scene(*saved.document)); });
  if (text.size() > limits::scene_bytes) {
    throw Error(path_text(file) + ": the scene would be over the limit of 64 MiB. Nothing was changed.");
  }
  const bool has_comments = check_reopens(text, file);
  unpacked.write();
  write_file(file, text);
  saved.assets->set_file(file);
  return {saved, path_text(file), file, stamp_of(file), has_comments, patched ? source.original : nullptr};
}

std::string scene_stem(const std::string& name) {
  return is_builtin(name) ? name.substr(builtin_prefix.size()) : path_text(to_path(name).stem());
}

std::string to_id(std::string_view wanted) {
  const std::string id = replace_all(encode_utf8(decode_utf8(trim(wanted))), ".", "-");
  return id.empty() ? "entity" : id;
}

std::set<Path> source_files(const OpenedScene& opened) {
  std::set<Path> files;
  add_sources(opened.scene, files);
  if (opened.file || opened.is_bare_picture) files.insert(full_path(to_path(opened.name)));
  // --set may name a picture for whichever scene a slide shows.
  std::set<const Assets*> owners{opened.scene.assets.get()};
  for (const Slide& slide : opened.scene.document->slides) {
    if (!slide.scene.empty()) owners.insert(opened.scene.assets->scene(slide.scene).assets.get());
  }
  std::vector<Override> overrides = opened.moment.overrides;
  rename_in(overrides, for_each_file([&](const std::string& name) {
              for (const Assets* assets : owners) files.insert(full_path(assets->locate(name)));
              return name;
            }));
  return files;
}

}  // namespace skewlab
