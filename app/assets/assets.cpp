#include "assets/assets.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "assets/builtin.hpp"
#include "assets/scene_file.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "media/file_kind.hpp"
#include "media/png.hpp"

namespace skewlab {
namespace fs = std::filesystem;
namespace {

Vec2 read_size(const Json& pair, const std::string& name) {
  const Json::Array* sides = pair.get<Json::Array>();
  const auto side = [&](std::size_t axis) {
    const double* length = sides != nullptr && sides->size() == 2 ? (*sides)[axis].get<double>() : nullptr;
    if (length == nullptr || *length < 1e-3 || *length > 1e6)
      throw Error(name + ": this is not a picture's size.");
    return *length;
  };
  return {side(0), side(1)};
}

/// A crossed box, plain to see on either theme.
PicturePtr placeholder() {
  static const PicturePtr picture = [] {
    constexpr int side = 320;
    Image image(Pixels{side}, {128, 128, 140, 70});
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const int nearest =
            std::min({x, y, side - 1 - x, side - 1 - y, std::abs(x - y), std::abs(x + y - side + 1)});
        if (nearest < 5) image.at(x, y) = rgb(0xe5604d);
      }
    }
    return std::make_shared<const Picture>(Picture{image, Vec2{side} / 2.0, encode_png(image)});
  }();
  return picture;
}

Picture carried_picture(const CarriedFiles& files, const std::string& name, const Path& file) {
  Picture picture = at_place(path_text(file), [&] { return decode_picture(files.at(name), true); });
  if (const auto beside = files.find(name + size_suffix); beside != files.end())
    picture.size = read_size(parse_json(beside->second, beside->first).root, beside->first);
  return picture;
}

Picture picture_in(const Path& file, const FileStamp& stamp) {
  const auto read_again = [file, stamp] {
    try {
      std::string bytes = read_file(file, limits::image_bytes);
      if (stamp_of(file) == stamp) return bytes;
    } catch (const Error& error) {
      throw LostFile(error.what());
    }
    throw LostFile(path_text(file) + ": it changed while it was in use. Try again.");
  };
  std::string bytes = read_file(file, limits::image_bytes);
  return at_place(path_text(file), [&] { return decode_picture(std::move(bytes), false, read_again); });
}

}  // namespace

Assets::Assets(Path folder, std::vector<Path> including)
    : folder_(std::move(folder)), including_(std::move(including)) {}

Path Assets::locate(const std::string& name) const {
  Path literal = path_from(folder_, name);
  std::error_code ignored;
  if (name.find('\\') == std::string::npos || fs::exists(literal, ignored)) return literal;
  return path_from(folder_, replace_all(name, "\\", "/"));
}

std::string Assets::name_for(const Path& file) const {
  const Path full = full_path(file.parent_path()) / file.filename();
  return path_text(full.lexically_proximate(full_path(folder_)));
}

Assets::PictureSlot& Assets::slot(const std::string& name, const NumberList& crop) {
  if (!crop.empty() && !slot(name, {}).problem) {
    const auto [part, added] = crops_.try_emplace(crop_name(name, crop));
    try {
      if (added)
        part->second.picture = std::make_shared<const Picture>(
            cropped(*picture(name), Rect::sized({crop[0], crop[1]}, {crop[2], crop[3]})));
    } catch (const Error& error) {
      part->second = {picture(name), {}, name + ": " + error.what()};
    }
    return part->second;
  }
  const auto [place, added] = pictures_.try_emplace(name);
  if (!added) return place->second;
  const auto ahead = ahead_.extract(name);
  const bool is_ready = ahead && ahead.mapped().get().picture;
  return place->second = is_ready ? ahead.mapped().get() : load(name, locate(name), carried_);
}

Assets::PictureSlot Assets::load(const std::string& name, const Path& file,
                                 const std::shared_ptr<const CarriedFiles>& carried) {
  const FileStamp stamp = stamp_of(file);
  try {
    if (is_builtin(name)) return {builtin_picture(name)};
    const bool is_carried = carried && carried->contains(name);
    return {std::make_shared<const Picture>(is_carried ? carried_picture(*carried, name, file)
                                                       : picture_in(file, stamp)),
            stamp};
  } catch (const Error& error) {
    return {placeholder(), stamp, error.what()};
  }
}

std::function<void()> Assets::loading_of(const std::string& name) {
  if (is_builtin(name) || is_carried(name) || pictures_.contains(name)) return [] {};
  const auto load_pixels = [name, file = locate(name)] {
    try {
      // What librsvg makes belongs to the thread that made it.
      if (image_format(read_file(file, limits::image_bytes)) != ImageFormat::Svg)
        return load(name, file, nullptr);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): slot() meets the same fault.
    }
    return PictureSlot{};
  };
  // Whichever thread first waits for a deferred future does its work.
  const auto [place, added] = ahead_.try_emplace(name);
  if (added) place->second = std::async(std::launch::deferred, load_pixels).share();
  return [loaded = place->second] { loaded.wait(); };
}

const PicturePtr& Assets::picture(const std::string& name, const NumberList& crop) {
  return slot(name, crop).picture;
}

bool Assets::has_picture(const std::string& name) const {
  return is_builtin(name) || pictures_.contains(name);
}

std::string Assets::placed(const std::string& name, const std::string& cause) const {
  const auto mention = mentions_.find(name);
  return mention != mentions_.end() ? mention->second + ": " + cause : cause;
}

std::optional<std::string> Assets::problem(const std::string& name, const NumberList& crop) {
  if (const std::optional<std::string>& cause = slot(name, {}).problem) return placed(name, *cause);
  const std::optional<std::string>& cause = slot(name, crop).problem;
  return cause ? std::optional(placed(crop_name(name, crop), *cause)) : std::nullopt;
}

Assets::SceneSlot Assets::load_scene(const std::string& name) const {
  constexpr std::size_t deepest = 8;
  const Path file = locate(name);
  const Path identity = is_builtin(name) ? to_path(name) : full_path(file);
  if (std::ranges::find(including_, identity) != including_.end()) {
    throw Error(in_quotes(name) +
                " is shown by a slide of its own: the slides include each other in a loop.");
  }
  if (including_.size() >= deepest) throw Error("slides include scenes over the limit of 8 levels deep.");
  std::vector<Path> chain = including_;
  chain.push_back(identity);
  const FileStamp stamp = stamp_of(file);
  if (is_carried(name) || is_builtin(name)) {
    // Such a scene has no folder, so what a slide names for it is found from this one.
    OpenedScene opened{{nullptr, std::make_shared<Assets>(folder_, std::move(chain))}, name};
    opened.scene.assets->carry(carried_);
    read_scene_text(opened, is_builtin(name) ? builtin_scene(name) : std::string_view(carried_->at(name)));
    return {opened.throw_if_invalid().scene, stamp};
  }
  return {open_scene(path_text(file), std::move(chain)).throw_if_invalid().scene, stamp};
}

const Scene& Assets::scene(const std::string& name) {
  if (const auto found = scenes_.find(name); found != scenes_.end()) return found->second.scene;
  SceneSlot loaded;
  try {
    loaded = load_scene(name);
  } catch (const Error& error) {
    const Entity words{"missing",
                       0,
                       {.pose = {.position = {120, 300}},
                        .width = 1040,
                        .color = parse_paint("muted"),
                        .text = "This slide's scene cannot be opened:\n" + encode_utf8(decode_utf8(name)),
                        .align = Align::Center}};
    loaded = {{std::make_shared<const Document>(Document{{}, {std::make_shared<const Entity>(words)}}),
               std::make_shared<Assets>(locate(name).parent_path())},
              stamp_of(locate(name))};
    loaded.scene.assets->failure_ = error.what();
  }
  return scenes_.emplace(name, std::move(loaded)).first->second.scene;
}

const Scene& Assets::valid_scene(const std::string& name) {
  const Scene& found = scene(name);
  if (found.assets->failure_) throw Error(*found.assets->failure_);
  return found;
}

NoteList Assets::notes(std::optional<int> gpu_side) const {
  std::vector<std::string> on_pictures;
  for (const auto& [name, target] : pictures_) {
    for (const std::string& note : notes_on(*target.picture, gpu_side))
      on_pictures.push_back(std::string(name).append(": ").append(note));
  }
  std::ranges::sort(on_pictures);
  NoteList all = source_notes_;
  for (std::string& note : on_pictures) all.add({std::move(note)});
  for (const auto& entry : scenes_) {
    for (const Note& note : entry.second.scene.assets->notes(gpu_side)) all.add({note.text, note.place});
  }
  return all;
}

bool Assets::refresh() {
  bool changed = false;
  for (auto& [name, target] : pictures_) {
    if (is_builtin(name) || stamp_of(locate(name)) == target.stamp) continue;
    PictureSlot loaded = load(name, locate(name), carried_);
    if (loaded.problem) loaded.picture = target.picture;
    target = std::move(loaded);
    ++revision_;
    changed = true;
  }
  if (changed) crops_.clear();
  if (std::ranges::any_of(watched_,
                          [&](const auto& file) { return stamp_of(locate(file.first)) != file.second; })) {
    watched_.clear();
    styles_.clear();
    typefaces_.clear();
    ++revision_;
    changed = true;
  }
  for (auto& [name, target] : scenes_) {
    changed |= target.scene.assets->refresh();
    const FileStamp stamp = stamp_of(locate(name));
    if (is_builtin(name) || stamp == target.stamp) continue;
    target.stamp = stamp;  // If it fails to load, the last good one stays, and the error is thrown once.
    target = load_scene(name);
    changed = true;
  }
  return changed;
}

}  // namespace skewlab
