#include "files/recovery.hpp"

#include "base/limits.hpp"
#include "base/system.hpp"
#include "scene/builtin.hpp"
#include "scene/scene_json.hpp"

namespace skewlab {
namespace fs = std::filesystem;
namespace {

Path lock_of(Path copy) { return copy.replace_extension(".lock"); }

/// A copy is the scene's name, the folder that its paths start from, and its JSON, with a zero byte between
/// each.
std::array<std::string, 3> read_copy(const Path& copy) {
  const std::string bytes = read_file(copy, 2 * limits::scene_bytes);
  const std::vector<std::string_view> parts = split(bytes, '\0');
  if (parts.size() != 3) throw Error(path_text(copy) + ": this recovery file is damaged.");
  return {std::string(parts[0]), std::string(parts[1]), std::string(parts[2])};
}

}  // namespace

std::optional<Recovery::Claim> Recovery::claim(const Path& copy) {
  std::FILE* stream = open_stream(lock_of(copy), "ab");
  if (stream == nullptr) return std::nullopt;
  Claim claimed{copy, {stream, [](std::FILE* open) { std::fclose(open); }}};
  return try_lock(stream) ? std::optional(std::move(claimed)) : std::nullopt;
}

void Recovery::remove(std::optional<Claim>& claimed) {
  if (!claimed) return;
  const Path copy = claimed->copy;
  std::error_code ignored;
  fs::remove(copy, ignored);
  claimed.reset();
  fs::remove(lock_of(copy), ignored);
}

void Recovery::keep(const OpenFile& file) {
  const Scene& scene = file.editor().scene();
  if (!file.is_modified()) {
    kept_.reset();
    return discard();
  }
  if (std::exchange(kept_, scene.document) == scene.document) return;
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  if (!own_) own_ = claim(folder_ / (unique_token() + ".json"));
  if (!own_) throw Error(path_text(folder_) + ": cannot write here, so edits are not being autosaved.");
  const std::string& name = file.name();
  write_file(own_->copy, (is_builtin(name) ? name : path_text(full_path(to_path(name)))) + '\0' +
                             path_text(full_path(scene.assets->folder())) + '\0' +
                             write_json(write_scene(*scene.document)));
}

std::optional<std::string> Recovery::claim_orphan() {
  std::error_code error;
  for (fs::directory_iterator item(folder_, error); !error && item != fs::directory_iterator();
       item.increment(error)) {
    if (item->path().extension() != ".json") continue;
    try {
      orphan_ = claim(item->path());
      if (orphan_) return read_copy(orphan_->copy)[0];
    } catch (const Error&) {
      orphan_.reset();  // A copy that cannot be read is left for the user.
    }
  }
  return std::nullopt;
}

void Recovery::restore_orphan(OpenFile& file) {
  const auto [name, folder, text] = read_copy(orphan_->copy);
  OpenedScene original = new_scene();
  try {
    original = open_scene(name);
  } catch (const Error&) {
    original.name = name;  // It was never saved, or has gone since.
  }
  OpenedScene edits{{nullptr, std::make_shared<Assets>(to_path(folder))}, path_text(orphan_->copy)};
  edits.scene.assets->carry(original.scene.assets->carried());
  read_scene_text(edits, text);
  file.open(original);
  file.editor().replace(edits.scene);
  keep(file);
  discard_orphan();
}

}  // namespace skewlab
