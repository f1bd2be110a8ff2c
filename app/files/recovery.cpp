#include "files/recovery.hpp"

#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/builtin.hpp"
#include "base/limits.hpp"
#include "io/scene_json.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace fs = std::filesystem;
namespace {

Path lock_of(Path copy) { return copy.replace_extension(".lock"); }

/// A copy is the scene's name, the folder that its paths start from, its JSON, and the fingerprint of the
/// saved scene that it is an edit of, with a zero byte between each. Release 1.0.0 wrote no fingerprint.
std::array<std::string, 4> read_copy(const Path& copy) {
  const std::string bytes = read_file(copy, 2 * limits::scene_bytes);
  std::vector<std::string_view> parts = split(bytes, '\0');
  if (parts.size() != 3 && parts.size() != 4)
    throw Error(path_text(copy) + ": this recovery file is damaged.");
  parts.resize(4);
  return {std::string(parts[0]), std::string(parts[1]), std::string(parts[2]), std::string(parts[3])};
}

std::string print_of(const Document& document) { return fingerprint(write_json(write_scene(document))); }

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
  if (std::exchange(base_, file.saved()) != file.saved()) base_print_ = print_of(*base_);
  const std::string print = file.has_conflict() ? "" : base_print_;
  if (kept_ == scene.document && kept_print_ == print) return;
  kept_ = scene.document;
  kept_print_ = print;
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  if (!own_) own_ = claim(folder_ / (unique_token() + ".json"));
  if (!own_) throw Error(path_text(folder_) + ": cannot write here, so edits are not being autosaved.");
  const std::string& name = file.name();
  write_file(own_->copy, (is_builtin(name) ? name : path_text(full_path(to_path(name)))) + '\0' +
                             path_text(full_path(scene.assets->folder())) + '\0' +
                             write_json(write_scene(*scene.document)) + '\0' + print);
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
  const auto [name, folder, text, print] = read_copy(orphan_->copy);
  OpenedScene original = new_scene();
  try {
    original = open_scene(name);
  } catch (const Error&) {
    original.name = name;  // It was never saved, or has gone since.
  }
  OpenedScene edits{{nullptr, std::make_shared<Assets>(to_path(folder))}, path_text(orphan_->copy)};
  edits.scene.assets->carry(original.scene.assets->carried());
  if (original.file) edits.scene.assets->set_file(*original.file);
  read_scene_text(edits, text);
  file.open(original);
  file.editor().replace(edits.scene);
  if (!file.editor().slide() && !edits.scene.document->slides.empty())
    file.editor().apply(action::ShowSlide{0});
  if (original.file && print != print_of(*original.scene.document)) file.raise_conflict();
  keep(file);
  discard_orphan();
}

}  // namespace skewlab
